#pragma once

#include <QMatrix4x4>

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
    // The user's camera, and what it sees.
    struct Original
    {
        QMatrix4x4 projection;
        QSize size;
        float bias = 1;
        bool orthographic = false;
        float distance = 1; // to the nearest content, if it is orthographic
        bool noticesRoll = false;
    };

    DetailMatch() = default;
    // `centred` tells that the camera is of the user's own kind.
    DetailMatch(const Original &original, const QRectF &area, bool centred);

    // Goes after the camera's pose, and after its projection.
    QMatrix4x4 roll;
    float bias = 0;
};

} // namespace Shadows3D
