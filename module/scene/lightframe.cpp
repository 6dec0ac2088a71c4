#include "scene/lightframe.h"

#include "core/nodes.h"

#include <QtMath>

#include <algorithm>

namespace Shadows3D {

LightFrame::LightFrame(const Object3D *light, const SceneContent &casters, const Box &bounds, const CameraState &camera,
                       Penumbra penumbra)
    : perspective(!light->inherits("QQuick3DDirectionalLight"))
{
    aim(light, bounds);
    const QMatrix4x4 toWindow =
        perspective ? QMatrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0) * fromScene : fromScene;
    const Box along = casters.boundsIn(fromScene, camera);
    const Box across = perspective ? casters.boundsIn(toWindow, camera) : along;
    inside = perspective && !along.isEmpty() && along.minimum.z() <= 0;
    if (across.isEmpty())
        return;

    const float slack = std::max({bounds.size().length() / 200, 1e-6F * std::abs(along.maximum.z()), 1e-9F});
    farDepth = along.maximum.z() + slack;
    nearDepth = perspective ? std::max(along.minimum.z() - slack, farDepth / 500) : along.minimum.z() - slack;
    QRectF seen = across.rect().adjusted(0, 0, 1e-9, 1e-9);
    if (perspective)
        seen &= QRectF(-4, -4, 8, 8);

    // A texel is about as wide as one on screen, or up to two where all of the shadow is soft. It changes in steps, so
    // that the edge is calm.
    const double longest = std::max({seen.width(), seen.height(), 1e-9});
    const double onScreen =
        1.0 / camera.scaleAt(bounds.centre()) / (perspective ? std::abs(nearDepth + farDepth) / 2 : 1);
    const double gap = perspective ? 1 / (1 + std::abs(farDepth) / penumbra.leastGap) : penumbra.leastGap;
    const double sigma = penumbra.softness > 0 ? penumbra.sigmaPerGap() * gap : 0;
    const double wanted = std::max(onScreen, std::min(sigma / 2, 2 * onScreen));
    const QRectF shape = casters.isUnbounded() ? casters.shapeIn(toWindow, camera).rect() : QRectF();
    const double coarsest = (shape.isNull() ? longest : std::max({shape.width(), shape.height(), longest / 8})) / 128;
    texel = std::exp2(std::round(2 * std::log2(std::max(std::min(coarsest, wanted), longest / 1600))) / 2);

    fitWindow(seen, camera.ratio);
    fitBeam(seen, penumbra.softness);
}

void LightFrame::aim(const Object3D *light, const Box &bounds)
{
    // Qt aims a light as it would a normal.
    const QMatrix4x4 pose = sceneTransform(light);
    const QMatrix4x4 inverse = pose.inverted();
    const auto axis = [&](int index) { return inverse.row(index).toVector3D().normalized(); };
    const QVector3D forward = -axis(2);

    const QVector3D origin = perspective ? pose.column(3).toVector3D() : QVector3D();
    const QVector3D toCasters = bounds.centre() - origin;
    const QVector3D z =
        perspective && toCasters.length() > 1e-6F * bounds.size().length() ? toCasters.normalized() : forward;
    // The axes must turn smoothly, or the edge would jump.
    const QVector3D side = QVector3D::crossProduct(z, axis(1));
    const QVector3D x = (side.length() > 0.05F ? side : axis(0) - z * QVector3D::dotProduct(z, axis(0))).normalized();
    const std::array axes{x, QVector3D::crossProduct(x, z), z};
    for (int row = 0; row < 3; ++row)
        fromScene.setRow(row, {axes.at(row), -QVector3D::dotProduct(axes.at(row), origin)});

    if (light->inherits("QQuick3DSpotLight")) {
        const auto cosine = [](float angle) { return std::cos(qDegreesToRadians(angle) / 2); };
        cone = {fromScene.mapVector(forward), cosine(std::min(read<float>(light, "coneAngle"), 180.F))};
        coneInner = std::max(cone.w() + 1e-4F, cosine(read<float>(light, "innerConeAngle")));
    }
}

// The origin keeps to a coarse grid, so that the mip levels do not shift under what stands still.
void LightFrame::fitWindow(const QRectF &seen, double ratio)
{
    const double grain = 32 * ratio;
    const auto texels = [&](double length) {
        return int(std::lround(std::ceil((length / texel + 24) / grain) * grain));
    };
    const auto onGrid = [&](double start) { return std::floor(start / texel / 16 - 0.25) * 16 * texel; };
    size = {texels(seen.width()), texels(seen.height())};
    window = {onGrid(seen.x()), onGrid(seen.y()), size.width() * texel, size.height() * texel};
}

void LightFrame::fitBeam(const QRectF &seen, float softness)
{
    const double slant =
        perspective ? std::hypot(1, std::max(-seen.left(), seen.right()), std::max(-seen.top(), seen.bottom())) : 1;
    const QRectF padded = seen + (QMarginsF() + 2 * texel);
    const QMarginsF penumbraPerUnit = QMarginsF() + 1.3 * softness * slant;
    if (perspective)
        beam = {nearDepth, {padded.topLeft() * nearDepth, padded.size() * nearDepth}, padded + penumbraPerUnit};
    else
        beam = {nearDepth, padded, QRectF() + penumbraPerUnit};
}

float LightFrame::widestSigma(const QList<QVector3D> &corners, Penumbra penumbra) const
{
    float gap = 0;
    float slant = 1;
    for (const QVector3D &corner : corners) {
        const float divisor = perspective ? std::max(corner.z(), nearDepth) : 1;
        gap = std::max(gap, (corner.z() - nearDepth) / divisor);
        slant = perspective ? std::max(slant, corner.length() / divisor) : 1;
    }
    return penumbra.sigmaPerGap() * gap * slant / float(texel);
}

QMatrix4x4 LightFrame::projection() const
{
    const auto x = float(2 / window.width());
    const auto y = float(2 / window.height());
    const float z = 1 / std::max(farDepth - nearDepth, 1e-9F);
    const auto left = float(-1 - 2 * window.x() / window.width());
    const auto bottom = float(-1 - 2 * window.y() / window.height());
    const float middle = (farDepth + nearDepth) * z;
    if (perspective)
        return {x, 0, left, 0, 0, y, bottom, 0, 0, 0, middle, -2 * farDepth * nearDepth * z, 0, 0, 1, 0};
    return {x, 0, 0, left, 0, y, 0, bottom, 0, 0, 2 * z, -middle, 0, 0, 0, 1};
}

} // namespace Shadows3D
