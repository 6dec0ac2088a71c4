#pragma once

#include <QMatrix4x4>
#include <QRect>

// All lengths in this file are texels of the user's view: device pixels, x to the right and y down.
namespace Shadows3D {

// The size of the texture that Qt gives an item of this logical size.
QSize textureSize(QSizeF logical, double ratio);

// The longest texture side to ask for: enough for the view and a wide border, but at most `deviceLimit`.
int textureLimit(QSize view, int deviceLimit);

struct Grid
{
    QSize size;
    double ratio = 1; // texels per logical pixel
    int limit = 2048; // the view's textureLimit()
};

// The resolution to draw an item's picture at: how large a px at `point` is after `transform`, divided by `ratio`. It
// is rounded up to a power of √2, so that a zoom seldom allocates.
double steppedScale(const QTransform &transform, QPointF point, double ratio);

// Maps clip space to texels.
QMatrix4x4 viewportTransform(QSize view);

// The off-axis projection that shows only `area` of the view.
QMatrix4x4 croppedProjection(const QMatrix4x4 &projection, QSize view, const QRectF &area);

// Returns a crop that covers `needed`, with a size that textureSize() can give, in multiples of `step` logical pixels.
// The crop keeps the position and the size of `current` where possible, so that motion seldom allocates. If `needed`
// exceeds the texture limit, the part nearest to the view's centre is kept.
QRect fittedCrop(const QRect &current, const QRect &needed, const Grid &view, int step = 8);

// Like fittedCrop(), but within the view and with room for `needed` to move, for a texture that is redrawn when moved.
// At a pixel ratio in quarters the sides are multiples of 4 texels, to which Qt 6.4 rounds a depth texture up.
QRect steadyCrop(const QRect &current, const QRectF &needed, const Grid &view);

// Returns a crop of `needed` and the whole view, centred on the view: Qt's picking is wrong for an off-axis camera.
QRect centredCrop(const QRect &needed, const Grid &view);

} // namespace Shadows3D
