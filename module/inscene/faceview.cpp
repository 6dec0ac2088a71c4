#include "inscene/faceview.h"

#include "core/rects.h"

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

// Pads the rectangle slightly, since QRectF ignores a null rectangle in unions and intersections.
QRectF rectOf(const Box &box)
{
    const QRectF rect = box.rect();
    return box.isEmpty() ? rect : grown(rect.adjusted(0, 0, 1e-9, 1e-9), 1e-6 * (rect.width() + rect.height()));
}

} // namespace

void FaceView::Need::include(const Need &other)
{
    area |= other.area;
    pixel = pixel.boundedTo(other.pixel);
    farDepth = std::max(farDepth, other.farDepth);
}

FaceView::FaceView(const LightSpace &light, int face, const CameraState &camera, float reachPerGap)
    : m_perspective(light.perspective), m_fromScene(light.toFace(face)), m_camera(camera), m_reachPerGap(reachPerGap)
{
    const QMatrix4x4 toScene = m_fromScene.inverted();
    m_toCamera = camera.fromScene * toScene;
    m_toTexels = camera.fromTexels.inverted() * m_toCamera;
    m_cameraSides = camera.sides(toScene);
    const double half = !m_perspective ? 1e12 : light.faceCount() == 1 ? std::tan(std::acos(light.coneOuter)) : 1;
    m_limits = {-half, -half, 2 * half, 2 * half};
}

void FaceView::look(const std::vector<Shape> &casters, const std::vector<Shape> &receivers, const Reflected &reflected)
{
    m_casters = see(casters);
    const std::vector<Seen> seen = see(receivers);
    m_receivers = reflected.receivers.empty() ? seen : see(reflected.receivers);
    const QRectF shading = shadingArea(m_receivers);
    if (shading.isEmpty())
        return;
    Need all{shading};
    for (const Seen &receiver : m_receivers) {
        if (receiver.area.intersects(shading))
            all.farDepth = std::max(all.farDepth, depthIn(receiver, shading, true));
    }
    m_shading = grown(shading, reachInto(all));
    for (const Seen &receiver : seen) {
        if (receiver.area.intersects(m_shading & m_limits))
            addReceiver(receiver);
    }
    if (!reflected.receivers.empty())
        addReflected(reflected);
}

// A directional light's last cascade covers what the probes see. A cube face has only one tile, which grows.
void FaceView::addReflected(const Reflected &reflected)
{
    const QRectF area = m_shading & (m_perspective ? m_limits : rectOf(projected(reflected.box, m_fromScene)));
    Need need;
    for (const Seen &receiver : m_receivers) {
        if (receiver.area.intersects(area) && distance(receiver.shape->inScene, reflected.box) <= 0) {
            need.area |= receiver.area & area;
            need.farDepth = std::max(need.farDepth, depthIn(receiver, area, true));
        }
    }
    const double pixel = std::max(need.area.width(), need.area.height()) / reflected.texels;
    need.pixel = {pixel, pixel};
    if (!need.area.isEmpty())
        m_needs[m_perspective ? 0 : std::numeric_limits<int>::max()].include(need);
}

std::vector<FaceView::Seen> FaceView::see(const std::vector<Shape> &shapes) const
{
    static const QMatrix4x4 divide(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0);
    const QRectF limits = grown(m_limits, reachOver(0, 1));
    std::vector<Seen> all;
    all.reserve(shapes.size());
    for (const Shape &shape : shapes) {
        const QMatrix4x4 toFace = m_fromScene * shape.part->transform;
        const Box along = projected(shape.box, toFace);
        if (m_perspective && along.maximum.z() <= 0)
            continue;
        const QRectF area = rectOf(m_perspective ? projected(shape.box, divide * toFace) : along) & limits;
        const float vertexDepth = std::max(-along.minimum.z(), along.maximum.z());
        if (!area.isEmpty())
            all.push_back({&shape, area, along.minimum.z(), along.maximum.z(), vertexDepth});
    }
    return all;
}

