#pragma once

#include <QSize>
#include <QVariantMap>

struct Variant
{
    QString name;
    QString file;
    QVariantMap properties;
    // Whether its picture must differ from the plain one, or must not.
    bool differs = true;
    // Of 255: how far apart two pixels may be, and still count as the same.
    int tolerance = 8;
};

// Variants of one scene. The first is the one that the others are compared with.
struct Group
{
    QString name;
    QList<Variant> variants;
    QSize size{1280, 720};
    // Left out of the check of the pictures alone, since it is slow or another group checks the same.
    bool isLarge = false;
};

// The scenes whose frames are timed.
QList<Group> frameGroups();
// The scene whose cards are loaded and unloaded, by its root's property `loaded`.
Group loadingGroup();
