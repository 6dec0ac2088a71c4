#include "render/textureregion.h"

#include <algorithm>

namespace Shadows3D {

TextureRegion::TextureRegion(QObject *parent) : QObject(parent)
{
    connect(this, &TextureRegion::textureChanged, this, &TextureRegion::changed);
}

void TextureRegion::setGrid(TexelGrid *grid)
{
    if (grid == m_grid)
        return;
    if (m_grid)
        m_grid->disconnect(this);
    m_grid = grid;
    // Filters of this region depend on the grid's size and pixel ratio.
    if (grid)
        connect(grid, &TexelGrid::resized, this, &TextureRegion::changed);
    emit textureChanged();
}

void TextureRegion::setTexture(QQuickItem *texture)
{
    if (texture == m_texture)
        return;
    m_texture = texture;
    emit textureChanged();
}

void TextureRegion::setFlipped(bool flipped)
{
    if (!assign(m_flipped, flipped))
        return;
    emit spanChanged();
    emit changed();
}

void TextureRegion::setSpan(const QRectF &span)
{
    if (!assign(m_span, span))
        return;
    emit spanChanged();
    if (!m_area)
        emit areaChanged();
    emit changed();
}

void TextureRegion::setArea(const QRectF &area)
{
    if (!assign(m_area, {area}))
        return;
    emit areaChanged();
    emit changed();
}

QVector4D TextureRegion::map(QPointF origin) const
{
    const double x = 1 / std::max(m_span.width(), 1.0);
    const double y = (m_flipped ? -1 : 1) / std::max(m_span.height(), 1.0);
    const QPointF start = m_span.topLeft() - origin;
    return {float(x), float(y), float(-start.x() * x), float((m_flipped ? 1 : 0) - start.y() * y)};
}

} // namespace Shadows3D
