#pragma once

#include "render/quadnode.h"
#include "render/textureregion.h"

#include <QColor>

namespace Shadows3D {

// Paints the part of a region that is in the view, with effects/passes/paint.frag. The item's own size is ignored.
class Paint : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dPaint)
    Q_PROPERTY(Shadows3D::TextureRegion *region MEMBER m_region NOTIFY regionsChanged)
    // Optional masks: `within` limits the paint to its alpha, and `behind` is an occluder that hides the paint.
    Q_PROPERTY(Shadows3D::TextureRegion *within MEMBER m_within NOTIFY regionsChanged)
    Q_PROPERTY(Shadows3D::TextureRegion *behind MEMBER m_behind NOTIFY regionsChanged)
    // An area in which `within` is known to be opaque, and need not be read.
    Q_PROPERTY(QRectF unmasked MEMBER m_unmasked NOTIFY lookChanged)
    // Whether to paint the region's amount in `color`, instead of the region's own colours.
    Q_PROPERTY(bool tinted MEMBER m_tinted NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged)
    // Normal, Multiply, Screen or Add, from 0 to 3. Mode 4 erases what is under the paint.
    Q_PROPERTY(int blendMode MEMBER m_blendMode NOTIFY lookChanged)
    // The item that this paint is the shadow of. The paint is left out of that item's Capture.
    Q_PROPERTY(QQuickItem *caster MEMBER m_caster NOTIFY lookChanged)
    // Any value that changes when a filter's uniforms do. It has the views and item layers around the paint redrawn.
    Q_PROPERTY(QVariant look MEMBER m_look NOTIFY lookChanged)
    Q_PROPERTY(QRectF paintedArea READ boundingRect NOTIFY paintedAreaChanged)

public:
    explicit Paint(QQuickItem *parent = nullptr);

    [[nodiscard]] QRectF boundingRect() const override;
    // The item's draws, so that another item can repeat them.
    [[nodiscard]] QList<Quad> quads(float opacity) const;

signals:
    void regionsChanged();
    void lookChanged();
    void paintedAreaChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    QPointer<TextureRegion> m_region;
    QPointer<TextureRegion> m_within;
    QPointer<TextureRegion> m_behind;
    QRectF m_unmasked;
    bool m_tinted = false;
    QColor m_color;
    int m_blendMode = 0;
    QPointer<QQuickItem> m_caster;
    QVariant m_look;
    RegionListener m_listener;
};

} // namespace Shadows3D
