#include "inscene/inkorder.h"

#include "inscene/casterset.h"

namespace Shadows3D {

void InkOrder::update(const QList<QPointer<SceneShadow>> &shadows)
{
    m_places.clear();
    QList<SceneShadow *> outlines;
    for (SceneShadow *shadow : shadows) {
        if (shadow && shadow->look().kind == Look::Outline)
            outlines.append(shadow);
    }
    QHash<const Object3D *, Place> topmost; // on each caster
    for (const SceneShadow *outline : std::as_const(outlines)) {
        const CasterSet casters(*outline);
        const Box inCamera = casters.inCamera();
        if (inCamera.isEmpty())
            continue;
        const float nearest = -inCamera.maximum.z();
        Place own{nearest - 1e-3F * std::abs(nearest), 0};
        // Qt sorts by the sum of a bias and the distance of the scene's origin, so a step must be large beside both.
        const float origin = std::abs(outline->state().camera().depthOf({}));
        for (const Extent::Part *part : casters.parts()) {
            if (const auto under = topmost.constFind(casters.content().nodeOf(*part)); under != topmost.cend()) {
                own.distance = std::min(own.distance, under->distance - 1e-4F * (std::abs(under->distance) + origin));
                own.level = std::max(own.level, under->level + 1);
            }
        }
        m_places.insert(&outline->casters(), own);
        if (outline == outlines.constLast())
            break;
        for (const Extent::Part *part : casters.parts())
            topmost.insert(casters.content().nodeOf(*part), own);
    }
}

InkOrder::Place InkOrder::placeOf(const SceneShadow &shadow) const
{
    return m_places.value(&shadow.casters());
}

} // namespace Shadows3D
