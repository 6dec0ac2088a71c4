#pragma once

#include "core/box.h"
#include "core/objects.h"

#include <QMatrix4x4>

namespace Shadows3D {

// A light's view space, in which x and y run across the light and z along it. A point or spot light has six such
// spaces, one for each face of a cube map; effects/shadowmap/place.glsl orients the faces in the same way.
struct LightSpace
{
    LightSpace() = default;
    // A point or spot light's z axis is aimed at `target`, a box in the scene, unless that is empty.
    explicit LightSpace(const Object3D *light, const Box &target = {});

    [[nodiscard]] int faceCount() const;
    // From the scene to the space of a cube face.
    [[nodiscard]] QMatrix4x4 toFace(int face) const;

    bool perspective = false;
    QMatrix4x4 fromScene;
    QVector3D origin; // a point or spot light's position in the scene
    // A spot light's direction in this space, and the cosines of half its outer and inner cone angles.
    QVector3D coneAxis;
    float coneOuter = -2;
    float coneInner = -1;
};

// From a light's space to clip space. `window` is the range of x and y, or with perspective of x / z and y / z.
QMatrix4x4 lightProjection(bool perspective, const QRectF &window, float nearDepth, float farDepth);

} // namespace Shadows3D
