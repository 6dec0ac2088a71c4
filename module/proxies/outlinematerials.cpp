#include "proxies/outlinematerials.h"

#include "compat/models.h"

namespace Shadows3D {

SurfaceMaterials::Key OutlineMaterials::keyFor(const Surface &surface) const
{
    const auto &[model, material, solidity, inherited, aroundEye] = surface;
    const bool faded = inherited.opacity < 1 || hasTranslucentInstances(model);
    const bool known = isKnown(material);
    // Only Qt's depth texture tells the shape that a user's shader makes, and what blends is not in that.
    if (solidity == Solidity::Custom && !faded && !crashesDepthPass(model))
        return {};
    if (solidity == Solidity::Invisible || (!known && reshapes(material)))
        return {blank()};
    const auto cullMode = read<int>(material, "cullMode");
    if (solidity == Solidity::Solid && !faded && !breaksDepthPass(model))
        return {solid(), nullptr, cullMode, isSkinned(model), readObject(model, "instancing") != nullptr};
    return {cutOut(), known && solidity != Solidity::Solid ? material : nullptr, cullMode};
}

} // namespace Shadows3D
