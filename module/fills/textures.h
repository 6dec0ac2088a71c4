#pragma once

#include <QObject>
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
    // In pixels; not valid if it cannot be told.
    Q_INVOKABLE static QSize imageSize(const QUrl &source);
    Q_INVOKABLE static QSize dataSize(QObject *textureData);

    // For a Texture that dies with its TextureInput. Qt 6.4 listens for the death of each of a material's textures,
    // but forgets all listeners except the last, which then run on a half-deleted material and crash.
    Q_INVOKABLE static void dropDeathListeners(QObject *texture);
};

} // namespace Shadows3D
