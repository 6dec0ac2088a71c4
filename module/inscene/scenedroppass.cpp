#include "inscene/scenedroppass.h"

#include "core/rects.h"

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

bool isSmaller(const Extent::Part &a, const Extent::Part &b)
{
    return a.inScene.size().lengthSquared() < b.inScene.size().lengthSquared();
}

// The least cosine between a plane's normal and the view ray. A plane seen edge on would sweep through all depths.
constexpr float leastFacing = 0.2F;

} // namespace

void SceneDropPass::place()
{
    shadow().showPicture(m_silhouette->output());
    const Selection::Parts shown = hasItemCasters() ? shownCasters() : Selection::Parts();
    if (assign(m_inFront, std::any_of(shown.begin(), shown.end(), [](auto *part) { return part->itemRoot; })))
        emit inFrontChanged();

    const Box inCamera = castersInCamera();
    cropToCasters(*m_silhouette, !inCamera.isEmpty());
    // The regions of the shadow's filters follow that crop at once, so the painted area is up to date.
    const QRectF painted = inCamera.isEmpty() ? QRectF() : effect().paintedArea() & state().whole();

    const Selection::Parts near = painted.isEmpty() || m_inFront ? Selection::Parts() : neighbours(inCamera, painted);
    if (!near.empty() || (hasUnboundedCasters() && !m_inFront))
        m_depthView->request(grown(m_silhouette->output()->area() & painted, 2));
    m_depthView->fit(state());
    const bool repaintsSome = m_inFront && qsizetype(shown.size()) < casterParts().size();
    m_shown.choose(*shadow().content(), repaintsSome ? shown : Selection::Parts());
    m_shownView->request(repaintsSome ? grown(m_silhouette->output()->area() & painted, 2) : QRectF());
    m_shownView->fit(state());
    if (effect().isClipped())
        m_coverage->request(painted);
    m_coverage->fit(state());
    chooseOthers(m_others, m_coverage->area());
    if (painted.isEmpty())
        return;
    fitPlanes(inCamera, near);
    sortOverlay(inCamera, painted);
}

Selection::Parts SceneDropPass::shownCasters() const
{
    const SceneContent &casters = *shadow().content();
    Selection::Parts parts;
    for (const Extent::Part &part : casterParts()) {
        if (!casters.inventory().hasCastings() || state().background()->inventory().isShown(casters.nodeOf(part)))
            parts.push_back(&part);
    }
    return parts;
}

// The other parts that overlap the casters in depth and the shadow on screen, largest first.
Selection::Parts SceneDropPass::neighbours(const Box &inCamera, const QRectF &painted) const
{
    const SceneContent &background = *state().background();
    const QMatrix4x4 &fromScene = state().camera().fromScene;
    const QVector3D back = fromScene.row(2).toVector3D();
    Selection::Parts found;
    for (const Extent::Part &part : background.extent().parts()) {
        const float nearest = reachAlong(back, part.box, part.transform, false) + fromScene(2, 3);
        const float farthest = -reachAlong(-back, part.box, part.transform, false) + fromScene(2, 3);
        if (nearest >= inCamera.minimum.z() && farthest <= inCamera.maximum.z() && !isCaster(background.nodeOf(part))
            && seenArea(part.inScene).intersects(painted)) {
            found.push_back(&part);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](auto *a, auto *b) { return isSmaller(*b, *a); });
    return found;
}

// How far the casters reach along a direction in the camera's space.
float SceneDropPass::castersReach(const QVector3D &direction, bool tight) const
{
    float reach = -Box::infinity;
    for (const Extent::Part &part : casterParts()) {
        if (!tight || !part.loose)
            reach =
                std::max(reach, reachAlong(direction, part.box, state().camera().fromScene * part.transform, tight));
    }
    return reach;
}

