#pragma once

#include <QRectF>
#include <QVector4D>

namespace Shadows3D {

// An empty rectangle stays empty.
inline QRectF grown(const QRectF &area, double margin)
{
    return area.isEmpty() ? QRectF() : area.adjusted(-margin, -margin, margin, margin);
}

// Packs a rectangle for a shader uniform: x, y, width and height.
inline QVector4D toVector(const QRectF &area)
{
    return {float(area.x()), float(area.y()), float(area.width()), float(area.height())};
}

} // namespace Shadows3D
