#pragma once

#include "core/texelgrid.h"

namespace Shadows3D {

// The texels in which the shadow or the backdrop of a 2D item is filtered. An ItemWatch keeps them up to date.
class ItemGrid : public Shadows3D::TexelGrid
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    using TexelGrid::TexelGrid;

    [[nodiscard]] QRectF whole() const override { return m_whole; }
    [[nodiscard]] double ratio() const override { return m_ratio; }
    [[nodiscard]] QSizeF densities() const override { return {m_density, m_density}; }
    [[nodiscard]] int textureLimit() const override { return m_textureLimit; }

    void set(const QRectF &whole, double ratio, double density, int textureLimit)
    {
        if (std::tie(whole, ratio, density, textureLimit) == std::tie(m_whole, m_ratio, m_density, m_textureLimit))
            return;
        std::tie(m_whole, m_ratio, m_density, m_textureLimit) = std::tie(whole, ratio, density, textureLimit);
        emit resized();
    }

private:
    QRectF m_whole;
    double m_ratio = 1;
    double m_density = 1;
    int m_textureLimit = 2048;
};

} // namespace Shadows3D
