#pragma once

#include "snippet.h"

#include <QDir>
#include <QList>

// A picture in docs/pictures/snippets, which is drawn from the snippet above it.
struct Picture
{
    struct Frame
    {
        Snippet snippet;
        QString caption;
    };

    QString path;
    QList<Frame> frames;
    // Why it cannot be drawn, if so.
    QString fault;
};

// A Markdown page of the manual. README.md in this folder has the conventions.
struct Page
{
    // From the project's root.
    QString name;
    QString text;
    QList<Snippet> snippets;
    QList<Picture> pictures;

    // README.md, and everything under docs/, of this project or of a release.
    static QList<Page> all(const QDir &project = QDir(SHADOWS3D_SOURCE_DIR));
};

// `path` is absolute, or from the project's root.
QString readFile(const QString &path);
