#include "inscene/surroundings.h"

namespace Shadows3D {

ScreenBox::ScreenBox(const QRectF &area)
{
    if (!(area.width() >= 0 && area.height() >= 0) || area.isNull())
        return;
    left = float(area.left());
    top = float(area.top());
    right = float(area.right());
    bottom = float(area.bottom());
}

const std::vector<Surroundings::Seen> &Surroundings::parts() const
{
    return m_parts ? *m_parts : m_parts.emplace(list(false));
}

const std::vector<Surroundings::Seen> &Surroundings::translucentParts() const
{
    return m_translucent ? *m_translucent : m_translucent.emplace(list(true));
}

void Surroundings::forget()
{
    m_parts.reset();
    m_translucent.reset();
}

std::vector<Surroundings::Seen> Surroundings::list(bool onlyTranslucent) const
{
    const SceneContent &background = *m_state.background();
    const CameraState &camera = m_state.camera();
    const ScreenBox whole(camera.whole());
    std::vector<Seen> found;
    for (const Extent::Part &part : background.extent().parts()) {
        const Traits &traits = background.traitsOf(part);
        if (onlyTranslucent && !traits.translucent)
            continue;
        const ScreenBox area(projected(part.inScene, camera.toTexels).rect());
        if (!traits.unbounded && !area.overlaps(whole))
            continue;
        const Box inCamera = projected(part.box, camera.fromScene * part.transform);
        found.push_back({area, -inCamera.maximum.z(), -inCamera.minimum.z(), &part, background.nodeOf(part), &traits});
    }
    return found;
}

} // namespace Shadows3D
