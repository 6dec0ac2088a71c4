#pragma once

#include "layers/layerpass.h"

namespace Shadows3D {

// Paints the layers below a pane of glass a second time, with their shadows and their own glass. A texture of each
// layer would not do, since it would lose how the layer's shadows blend with the background.
class LowerLayers : public Shadows3D::LayerPass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dLowerLayers)
    // The part of the view that the glass reads.
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY lookChanged)

    // Whether any lower layer paints inside `area`.
    Q_PROPERTY(bool painting MEMBER m_painting NOTIFY paintingChanged)

public:
    using LayerPass::LayerPass;

    void place(const Below &below) override;
    void makeQuads() override;

signals:
    void paintingChanged();

private:
    void addPaints(const QQuickItem *item, double opacity, QList<Quad> &quads) const;

    QRectF m_area;
    bool m_painting = false;
    QList<QPointer<Layer>> m_below;
    QMetaObject::Connection m_beforeSync;
};

} // namespace Shadows3D
