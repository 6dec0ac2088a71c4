#pragma once

#include "scene.h"

#include <QMap>

// A block of QML from the manual.
struct Snippet
{
    // The page and the line.
    QString place;
    QString code;
    // The type in scenes/ that it goes into. If empty, its first object's type decides.
    QString scene;
    // The files that it can use, by name.
    QMap<QString, QString> files;

    // Loads and draws it. If it does not load, this warns and returns a null image. `without` gets its picture once its
    // own shadows, styles, fills and shades are taken away, or stays null if it has none.
    [[nodiscard]] QImage draw(Scene &host, QImage *without = nullptr) const;
};

// Fails the test unless the snippet draws, and any shadow that it names changes the picture.
void verifyShowsItsShadow(const Snippet &snippet);
