#include "atlas/atlas.h"

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

// The empty texels between two cells, for shaders that read just past a cell's edge.
constexpr int gap = 2;

} // namespace

int Atlas::add(const QRectF &span, QSizeF texel)
{
    const auto count = [](double length, double each) { return std::max(1, int(std::ceil(length / each - 1e-3))); };
    const QSize size(count(span.width(), texel.width()), count(span.height(), texel.height()));
    m_cells.append(
        {{span.topLeft(), QSizeF(size.width() * texel.width(), size.height() * texel.height())}, texel, {{}, size}});
    return int(m_cells.size()) - 1;
}

// Places the cells on shelves of this width, tallest first, and returns the height that they take.
int Atlas::shelve(int width)
{
    std::vector<Cell *> sorted;
    for (Cell &cell : m_cells)
        sorted.push_back(&cell);
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](auto *a, auto *b) { return a->place.height() > b->place.height(); });
    QPoint next(gap, gap);
    int bottom = gap;
    for (Cell *cell : sorted) {
        if (next.x() + cell->place.width() + gap > width)
            next = {gap, bottom};
        cell->place.moveTopLeft(next);
        next.rx() += cell->place.width() + gap;
        bottom = std::max(bottom, next.y() + cell->place.height() + gap);
    }
    return bottom;
}

void Atlas::pack(const TexelGrid &grid)
{
    double area = 0;
    int widest = 0;
    for (const Cell &cell : std::as_const(m_cells)) {
        area += double(cell.place.width() + gap) * (cell.place.height() + gap);
        widest = std::max(widest, cell.place.width() + 2 * gap);
    }
    constexpr int patience = 300;
    m_roomyPacks = 3 * area + 4096 < double(m_size.width()) * m_size.height() ? m_roomyPacks + 1 : 0;
    if (m_roomyPacks > patience)
        m_logicalSize = {0, 0};

    // A side that is too short grows with an eighth to spare.
    const auto fit = [&](int &logical, double needed) {
        const int longest = int(grid.textureLimit() / grid.ratio());
        if (logical * grid.ratio() < needed || logical > longest)
            logical = std::min(8 * int(std::ceil(1.125 * needed / grid.ratio() / 8)), longest);
        return int(std::round(logical * grid.ratio()));
    };
    int width = fit(m_logicalSize.rwidth(), std::max<double>(widest, 0.9 * std::sqrt(area)));
    int height = shelve(width);
    if (height > grid.textureLimit() - 2 * gap) {
        width = fit(m_logicalSize.rwidth(), grid.textureLimit());
        height = shelve(width);
    }
    m_size = {width, fit(m_logicalSize.rheight(), height)};
}

void Atlas::setTexture(QQuickItem *texture, bool flipped)
{
    m_texture = texture;
    m_flipped = flipped;
}

QVector4D Atlas::map(int index) const
{
    const Cell &own = cell(index);
    const double x = 1 / (own.texel.width() * m_size.width());
    const double y = 1 / (own.texel.height() * m_size.height());
    const double left = double(own.place.x()) / m_size.width() - own.span.x() * x;
    const double top = double(own.place.y()) / m_size.height() - own.span.y() * y;
    return {float(x), float(m_flipped ? -y : y), float(left), float(m_flipped ? 1 - top : top)};
}

QVector4D Atlas::bounds(int index) const
{
    const QRect &place = cell(index).place;
    const int top = m_flipped ? m_size.height() - place.y() - place.height() : place.y();
    const QVector2D size(float(m_size.width()), float(m_size.height()));
    const QVector2D first = QVector2D(float(place.x()) + 0.5F, float(top) + 0.5F) / size;
    const QVector2D last = first + QVector2D(float(place.width() - 1), float(place.height() - 1)) / size;
    return {first.x(), first.y(), last.x(), last.y()};
}

bool AtlasBudget::take(const QList<QSizeF> &sizes)
{
    double area = m_area;
    QSizeF largest = m_largest;
    for (const QSizeF &size : sizes) {
        const QSizeF padded = size + QSizeF(4 * gap, 4 * gap);
        area += padded.width() * padded.height();
        largest = largest.expandedTo(padded);
    }
    // Every shelf but the first is at least as full as the widest cell leaves it, or in pairs half full.
    const double filled = std::max(m_limit - largest.width(), m_limit / 2);
    if (!(largest.width() <= m_limit && largest.height() + area / filled <= m_limit))
        return false;
    m_area = area;
    m_largest = largest;
    return true;
}

} // namespace Shadows3D
