#include "crowd/contactcell.h"

#include "core/rects.h"

namespace Shadows3D {

ContactCell::ContactCell(const Footprint &footprint, float leastTexel, AtlasView &view)
{
    const Box &box = footprint.bounds;
    const float finest = std::max(
        {footprint.longest / 256, box.size().x() / 1024, box.size().z() / 1024, footprint.sigmaAt(0) / 2, leastTexel});
    texel = std::exp2(std::ceil(2 * std::log2(finest) - 1e-3F) / 2);
    sigma = footprint.sigmaAt(0) / texel;
    const float low = box.minimum.y() - footprint.slack();
    const float high = std::min(box.maximum.y(), footprint.reach) + footprint.slack();
    heights = QVector2D(low, high) / footprint.reach;
    const QRectF covered(QPointF(box.minimum.x(), -box.maximum.z()) / texel,
                         QPointF(box.maximum.x(), -box.minimum.z()) / texel);
    needed = covered.adjusted(-1, -1, 1, 1);
    span = needed.toAlignedRect();

    // The eye looks up from below. It has the cell's texels as its x and y, and depth in clip space against its z.
    const float depth = 2 / std::max(high - low, 1e-9F);
    const QMatrix4x4 toEye(1 / texel, 0, 0, 0, 0, 0, 1 / texel, 0, 0, -depth, 0, 1 + low * depth, 0, 0, 0, 1);
    casters = view.castersOf(footprint.casters.content(), footprint.casters.parts(), toEye * footprint.fromScene);
}

bool ContactCell::serves(const ContactCell &wanted) const
{
    const auto isSame = [](const AtlasView::Caster &own, const AtlasView::Caster &other) {
        if (own.batch != other.batch || own.fade != other.fade)
            return false;
        QMatrix4x4 change = own.toEye - other.toEye;
        change(3, 3) = 1;
        const Box moved = projected(other.part->box, change);
        const Box allowed{{-0.02F, -0.02F, -0.002F}, {0.02F, 0.02F, 0.002F}};
        return allowed.contains(moved.minimum) && allowed.contains(moved.maximum);
    };
    return texel == wanted.texel && std::abs(sigma - wanted.sigma) <= 1e-3F * sigma
        && (heights - wanted.heights).lengthSquared() < 1e-6F && grown(span, 0.02).contains(wanted.needed)
        && std::equal(casters.begin(), casters.end(), wanted.casters.begin(), wanted.casters.end(), isSame);
}

void ContactCell::copyNumbers(const ContactCell &earlier)
{
    sigma = earlier.sigma;
    heights = earlier.heights;
    span = earlier.span;
    for (size_t i = 0; i < casters.size(); ++i)
        casters[i].toEye = earlier.casters[i].toEye;
}

QRectF ContactCell::spread() const
{
    return grown(span, std::ceil(3 * sigmaOf(3) + sigma));
}

} // namespace Shadows3D
