#pragma once

#include "core/crop.h"

#include <QMatrix4x4>
#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

namespace Shadows3D {

// The sibling that Qt makes from an item's `layer.effect`, or null.
QQuickItem *layerEffectOf(const QQuickItem *item);

// Qt Quick 3D ignores an item's `clip` and the opacity of its Node, and Qt Quick fades an item's children one by one.
// This class draws such an item through its item layer, and restores the layer's settings afterwards. The layer has
// the item's resolution on screen, and the screen's own texels if the item faces the camera.
class ItemPictures
{
public:
    struct Picture
    {
        QPointer<QQuickItem> item;
        QMatrix4x4 transform; // from the item to the scene
        QRectF area; // the part of the item that is drawn
        double gain = 1; // multiplies the item's opacity, and may exceed 1
    };

    ItemPictures() = default;
    ~ItemPictures();
    Q_DISABLE_COPY_MOVE(ItemPictures)

    // Whether this is the sibling that Qt gives an item to draw its picture.
    static bool isPicture(const QQuickItem *item);
    // False for an item whose layer the user has set up.
    [[nodiscard]] bool canDraw(const QQuickItem *item) const;

    // `toTexels` maps the scene to the texels of `view`. `effect` makes an ItemPicture.qml.
    void update(const QList<Picture> &pictures, const QMatrix4x4 &toTexels, const Grid &view, QQmlComponent *effect);
    void clear() { update({}, {}, {}, nullptr); }

private:
    struct Switched
    {
        QPointer<QObject> layer;
        QVariant smooth;
        QVariant textureSize;
        QVariant sourceRect;
    };
    QList<Switched> m_switched;
};

} // namespace Shadows3D
