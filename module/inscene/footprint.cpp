#include "inscene/footprint.h"

#include "core/nodes.h"
#include "core/rects.h"

namespace Shadows3D {
namespace {

// The tolerance covers the rounding errors of a floor that has been rotated into the ground's plane.
bool isAtOrUnderGround(const Box &inGround, const Box &inScene)
{
    return inGround.maximum.y() <= 2e-6F * (inScene.size().length() + inScene.centre().length());
}

// A rigid transform with these y and z axes.
QMatrix4x4 frameOf(const QVector3D &y, const QVector3D &z, const QVector3D &origin)
{
    QMatrix4x4 frame;
    frame.setColumn(0, QVector4D(QVector3D::crossProduct(y, z), 0));
    frame.setColumn(1, QVector4D(y, 0));
    frame.setColumn(2, QVector4D(z, 0));
    frame.setColumn(3, QVector4D(origin, 1));
    return frame;
}

QMatrix4x4 frameUnder(const Extent::Part &part, const QMatrix4x4 &ground)
{
    const QVector3D up = ground.column(1).toVector3D();
    const auto across = [&](int axis) {
        return QVector3D::crossProduct(part.transform.column(axis).toVector3D().normalized(), up);
    };
    // Of two axes at right angles, at most one is near the vertical.
    QVector3D z = across(0).lengthSquared() > 0.3F ? across(0) : across(1);
    z = z.lengthSquared() > 1e-3F ? z.normalized() : ground.column(2).toVector3D();
    const QVector3D middle = part.inScene.centre();
    return frameOf(up, z, middle - up * QVector3D::dotProduct(middle - ground.column(3).toVector3D(), up));
}

// The largest in its own space, whose size does not change as it turns.
const Extent::Part &largestOf(const CasterSet &casters)
{
    const auto sizeOf = [](const Extent::Part *part) {
        return part->loose ? 0 : part->transform.mapVector(part->box.size()).length();
    };
    const Extent::Part *largest = casters.parts().front();
    for (const Extent::Part *part : casters.parts())
        largest = sizeOf(part) > 1.01F * sizeOf(largest) ? part : largest;
    return *largest;
}

} // namespace

QList<Footprint> Footprint::of(const CasterSet &all, float range, float softness)
{
    const QMatrix4x4 node = sceneTransform(all.shadow().node());
    const QVector3D up = node.column(1).toVector3D().normalized();
    const QMatrix4x4 ground =
        frameOf(up, QVector3D::crossProduct(node.column(0).toVector3D(), up).normalized(), node.column(3).toVector3D());
    const QMatrix4x4 toGround = ground.inverted();
    Selection::Parts above;
    std::copy_if(all.parts().begin(), all.parts().end(), std::back_inserter(above), [&](const Extent::Part *part) {
        return all.content().traitsOf(*part).unbounded
            || !isAtOrUnderGround(projected(part->box, toGround * part->transform), part->inScene);
    });

    QList<Footprint> found;
    for (const CasterSet &casters : CasterSet(all.shadow(), above).apart()) {
        Footprint own{casters, ground, frameUnder(largestOf(casters), ground), {}, {}, 0, 0, 0, softness, {}, {}};
        own.fromScene = own.toScene.inverted();
        own.bounds = casters.boundsIn(own.fromScene);
        const Box tight = casters.boundsIn(own.fromScene, false);
        const QVector3D shape = (tight.isEmpty() ? own.bounds : tight).size();
        own.longest = std::max({shape.x(), shape.z(), 1e-9F});
        own.height = shape.y();
        // Flat casters have no height, so their width sets a minimum.
        own.reach = range > 0 ? range : std::max(own.height, own.longest / 10);
        const float margin = 3 * own.sigmaAt(1) + own.sigmaAt(0);
        own.shaded = {{own.bounds.minimum.x() - margin, -own.slab(), own.bounds.minimum.z() - margin},
                      {own.bounds.maximum.x() + margin, own.slab(), own.bounds.maximum.z() + margin}};
        const CameraState &camera = casters.state().camera();
        const Box seen = projected(own.shaded, camera.toTexels * own.toScene);
        own.seen = seen.minimum.z() <= 1 ? grown(seen.rect(), 2) & camera.whole() : QRectF();
        if (casters.hasUnbounded() || own.bounds.minimum.y() < own.reach)
            found.append(own);
    }
    return found;
}

float Footprint::sigmaAt(float share) const
{
    // A Gaussian edge takes 2.563 σ from 10 % to 90 %.
    return softness / 2.563F * reach * (share + 0.1F);
}

Selection::Parts Footprint::grounds(const QSet<const Object3D *> &standing) const
{
    const ScreenBox area(seen);
    const QVector3D up = ground.column(1).toVector3D();
    Selection::Parts found;
    Selection::Parts floors;
    bool isBuried = false;
    for (const Surroundings::Seen &other : casters.surroundings().parts()) {
        if (!other.area.overlaps(area) || !other.traits->opaque)
            continue;
        const Extent::Part &part = *other.part;
        const Box box = projected(part.box, fromScene * part.transform);
        const bool isUnder = isAtOrUnderGround(box, part.inScene);
        if (distance(box, shaded) > 0)
            continue;
        // A model is drawn whole, so one that casts is left out even if a joint or an instance lies under the ground.
        const auto isOfOther = [&](const Extent::Part *own) { return casters.content().nodeOf(*own) == other.node; };
        if (casters.isOwn(other)
            && (!isUnder || std::any_of(casters.parts().begin(), casters.parts().end(), isOfOther)))
            continue;
        // The boxes of a skin's joints do not tell whether it is low.
        if (standing.contains(other.node) && (other.traits->skinned || box.maximum.y() > slab()))
            continue;
        if (isUnder && box.maximum.y() > -slab() / 5) {
            floors.push_back(&part);
            continue;
        }
        // A tall primitive that stands upright on the ground has no upward face near it.
        const bool isPillar = other.traits->convex && box.minimum.y() >= -slab()
            && QVector3D::dotProduct(part.transform.column(1).toVector3D().normalized(), up) > 0.99F;
        if (box.maximum.y() <= slab() || !isPillar) {
            found.push_back(&part);
            isBuried = isBuried || box.minimum.y() < -slack();
        }
    }
    // A floor at the plane, or just under it, is served by the plane itself. But it must hide the faces that lie under
    // it, or the shadow would sink to them.
    return isBuried ? Selection::joined(found, floors) : found;
}

float Footprint::slabAmong(const QSet<const Object3D *> &catching) const
{
    float lowered = slab();
    for (const Extent::Part *part : casters.parts()) {
        if (!catching.contains(casters.content().nodeOf(*part)))
            continue;
        const float top = projected(part->box, fromScene * part->transform).maximum.y();
        lowered = top <= slab() ? std::min(lowered, top / 2) : lowered;
    }
    return lowered;
}

PaintOrder Footprint::order() const
{
    const CameraState &camera = casters.state().camera();
    const ScreenBox area(seen);
    float nearest = Box::infinity;
    bool onItems = false;
    for (const Surroundings::Seen &other : casters.surroundings().translucentParts()) {
        if (!other.area.overlaps(area))
            continue;
        const Extent::Part &part = *other.part;
        const Box box = projected(part.box, fromScene * part.transform);
        const bool isRug = box.maximum.y() <= slab() && !part.itemRoot && !casters.isOwn(other);
        if ((isRug || isAtOrUnderGround(box, part.inScene)) && distance(box, bounds) < bounds.size().length()) {
            // Qt draws 2D items before the models that blend.
            onItems = onItems || part.itemRoot;
            nearest = part.itemRoot ? nearest : std::min(nearest, camera.depthOf(part.inScene.centre()));
        }
    }
    if (nearest < Box::infinity)
        return {nearest - 1e-3F * std::abs(nearest), !onItems};
    return onItems ? PaintOrder{camera.clipFar, false} : PaintOrder();
}

} // namespace Shadows3D
