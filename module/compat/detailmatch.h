#pragma once

#include "scene/camerastate.h"
#include "scene/scenecontent.h"

namespace Shadows3D {

// From Qt 6.5.
bool hasLevelsOfDetail();

// What makes a camera that sees one area of the view choose the levels of detail that the user's camera does.
//
// Qt measures a pixel by the right edge of the near plane, which it takes for the half width. Off the axis that is
// wrong, and the bias makes up for it. Left of the axis it is negative, which no bias can mend: so the camera is rolled
// upside down, and its projection rolls the picture back. Where something would notice that, the finest level is drawn.
struct DetailMatch
{
    // `centred` tells that the camera is of the user's own kind.
    DetailMatch(const CameraState &lens, const QRectF &area, bool centred, const SceneContent *sceneContent);

    // Goes after the camera's pose, and after its projection.
    QMatrix4x4 roll;
    float bias = 0;
};

} // namespace Shadows3D
