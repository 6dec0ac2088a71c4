#pragma once

#include "core/texelgrid.h"

#include <QPointer>
#include <QQuickItem>
#include <QVector4D>

namespace Shadows3D {

// The layout of a texture that holds one cell for each of many shadows. A cell keeps the coordinates that its shadow
// would have alone, so the shaders of a single shadow serve it too.
class Atlas
{
public:
    struct Cell
    {
        QRectF span; // in the shadow's own coordinates
        QSizeF texel; // the size of one texel of the atlas, in those coordinates
        QRect place; // in the atlas
    };

    void clear() { m_cells.clear(); }
    // Returns the cell's index. The span is extended to whole texels.
    int add(const QRectF &span, QSizeF texel);
    // Gives the cells their places. The texture seldom changes size, since Qt 6.4 leaks with each new texture.
    void pack(const TexelGrid &grid);
    void setTexture(QQuickItem *texture, bool flipped);

    [[nodiscard]] const QList<Cell> &cells() const { return m_cells; }
    [[nodiscard]] const Cell &cell(int index) const { return m_cells.at(index); }
    [[nodiscard]] QQuickItem *texture() const { return m_texture; }
    [[nodiscard]] QSize size() const { return m_size; }
    // Qt takes a texture's size in logical pixels.
    [[nodiscard]] QSize logicalSize() const { return m_logicalSize; }
    // A position in a cell's span times xy, plus zw, is a texture coordinate.
    [[nodiscard]] QVector4D map(int index) const;
    // The least and the greatest texture coordinates of the middles of a cell's texels.
    [[nodiscard]] QVector4D bounds(int index) const;

private:
    int shelve(int width);

    QList<Cell> m_cells;
    QSize m_logicalSize{0, 0};
    QSize m_size{1, 1};
    int m_roomyPacks = 0; // in a row, with most of the texture unused
    QPointer<QQuickItem> m_texture;
    bool m_flipped = false;
};

// Counts the texels that a frame's cells will need, so that each atlas stays within the size of a texture.
class AtlasBudget
{
public:
    explicit AtlasBudget(const TexelGrid &grid) : m_limit(grid.textureLimit()) { }

    // Returns false, and takes nothing, if cells of these sizes might not fit any more.
    bool take(const QList<QSizeF> &sizes);

private:
    double m_limit;
    double m_area = 0;
    QSizeF m_largest{0, 0};
};

} // namespace Shadows3D