// A floor is a caster too, and may be vast. A floor cannot shadow itself, so it counts only over other receivers.
QRectF FaceView::shadingArea(const std::vector<Seen> &receivers) const
{
    const auto largest = std::max_element(receivers.begin(), receivers.end(), [](const Seen &a, const Seen &b) {
        return a.area.width() * a.area.height() < b.area.width() * b.area.height();
    });
    if (largest == receivers.end())
        return {};
    QRectF others;
    for (const Seen &receiver : receivers)
        others |= &receiver == &*largest ? QRectF() : receiver.area;
    QRectF shading;
    for (const Seen &caster : m_casters) {
        const bool isFloor = caster.shape->convex && caster.shape->node == largest->shape->node;
        shading |= isFloor ? caster.area & others : caster.area;
    }
    return shading;
}

Hull FaceView::cutTo(const Shape &shape, const QRectF &area) const
{
    Hull hull(shape.box, m_fromScene * shape.part->transform);
    const auto side = [&](float x, float y, double offset) {
        hull.cut(m_perspective ? QVector4D(x, y, float(offset), 0) : QVector4D(x, y, 0, float(offset)));
    };
    side(1, 0, -area.left());
    side(-1, 0, area.right());
    side(0, 1, -area.top());
    side(0, -1, area.bottom());
    return hull;
}

// The nearest or farthest depth of a shape within `area`. Only a large shape is worth clipping to the area first.
float FaceView::depthIn(const Seen &seen, const QRectF &area, bool farthest) const
{
    const bool aroundLight = m_perspective && seen.nearDepth <= 0;
    if (!aroundLight && seen.area.width() <= area.width() && seen.area.height() <= area.height())
        return farthest ? seen.farDepth : seen.nearDepth;
    Box box;
    for (const QVector3D &corner : cutTo(*seen.shape, area).corners())
        box.include(corner);
    return (farthest ? box.maximum : box.minimum).z();
}

double FaceView::reachOver(float nearDepth, float farDepth) const
{
    if (!(farDepth > nearDepth))
        return 0;
    // Away from the face's axis, the same angle covers more of the face.
    const double slant = 1 + m_limits.right() * m_limits.right();
    return m_perspective ? std::min(1.0, m_reachPerGap * slant * (1 - std::max(nearDepth, 0.F) / farDepth))
                         : m_reachPerGap * (farDepth - nearDepth);
}

std::vector<FaceView::Seen> FaceView::castersIn(const QRectF &area, float farDepth) const
{
    std::vector<Seen> found;
    for (Seen caster : m_casters) {
        if (!caster.area.intersects(area) || caster.nearDepth > farDepth)
            continue;
        caster.nearDepth = depthIn(caster, area, false);
        if (caster.nearDepth <= farDepth)
            found.push_back(caster);
    }
    return found;
}

double FaceView::reachInto(const Need &need) const
{
    if (m_reachPerGap <= 0)
        return 0;
    float nearest = need.farDepth;
    // The penumbra of a caster beside the area can reach into the area too.
    const QRectF around = grown(need.area, m_reachPerGap * std::max(need.area.width(), need.area.height()) / 2);
    for (const Seen &caster : castersIn(around, need.farDepth))
        nearest = std::min(nearest, caster.nearDepth);
    return reachOver(nearest, need.farDepth);
}

QRectF FaceView::withPenumbra(const Need &need) const
{
    return grown(need.area, reachInto(need)) & m_shading;
}

FaceView::Need FaceView::widened(Need need, QSizeF margin) const
{
    need.area |=
        need.area.adjusted(-margin.width(), -margin.height(), margin.width(), margin.height()) & m_shading & m_limits;
    for (const Seen &receiver : m_receivers) {
        if (receiver.area.intersects(need.area))
            need.farDepth = std::max(need.farDepth, depthIn(receiver, need.area, true));
    }
    return need;
}

