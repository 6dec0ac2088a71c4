#include "inscene/dropdepth.h"

namespace Shadows3D {
namespace {

// How far a box reaches along a direction (its support function). `tight` measures the inscribed ellipsoid instead.
float reachAlong(const QVector3D &direction, const Box &box, const QMatrix4x4 &transform, bool tight)
{
    QVector3D half;
    for (int axis = 0; axis < 3; ++axis)
        half[axis] =
            std::abs(QVector3D::dotProduct(direction, transform.column(axis).toVector3D())) * box.size()[axis] / 2;
    return QVector3D::dotProduct(direction, transform.map(box.centre()))
        + (tight ? half.length() : half.x() + half.y() + half.z());
}

// The least cosine between a plane's normal and the view ray. A plane seen edge on would sweep through all depths.
constexpr float leastFacing = 0.2F;

// The other parts that overlap the casters in depth and the shadow on screen: the eight largest, largest first.
Selection::Parts neighboursOf(const CasterSet &casters, const Box &inCamera, const ScreenBox &painted)
{
    Selection::Parts found;
    for (const Surroundings::Seen &seen : casters.surroundings().parts()) {
        if (seen.area.overlaps(painted) && -seen.nearest >= inCamera.minimum.z()
            && -seen.farthest <= inCamera.maximum.z() && !casters.isOwn(seen)) {
            found.push_back(seen.part);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](auto *a, auto *b) {
        return a->inScene.size().lengthSquared() > b->inScene.size().lengthSquared();
    });
    found.resize(std::min(found.size(), size_t(8)));
    return found;
}

// How far the casters reach along a direction in the camera's space.
float reachOf(const CasterSet &casters, const QVector3D &direction, bool tight)
{
    const QMatrix4x4 &fromScene = casters.state().camera().fromScene;
    const QVector4D inScene = QVector4D(direction, 0) * fromScene;
    float reach = -Box::infinity;
    for (const Extent::Part *part : casters.parts()) {
        if (!tight || !part->loose)
            reach = std::max(reach, reachAlong(inScene.toVector3D(), part->box, part->transform, tight) + inScene.w());
    }
    return reach;
}

// The plane of a face of the wall's bounding box, if all casters lie in front of such a face.
std::optional<QVector4D> planeBefore(const Extent::Part &wall, const CasterSet &casters, const QVector3D &ray,
                                     float texel)
{
    const QMatrix4x4 toCamera = casters.state().camera().fromScene * wall.transform;
    for (int axis = 0; axis < 3; ++axis) {
        QVector3D normal = QVector3D::normal(toCamera.column((axis + 1) % 3).toVector3D().normalized(),
                                             toCamera.column((axis + 2) % 3).toVector3D().normalized());
        const float facing = QVector3D::dotProduct(normal, ray);
        normal *= std::copysign(1.F, facing);
        const float face = -reachAlong(-normal, wall.box, toCamera, false);
        if (std::abs(facing) > leastFacing && reachOf(casters, normal, true) < face + texel)
            return QVector4D(normal, -face);
    }
    return {};
}

// The shadow is painted after the blended surfaces behind the casters, and before all other blended surfaces.
PaintOrder orderOf(const CasterSet &casters, const Box &inCamera, const ScreenBox &painted, bool inFront)
{
    const CameraState &camera = casters.state().camera();
    float distance = inFront ? -inCamera.maximum.z() : -inCamera.minimum.z();
    bool underItems = !inFront;
    for (const Surroundings::Seen &seen : casters.surroundings().translucentParts()) {
        if (!seen.area.overlaps(painted) || casters.isOwn(seen))
            continue;
        const Extent::Part *part = seen.part;
        // A rotated pane may have its centre in front of the casters, and still lie behind them.
        const QVector3D normal =
            QVector3D::normal(part->transform.column(0).toVector3D(), part->transform.column(1).toVector3D());
        const auto sideOf = [&](const QVector3D &point) {
            return QVector3D::dotProduct(normal, point - part->inScene.centre()) > 0;
        };
        const float middle = camera.depthOf(part->inScene.centre());
        const bool behind = part->box.size().z() > 0
            ? middle > -inCamera.centre().z()
            : sideOf(camera.pose.map(inCamera.centre())) == sideOf(camera.pose.column(3).toVector3D());
        if (!behind)
            continue;
        underItems = underItems && !part->itemRoot;
        distance = part->itemRoot ? distance : std::min(distance, middle - 1e-3F * std::abs(middle));
    }
    return {distance, underItems};
}

} // namespace

DropDepth::DropDepth(const CasterSet &casters, const QRectF &painted, bool inFront)
{
    const CameraState &camera = casters.state().camera();
    const Box inCamera = casters.inCamera();
    const Selection::Parts neighbours =
        inFront ? Selection::Parts() : neighboursOf(casters, inCamera, ScreenBox(painted));
    needsCastersDepth = !neighbours.empty() || (casters.hasUnbounded() && !inFront);
    order = orderOf(casters, inCamera, ScreenBox(painted), inFront);

    const QVector3D forward(0, 0, -1);
    const QVector3D ray = camera.projection(3, 2) != 0 ? inCamera.centre().normalized() : forward;
    const float middle = std::min(inCamera.centre().z(), -camera.clipNear);
    const float texel = 1 / std::max(camera.scaleAt(camera.pose.map(QVector3D(0, 0, middle))), 1e-12F);
    const auto touching = [&](const QVector3D &away) {
        const QVector3D normal = inFront ? -away : away;
        return QVector4D(normal, -reachOf(casters, normal, !neighbours.empty()));
    };

    QList<QVector4D> found{touching(forward)};
    const Extent::Part &largest = casters.largest();
    const QVector3D flat = flatNormal(largest.box, camera.fromScene * largest.transform);
    const float facing = QVector3D::dotProduct(flat, ray);
    // The largest part may be flat while the casters together are not, so their whole thickness is tested.
    const bool isFlat = std::abs(facing) > leastFacing
        && 3 * (reachOf(casters, flat, false) + reachOf(casters, -flat, false)) < largest.inScene.size().length();
    found.append(isFlat ? touching(flat * std::copysign(1.F, facing)) : found.constFirst());
    for (size_t i = 0; i < neighbours.size() && found.size() < 4; ++i) {
        if (const std::optional<QVector4D> plane = planeBefore(*neighbours[i], casters, ray, texel))
            found.append(*plane);
    }

    for (int i = 0; i < 4; ++i) {
        const QVector4D plane = i < found.size() ? found.at(i) * camera.fromTexels : QVector4D(0, 0, 1, -2);
        planes.setColumn(i, QVector4D(plane.x(), plane.y(), 0, plane.w()) / -plane.z());
    }
    const auto depthAt = [&](float z) { return camera.projection.map(QVector3D(0, 0, z)).z(); };
    depths = {casters.hasUnbounded() ? 1 : depthAt(inCamera.minimum.z()), depthAt(middle - texel) - depthAt(middle)};
}

} // namespace Shadows3D
