#pragma once

#include "atlas/atlasview.h"
#include "inscene/footprint.h"

namespace Shadows3D {

// The cell of a Footprint in an atlas. Its coordinates are texels, with x along the footprint's x, and y against its z.
struct ContactCell
{
    // `leastTexel` is in scene units.
    ContactCell(const Footprint &footprint, float leastTexel, AtlasView &view);

    // Whether this cell shows what `wanted` would, to within a fiftieth of a texel. Of the two cells, only `wanted` has
    // its pointers followed, so this one may be from an earlier frame.
    [[nodiscard]] bool serves(const ContactCell &wanted) const;
    // Takes over the numbers of a cell that serves this one, so that rounding errors change nothing in the atlas.
    void copyNumbers(const ContactCell &earlier);

    // The σ of a band's blur, and the area that all four cover.
    [[nodiscard]] float sigmaOf(int band) const { return sigma * (1 + 10 * bands[band]); }
    [[nodiscard]] QRectF spread() const;

    // The heights of the four bands, as shares of the reach.
    static constexpr QVector4D bands{0, 0.15F, 0.45F, 1};

    float texel; // in scene units
    float sigma; // of the blur at the ground
    QVector2D heights; // at depths 0 and 1, as shares of the reach
    QRectF needed; // the casters and a transparent rim
    QRectF span; // the same in whole texels
    std::vector<AtlasView::Caster> casters;
};

} // namespace Shadows3D
