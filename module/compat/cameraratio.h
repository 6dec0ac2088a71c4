#pragma once

#include "core/frameclock.h"
#include "core/objects.h"

namespace Shadows3D {

// From 6.5 to 6.6.0, Qt works out an OrthographicCamera's projection before it gives the camera the device pixel ratio,
// and then keeps that projection, so the background and the layers are drawn at different sizes. This class changes the
// camera's `levelOfDetailBias` very slightly for one frame, which makes Qt recompute the projection.
class CameraRatioRepair
{
public:
    // To be called while each frame is prepared, with the camera that the user's view draws with.
    void follow(Object3D *camera, double pixelRatio, FrameClock &clock);

private:
    QPointer<Object3D> m_camera;
    double m_ratio = 1;
    NextFrameTask m_nudge;

    QPointer<Object3D> m_nudged;
    float m_bias = 1;
    NextFrameTask m_restore;
};

} // namespace Shadows3D
