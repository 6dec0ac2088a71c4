#pragma once

#include "inscene/casterset.h"

namespace Shadows3D {

// A group of the casters of a contact shadow in the scene, and where its shadow lies.
struct Footprint
{
    // The groups that cast anything: see CasterSet::apart(). Nothing casts that lies wholly at or under the ground.
    static QList<Footprint> of(const CasterSet &all, float range, float softness);

    // The parts of the background that may have an upward face within `slab()` of the plane, and under the shadow.
    // `standing` lists models that stand on the ground with a contact shadow, and count only if they are that low.
    [[nodiscard]] Selection::Parts grounds(const QSet<const Object3D *> &standing = {}) const;
    // `slab()`, lowered so that the shadow stays off the tops of its own casters, if those catch other shadows.
    [[nodiscard]] float slabAmong(const QSet<const Object3D *> &catching) const;
    // The shadow is painted before all blended surfaces, unless it lies on one: a glass shelf, a decal or a 2D item.
    [[nodiscard]] PaintOrder order() const;

    [[nodiscard]] float slab() const { return reach / 10; }
    [[nodiscard]] float slack() const { return std::max(longest, height) / 200; }
    // The σ of the blur at a height that is given as a share of `reach`, as in ContactShadowPass.qml.
    [[nodiscard]] float sigmaAt(float share) const;

    CasterSet casters;
    // The ground's space, in which y is the height.
    QMatrix4x4 ground;
    // The same plane, with its origin and axes fixed to the largest caster, so that `bounds` stay the same while the
    // casters slide or turn on it.
    QMatrix4x4 toScene;
    QMatrix4x4 fromScene;
    Box bounds;
    // The casters' likely size along the plane and across it, and the height at which the shadow fades out.
    float longest = 0;
    float height = 0;
    float reach = 0;
    float softness = 0;
    // The space that the shadow may fill, and its area in the view, which is empty while it is out of sight.
    Box shaded;
    QRectF seen;
};

} // namespace Shadows3D
