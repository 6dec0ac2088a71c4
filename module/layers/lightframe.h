#pragma once

#include "content/lightspace.h"
#include "content/scenecontent.h"
#include "core/beam.h"

namespace Shadows3D {

// A light's frustum, fitted to the casters of a layer. The `window` is the range of x and y that the frustum covers;
// for a point or spot light, the range of x / z and y / z.
struct LightFrame : LightSpace
{
    LightFrame() = default;
    // `casts` chooses the parts that cast, and `bounds` is their box in the scene. No receiver is nearer to that box
    // than `leastGap`.
    LightFrame(const Object3D *light, const SceneContent &casters, const Extent::Filter &casts, const Box &bounds,
               const CameraState &camera, float sigmaPerGap, float leastGap);

    [[nodiscard]] bool isEmpty() const { return size.isEmpty(); }
    [[nodiscard]] QMatrix4x4 projection() const { return lightProjection(perspective, window, nearDepth, farDepth); }
    // The largest σ of the penumbra, in texels, within a convex shape in the light's space.
    [[nodiscard]] float widestSigma(const QList<QVector3D> &corners, float sigmaPerGap) const;

    // Whether the light is so close that some casters are beside it or behind it.
    bool inside = false;
    float nearDepth = 0;
    float farDepth = 1;
    QRectF window;
    double texel = 1; // the width of a texel in the window
    QSize size; // in texels
    // The volume that the casters can shade.
    Beam beam;

private:
    void fitWindow(const QRectF &seen, double ratio);
    void fitBeam(const QRectF &seen, float sigmaPerGap);
};

} // namespace Shadows3D
