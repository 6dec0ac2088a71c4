#pragma once

#include "compositor/shadoweffect.h"
#include "render/quadnode.h"

namespace Shadows3D {

// Paints the layers below a glass again, with their shadows and their own glass. A picture of each would lose how it
// blends with the background.
class LowerLayers : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dLowerLayers)
    // The glass's. It is set once.
    Q_PROPERTY(Shadows3D::ShadowEffect *effect MEMBER m_effect NOTIFY setupChanged)
    // The part of the view that the glass reads. The compositor's backdrop is asked for it.
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY areaChanged)

    // Whether they paint anything there.
    Q_PROPERTY(bool painting MEMBER m_painting NOTIFY paintingChanged)
    // That of the glass's own layer, with all that it inherits.
    Q_PROPERTY(double layerOpacity MEMBER m_layerOpacity NOTIFY layerOpacityChanged)

public:
    explicit LowerLayers(QQuickItem *parent = nullptr);

signals:
    void setupChanged();
    void areaChanged();
    void paintingChanged();
    void layerOpacityChanged();

protected:
    void componentComplete() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    void place(const QList<Layer *> &below);
    void gather();
    void addPaints(const QQuickItem *item, double opacity, QList<Quad> &quads) const;

    QPointer<ShadowEffect> m_effect;
    QRectF m_area;
    bool m_painting = false;
    double m_layerOpacity = 1;
    QList<QPointer<Layer>> m_below;
    QList<Quad> m_quads;
    QMetaObject::Connection m_beforeSync;
};

} // namespace Shadows3D
