#include "layers/lightframe.h"

#include <algorithm>

namespace Shadows3D {

LightFrame::LightFrame(const Object3D *light, const SceneContent &casters, const Extent::Filter &casts,
                       const Box &bounds, const CameraState &camera, float sigmaPerGap, float leastGap)
    : LightSpace(light, bounds)
{
    const QMatrix4x4 toWindow =
        perspective ? QMatrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0) * fromScene : fromScene;
    const Box along = casters.boundsIn(fromScene, camera, casts);
    const Box across = perspective ? casters.boundsIn(toWindow, camera, casts) : along;
    inside = perspective && !along.isEmpty() && along.minimum.z() <= 0;
    if (across.isEmpty())
        return;

    const float slack = std::max({bounds.size().length() / 200, 1e-6F * std::abs(along.maximum.z()), 1e-9F});
    farDepth = along.maximum.z() + slack;
    nearDepth = perspective ? std::max(along.minimum.z() - slack, farDepth / 500) : along.minimum.z() - slack;
    QRectF seen = across.rect().adjusted(0, 0, 1e-9, 1e-9);
    if (perspective)
        seen &= QRectF(-4, -4, 8, 8);

    // A texel is about as wide as a texel on screen, or up to twice as wide if the whole shadow is soft. Its size
    // changes in steps, so that the shadow's edge does not shimmer.
    const double longest = std::max({seen.width(), seen.height(), 1e-9});
    const double onScreen =
        1.0 / camera.scaleAt(bounds.centre()) / (perspective ? std::abs(nearDepth + farDepth) / 2 : 1);
    const double gap = perspective ? 1 / (1 + std::abs(farDepth) / leastGap) : leastGap;
    const double sigma = sigmaPerGap > 0 ? sigmaPerGap * gap : 0;
    const double wanted = std::max(onScreen, std::min(sigma / 2, 2 * onScreen));
    const QRectF shape = casters.isUnbounded() ? casters.shapeIn(toWindow, camera, casts).rect() : QRectF();
    const double coarsest = (shape.isNull() ? longest : std::max({shape.width(), shape.height(), longest / 8})) / 128;
    texel = std::exp2(std::round(2 * std::log2(std::max(std::min(coarsest, wanted), longest / 1600))) / 2);

    fitWindow(seen, camera.ratio);
    fitBeam(seen, sigmaPerGap);
}

// The window's origin snaps to a coarse grid, so that the mip levels do not shift under casters that stand still.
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

void LightFrame::fitBeam(const QRectF &seen, float sigmaPerGap)
{
    const double slant =
        perspective ? std::hypot(1, std::max(-seen.left(), seen.right()), std::max(-seen.top(), seen.bottom())) : 1;
    const QRectF padded = seen + (QMarginsF() + 2 * texel);
    const QMarginsF penumbraPerUnit = QMarginsF() + 3.33 * sigmaPerGap * slant; // a Gaussian is invisible past 3.33 σ
    if (perspective)
        beam = {nearDepth, {padded.topLeft() * nearDepth, padded.size() * nearDepth}, padded + penumbraPerUnit};
    else
        beam = {nearDepth, padded, QRectF() + penumbraPerUnit};
}

float LightFrame::widestSigma(const QList<QVector3D> &corners, float sigmaPerGap) const
{
    float gap = 0;
    float slant = 1;
    for (const QVector3D &corner : corners) {
        const float divisor = perspective ? std::max(corner.z(), nearDepth) : 1;
        gap = std::max(gap, (corner.z() - nearDepth) / divisor);
        slant = perspective ? std::max(slant, corner.length() / divisor) : 1;
    }
    return sigmaPerGap * gap * slant / float(texel);
}

} // namespace Shadows3D
