#include "content/traits.h"

#include "content/materials.h"
#include "core/nodes.h"

namespace Shadows3D {
namespace {

bool isFaded(const Object3D *node)
{
    return node && isNode(node) && (NodeProperty::opacity.read(node) < 1 || isFaded(node->parentItem()));
}

Traits traitsOfModel(Object3D *model, bool faded, Classifier &classifier)
{
    const bool casts = read<bool>(model, "castsShadows");
    const bool receives = read<bool>(model, "receivesShadows") && !isPointsOrLines(model);
    faded = faded || hasTranslucentInstances(model);

    Traits traits;
    for (QObject *material : readList(model, "materials")) {
        const MaterialClass own = classifier.of(material);
        if (own.surface == Surface::Invisible)
            continue;
        const bool opaque = !faded && own.surface != Surface::Translucent;
        (opaque ? traits.opaque : traits.translucent) = true;
        const bool showsThrough = own.surface == Surface::Unblended && !isPointsOrLines(model);
        (opaque && !showsThrough ? traits.castsOpaque : traits.castsTranslucent) = casts;
        if (opaque && receives) {
            if (own.surface == Surface::Custom)
                traits.receivesByDepth = true;
            else if (isToon(material))
                traits.toons.append(material);
            else
                traits.receivesPaint = true;
        }
        traits.unbounded = traits.unbounded || (!own.isCopyable && reshapes(material));
    }
    const auto source = read<QUrl>(model, "source");
    traits.unbounded =
        traits.unbounded || (!readObject(model, "geometry") && !readList(model, "morphTargets").isEmpty());
    traits.convex =
        source.path().isEmpty() && source.hasFragment() && !readObject(model, "instancing") && !traits.unbounded;
    return traits;
}

} // namespace

QList<Traits> readTraits(const Inventory &inventory)
{
    QList<Traits> all;
    QList<bool> faded;
    Classifier classifier(true);
    for (const Inventory::Entry &entry : inventory.entries()) {
        const bool inherited =
            entry.parent < 0 ? entry.node && isFaded(entry.node->parentItem()) : faded.at(entry.parent);
        faded.append(inherited || (entry.node && NodeProperty::opacity.read(entry.node) < 1));
        Traits traits;
        if (entry.node && entry.kind == Inventory::Model)
            traits = traitsOfModel(entry.node, faded.last(), classifier);
        else if (entry.kind == Inventory::Item2D)
            traits.translucent = traits.castsTranslucent = true;
        all.append(traits);
    }
    return all;
}

} // namespace Shadows3D
