#pragma once

#include <QObject>
#include <QQuickItem>
#include <QSize>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// What QML cannot ask of a Texture.
class Textures : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dTextures)
    QML_SINGLETON

public:
    using QObject::QObject;

    // Whether Qt Quick 3D can load this absolute URL.
    Q_INVOKABLE static bool canLoad(const QUrl &source);
    // Whether a Texture gets its image from something other than its `source`.
    static bool isLive(QObject *texture);
    // Whether it has one channel, which Qt's materials then read whichever they are asked for.
    Q_INVOKABLE static bool isGrey(QObject *texture);
    // In pixels; not valid if it cannot be told.
    Q_INVOKABLE static QSize imageSize(const QUrl &source);
    Q_INVOKABLE static QSize dataSize(QObject *textureData);

    // Returns `item` once it has a parent, and gives it a hidden one in this window if need be. A Texture would adopt
    // an item with no parent, and on letting go would take it from under the other Textures that show it.
    Q_INVOKABLE static QQuickItem *housed(QQuickItem *item, QQuickItem *windowRoot);

    // For a Texture that dies with its TextureInput. Qt 6.4 listens for the death of each of a material's textures,
    // but forgets all listeners except the last, which then run on a half-deleted material and crash.
    Q_INVOKABLE static void dropDeathListeners(QObject *texture);
};

} // namespace Shadows3D
