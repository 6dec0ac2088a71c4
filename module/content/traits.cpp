#include "content/traits.h"

#include "content/materials.h"
#include "core/nodes.h"

namespace Shadows3D {
namespace {

bool isFaded(const Object3D *node)
{
    return node && isNode(node) && (NodeProperty::opacity.read(node) < 1 || isFaded(node->parentItem()));
}

Traits traitsOfModel(Object3D *model, bool faded, QHash<const QObject *, Solidity> &known)
{
    const bool receives = read<bool>(model, "receivesShadows") && !isPointsOrLines(model);
    faded = faded || hasTranslucentInstances(model);

    Traits traits;
    for (QObject *material : readList(model, "materials")) {
        if (!known.contains(material))
            known.insert(material, solidityOf(material));
        const Solidity solidity = known.value(material);
        if (solidity == Solidity::Invisible)
            continue;
        const bool opaque = !faded && solidity != Solidity::Translucent;
        (opaque ? traits.opaque : traits.translucent) = true;
        if (opaque && receives) {
            if (solidity == Solidity::Custom)
                traits.receivesByDepth = true;
            else if (isToon(material))
                traits.toons.append(material);
            else
                traits.receivesPaint = true;
        }
        traits.open = traits.open || (solidity >= Solidity::Custom && reshapes(material));
    }
    const auto source = read<QUrl>(model, "source");
    traits.castsOpaque = traits.opaque && read<bool>(model, "castsShadows");
    traits.castsTranslucent = traits.translucent && read<bool>(model, "castsShadows");
    traits.open = traits.open || (!readObject(model, "geometry") && !readList(model, "morphTargets").isEmpty());
    traits.convex = source.path().isEmpty() && source.hasFragment() && !readObject(model, "instancing") && !traits.open;
    return traits;
}

} // namespace

QList<Traits> readTraits(const Inventory &inventory)
{
    QList<Traits> all;
    QList<bool> faded;
    QHash<const QObject *, Solidity> known;
    for (const Inventory::Entry &entry : inventory.entries()) {
        const bool inherited =
            entry.parent < 0 ? entry.node && isFaded(entry.node->parentItem()) : faded.at(entry.parent);
        faded.append(inherited || (entry.node && NodeProperty::opacity.read(entry.node) < 1));
        Traits traits;
        if (entry.node && entry.kind == Inventory::Model)
            traits = traitsOfModel(entry.node, faded.last(), known);
        else if (entry.kind == Inventory::Item2D)
            traits.translucent = traits.castsTranslucent = true;
        all.append(traits);
    }
    return all;
}

} // namespace Shadows3D
