#pragma once

#include "inscene/casterset.h"

namespace Shadows3D {

// The depth of a screen shadow in the scene. At each texel, the shadow lies on the nearest of four planes. Two planes
// touch the casters from behind: one faces the camera, and one lies along a flat caster. The other two are the faces of
// nearby walls, which would otherwise hide the shadow.
struct DropDepth
{
    // `painted` is the area of the shadow, which must not be empty. With `inFront`, the shadow lies before its casters.
    DropDepth(const CasterSet &casters, const QRectF &painted, bool inFront);

    // Each column times (x, y, 0, 1) is a plane's depth at a texel, in clip space.
    QMatrix4x4 planes;
    // In clip space: the casters' greatest depth, and the change of depth over one texel's width at their centre.
    QVector2D depths;
    // True if the casters' bounding boxes are unknown, or reach into something close behind. The planes may then cut
    // through the boxes, and a view of the casters' depth must keep each pixel of the shadow behind them.
    bool needsCastersDepth = false;
    PaintOrder order;
};

} // namespace Shadows3D
