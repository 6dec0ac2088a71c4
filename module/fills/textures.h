#pragma once

#include "compat/effectkeeper.h"
#include "compat/layersize.h"
#include "compat/qtversion.h"
#include "compat/texturerepairs.h"

#include <QObject>
#include <QQuickItem>
#include <QSize>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Queries and workarounds for Textures that QML cannot express.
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
    // Whether the texture has a single channel, which Qt's materials then read whichever channel is selected.
    Q_INVOKABLE static bool isGrey(QObject *texture);
    // Whether Qt's materials take the texture's colours as they are, and not as sRGB.
    Q_INVOKABLE static bool isLinear(QObject *texture);
    Q_INVOKABLE static bool hasTransparency(QObject *texture);
    // Whether Qt multiplies one of its materials by a mesh's vertex colours. Qt 6.4 does whatever the material says.
    Q_INVOKABLE static bool takesVertexColors(bool enabled) { return enabled || !qtIsAtLeast(5); }
    // The size in pixels of the texture's data or file, or an invalid size if that is unknown.
    Q_INVOKABLE static QSize sizeOf(QObject *texture);

    // See compat/texturerepairs.h.
    Q_INVOKABLE static QQuickItem *parentedItem(QQuickItem *item, QQuickItem *windowRoot)
    {
        return Shadows3D::parentedItem(item, windowRoot);
    }
    Q_INVOKABLE static void dropDeathListeners(QObject *texture) { Shadows3D::dropDeathListeners(texture); }
    // See compat/layersize.h.
    Q_INVOKABLE static QSize layerSize(int width, int height, double ratio)
    {
        return Shadows3D::layerSize({width, height}, ratio);
    }
    // See compat/effectkeeper.h.
    Q_INVOKABLE static void keepShadersOf(QQuickItem *effect) { EffectKeeper::keepShadersOf(effect); }
};

} // namespace Shadows3D
