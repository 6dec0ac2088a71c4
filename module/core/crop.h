#pragma once

#include <QMatrix4x4>
#include <QRect>

// All lengths here are texels of the user's view: device pixels, x to the right and y down.
namespace Shadows3D {

// The size of the texture that Qt gives an item of this logical size.
QSize textureSize(QSizeF logical, double ratio);

// The longest texture to ask for: enough for the view and a wide border, if the device has that much.
int textureLimit(QSize view, int deviceLimit);

// The texels of a view.
struct Grid
{
    QSize size;
    double ratio = 1; // to a logical pixel
    int limit = 2048; // its textureLimit()
};

// From clip space to texels.
QMatrix4x4 viewportTransform(QSize view);

// The projection that shows only `area` of what `projection` shows in the whole view.
QMatrix4x4 croppedProjection(const QMatrix4x4 &projection, QSize view, const QRectF &area);

// A texture's place that covers `needed` and whose size textureSize() can reach. It stays `current` while that serves,
// and keeps its size while it can, so that motion seldom allocates. Past the limit, the part at the view is kept.
// Its size is a multiple of `step` logical pixels.
QRect fittedCrop(const QRect &current, const QRect &needed, const Grid &view, int step = 8);

// The same within the view, with room for `needed` to move: for a texture that is drawn again if its place changes.
// At a pixel ratio in quarters its sides are multiples of 4 texels, since Qt 6.4 rounds a depth texture up to those.
QRect steadyCrop(const QRect &current, const QRectF &needed, const Grid &view);

// The same, but with the whole view in its middle: Qt's own picking is only right for a camera that is not off-axis.
QRect centredCrop(const QRect &needed, const Grid &view);

} // namespace Shadows3D