// The plane of a face of the wall's bounding box, if all casters lie in front of such a face.
std::optional<QVector4D> SceneDropPass::planeBefore(const Extent::Part &wall, const QVector3D &ray, float texel) const
{
    const QMatrix4x4 toCamera = state().camera().fromScene * wall.transform;
    for (int axis = 0; axis < 3; ++axis) {
        QVector3D normal = QVector3D::normal(toCamera.column((axis + 1) % 3).toVector3D().normalized(),
                                             toCamera.column((axis + 2) % 3).toVector3D().normalized());
        const float facing = QVector3D::dotProduct(normal, ray);
        normal *= std::copysign(1.F, facing);
        const float face = -reachAlong(-normal, wall.box, toCamera, false);
        if (std::abs(facing) > leastFacing && castersReach(normal, true) < face + texel)
            return QVector4D(normal, -face);
    }
    return {};
}

void SceneDropPass::fitPlanes(const Box &inCamera, const Selection::Parts &neighbours)
{
    const CameraState &camera = state().camera();
    const QVector3D forward(0, 0, -1);
    const QVector3D ray = camera.projection(3, 2) != 0 ? inCamera.centre().normalized() : forward;
    const float middle = std::min(inCamera.centre().z(), -camera.clipNear);
    const float texel = 1 / std::max(camera.scaleAt(camera.pose.map(QVector3D(0, 0, middle))), 1e-12F);
    const auto touching = [&](const QVector3D &away) {
        const QVector3D normal = m_inFront ? -away : away;
        return QVector4D(normal, -castersReach(normal, !neighbours.empty()));
    };

    QList<QVector4D> found{touching(forward)};
    const Extent::Part &largest = *std::max_element(casterParts().begin(), casterParts().end(), isSmaller);
    const QVector3D flat = flatNormal(largest.box, camera.fromScene * largest.transform);
    const float facing = QVector3D::dotProduct(flat, ray);
    // The largest part may be flat while the casters together are not, so their whole thickness is tested.
    const bool isFlat = std::abs(facing) > leastFacing
        && 3 * (castersReach(flat, false) + castersReach(-flat, false)) < largest.inScene.size().length();
    found.append(isFlat ? touching(flat * std::copysign(1.F, facing)) : found.constFirst());
    for (size_t i = 0; i < std::min(neighbours.size(), size_t(8)) && found.size() < 4; ++i) {
        if (const std::optional<QVector4D> plane = planeBefore(*neighbours[i], ray, texel))
            found.append(*plane);
    }

    QMatrix4x4 planes;
    for (int i = 0; i < 4; ++i) {
        const QVector4D plane =
            i < found.size() ? camera.fromTexels.transposed() * found.at(i) : QVector4D(0, 0, 1, -2);
        planes.setColumn(i, QVector4D(plane.x(), plane.y(), 0, plane.w()) / -plane.z());
    }
    const auto depthAt = [&](float z) { return camera.projection.map(QVector3D(0, 0, z)).z(); };
    const bool moved = assign(m_planes, planes);
    const float farthest = hasUnboundedCasters() ? 1 : depthAt(inCamera.minimum.z());
    if (assign(m_depths, {farthest, depthAt(middle - texel) - depthAt(middle)}) || moved)
        emit placed();
}

// The shadow is painted after the blended surfaces behind the casters, and before all other blended surfaces.
void SceneDropPass::sortOverlay(const Box &inCamera, const QRectF &painted)
{
    const CameraState &camera = state().camera();
    float distance = m_inFront ? -inCamera.maximum.z() : -inCamera.minimum.z();
    bool underItems = !m_inFront;
    for (const Extent::Part *part : otherTranslucentParts()) {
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
        if (!behind || !seenArea(part->inScene).intersects(painted))
            continue;
        underItems = underItems && !part->itemRoot;
        distance = part->itemRoot ? distance : std::min(distance, middle - 1e-3F * std::abs(middle));
    }
    shadow().overlay()->paintAt(state().camera(), distance, underItems);
}

} // namespace Shadows3D
