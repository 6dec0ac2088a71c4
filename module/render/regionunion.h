#pragma once

#include "content/viewstate.h"
#include "render/textureregion.h"

namespace Shadows3D {

// Gathers the requests of a frame for a view that is drawn only when, and only where, something needs it.
class RegionUnion : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dRegionUnion)
    Q_PROPERTY(bool requested MEMBER m_requested NOTIFY requestedChanged)
    // Covers every request, and does not change until it has to.
    Q_PROPERTY(QRectF area READ area NOTIFY areaChanged)
    // The region that serves the requests, or null. QML sets it.
    Q_PROPERTY(Shadows3D::TextureRegion *output MEMBER m_output NOTIFY outputChanged)

public:
    using QQuickItem::QQuickItem;

    [[nodiscard]] QRectF area() const { return m_area; }
    [[nodiscard]] TextureRegion *output() const { return m_output; }

    void request(const QRectF &area);
    // Fits `area` to this frame's requests, and clears them.
    void fit(ViewState &state);

signals:
    void requestedChanged();
    void areaChanged();
    void outputChanged();

private:
    QRectF m_needed;
    bool m_requested = false;
    QRect m_area;
    std::pair<QSize, double> m_fittedFor; // the view's size and pixel ratio
    QPointer<TextureRegion> m_output;
};

} // namespace Shadows3D
