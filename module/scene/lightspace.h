#pragma once

#include "core/objects.h"

#include <QMatrix4x4>

namespace Shadows3D {

// A light's own space, in which x and y run across the light and z along it. Around a point or spot light there are six
// such spaces, one for each face of a cube; effects/scene/shadowmap.glsl turns them in the same way.
struct LightSpace
{
    LightSpace() = default;
    explicit LightSpace(const Object3D *light);

    [[nodiscard]] int faceCount() const;
    // From the scene.
    [[nodiscard]] QMatrix4x4 toFace(int face) const;

    bool perspective = false;
    QMatrix4x4 fromScene;
    QVector3D origin; // of a point or spot light
    // The cosines of a spot light's edge, and of the angle within which it is full.
    float coneOuter = -2;
    float coneInner = -1;
};

} // namespace Shadows3D
