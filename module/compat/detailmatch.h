#pragma once

#include <QMatrix4x4>
#include <QObject>

namespace Shadows3D {

// Whether the running Qt has mesh levels of detail, which came in 6.5.
bool hasLevelsOfDetail();
// Only a mesh file can have them, and Qt does not tell whether it does.
bool mayHaveLevelsOfDetail(const QObject *model);

// The bias and the roll that make a cropped camera choose the same levels of detail as the user's camera.
//
// Qt takes the x of the near plane's right edge for half the plane's width. The bias corrects that for an off-axis
// camera. No bias can correct a negative x, so a camera that looks left of the axis is rolled upside down, and its
// projection rolls the picture back. If the content depends on the view's axes, the finest level is drawn instead.
struct DetailMatch
{
    // The user's camera, and what it sees.
    struct Original
    {
        QMatrix4x4 projection;
        QSize size;
        float bias = 1;
        bool orthographic = false;
        float distance = 1; // to the nearest content, for an orthographic camera
        bool usesViewAxes = false; // whether the content depends on the view's axes
    };

    DetailMatch() = default;
    // `centred` means that the proxy camera is not off-axis, and so has the same type as the user's camera.
    DetailMatch(const Original &original, const QRectF &area, bool centred);

    // Multiply both the camera's pose and its projection by this matrix, on the right.
    QMatrix4x4 roll;
    float bias = 0;
};

} // namespace Shadows3D