void FaceView::addReceiver(const Seen &receiver)
{
    const Shape &shape = *receiver.shape;
    const QRectF area = m_shading & m_limits;
    const float distance = m_camera.depthOf(shape.inScene.centre());
    const float size = shape.inScene.size().length();
    const float scale = m_camera.scaleAt(shape.inScene.centre() + m_camera.pose.column(2).toVector3D() * size / 2);
    const bool isFlat = !flatNormal(shape.box, shape.part->transform).isNull();
    const bool small = scale > 0 && scale * size < float(m_camera.size.height()) / (isFlat ? 8.F : 1.5F);
    if (small && (!m_perspective || receiver.nearDepth > 0)) {
        const double pixel = 1 / scale / (m_perspective ? receiver.farDepth : 1);
        m_needs[bandAt(distance - size / 2)].include({receiver.area & area, {pixel, pixel}, receiver.farDepth});
        m_shaded.push_back(&shape);
        return;
    }

    Hull hull = cutTo(shape, area);
    for (const QVector4D &side : m_cameraSides)
        hull.cut(side);
    Box depths;
    for (const QVector3D &corner : hull.corners())
        depths.include(-m_toCamera.map(corner));
    if (depths.isEmpty())
        return;
    m_shaded.push_back(&shape);
    // The camera may be inside the bounding box of a room or a terrain, but is seldom right at the surface.
    const int first = bandAt(std::max(depths.minimum.z(), shape.convex ? 0 : size / 100));
    const int last = std::max(first, bandAt(depths.maximum.z()));
    for (int band = first; band <= last; ++band) {
        Hull slice = hull;
        if (band > first)
            slice.cut(-m_toCamera.row(2) - QVector4D(0, 0, 0, std::exp2(float(band))));
        if (band < last)
            slice.cut(m_toCamera.row(2) + QVector4D(0, 0, 0, std::exp2(float(band + 1))));
        if (Need need = needOf(shape, slice.corners()); !(need.area &= area).isEmpty())
            m_needs[band].include(need);
    }
}

FaceView::Need FaceView::needOf(const Shape &shape, const std::vector<QVector3D> &corners) const
{
    const QVector3D normal = flatNormal(shape.box, m_fromScene * shape.part->transform);
    const float nearest = shape.convex ? 0 : shape.inScene.size().length() / 100;
    const bool foreshortens = m_toTexels.row(3).toVector3D().lengthSquared() > 0;
    const float focalLength = std::abs(m_camera.projection(1, 1)) * float(m_camera.size.height()) / 2;
    Need need;
    Box across;
    for (const QVector3D &corner : corners) {
        const float divisor = m_perspective ? corner.z() : 1;
        const QVector4D seen = m_toTexels * QVector4D(corner, 1);
        if (!(divisor > 0) || !(seen.w() > 0))
            continue;
        across.include(corner / divisor);
        need.farDepth = std::max(need.farDepth, corner.z());
        const float scale = focalLength / (foreshortens ? std::max(seen.w(), nearest) : seen.w());

        // Light at a grazing angle stretches each texel over the receiver (projective aliasing).
        const QVector3D ray = m_perspective ? corner / divisor : QVector3D(0, 0, 1);
        const auto pixelAlong = [&](const QVector3D &axis) {
            const float facing = std::copysign(std::max(std::abs(QVector3D::dotProduct(normal, ray)), 1e-3F),
                                               QVector3D::dotProduct(normal, ray));
            const QVector4D step = m_toTexels * QVector4D(axis - ray * QVector3D::dotProduct(normal, axis) / facing, 0);
            const float length = (step.toVector2D() - seen.toVector2D() * step.w() / seen.w()).length() / seen.w();
            return 1.0 / divisor / (normal.isNull() ? scale : std::clamp(length, scale, 6 * scale));
        };
        need.pixel = need.pixel.boundedTo({pixelAlong({1, 0, 0}), pixelAlong({0, 1, 0})});
    }
    // If the light is inside the box, the projected corners do not bound the area.
    const bool aroundLight = m_perspective && std::any_of(corners.begin(), corners.end(), [&](const QVector3D &corner) {
                                 return corner.z() <= 1e-4F * need.farDepth;
                             });
    need.area = aroundLight && !across.isEmpty() ? m_limits : rectOf(across);
    return need;
}

// Only a directional light's map is split into cascades, and only for a perspective camera.
int FaceView::bandAt(float cameraDepth) const
{
    const bool splits = !m_perspective && m_camera.projection(3, 2) != 0;
    return splits ? int(std::floor(std::log2(std::clamp(cameraDepth, 1e-9F, 1e12F)))) : 0;
}

} // namespace Shadows3D
