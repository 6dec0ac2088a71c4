#pragma once

#include "core/beam.h"
#include "scene/scenecontent.h"

namespace Shadows3D {

// A light's view, fitted to some casters. In the light's space, x and y run across the light and z along it.
// The "window" is what the view shows of x and y; with a point or spot light, of x / z and y / z.
struct LightFrame
{
    // The width of a penumbra: `softness` times the gap between a caster and its receiver, which is at least
    // `leastGap`.
    struct Penumbra
    {
        float softness = 0;
        float leastGap = 0;

        // A Gaussian edge takes 2.563 σ from 10 % to 90 %.
        [[nodiscard]] float sigmaPerGap() const { return softness / 2.563F; }
    };

    LightFrame() = default;
    // `bounds` are the casters', in the scene.
    LightFrame(const Object3D *light, const SceneContent &casters, const Box &bounds, const CameraState &camera,
               Penumbra penumbra);

    [[nodiscard]] bool isEmpty() const { return size.isEmpty(); }
    // From the light's space to clip space.
    [[nodiscard]] QMatrix4x4 projection() const;
    // The most that the penumbra's σ can be, in texels, within a convex shape in the light's space.
    [[nodiscard]] float widestSigma(const QList<QVector3D> &corners, Penumbra penumbra) const;

    bool perspective = false;
    // The light is so close that some of the casters are beside it or behind it.
    bool inside = false;
    QMatrix4x4 fromScene;
    float nearDepth = 0;
    float farDepth = 1;
    QRectF window;
    double texel = 1; // its width in the window
    QSize size; // in texels
    // All that the casters can shade.
    Beam beam;
    // A spot light's direction and the cosine of its edge, and the cosine within which it is full.
    QVector4D cone{0, 0, 0, -2};
    float coneInner = -1;

private:
    void aim(const Object3D *light, const Box &bounds);
    void fitWindow(const QRectF &seen, double ratio);
    void fitBeam(const QRectF &seen, float softness);
};

} // namespace Shadows3D
