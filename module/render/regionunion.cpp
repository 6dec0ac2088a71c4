#include "render/regionunion.h"

namespace Shadows3D {

void RegionUnion::request(const QRectF &area)
{
    if (!area.isEmpty())
        m_needed |= area;
}

void RegionUnion::fit(ViewState &state)
{
    const CameraState &camera = state.camera();
    const QRectF needed = std::exchange(m_needed, {});
    const bool resized = assign(m_fittedFor, {camera.size, camera.ratio});
    if (assign(m_area, steadyCrop(resized ? QRect() : m_area, needed, camera.grid())))
        emit areaChanged();
    if (assign(m_requested, !needed.isEmpty()))
        emit requestedChanged();
}

} // namespace Shadows3D
