#include "content/traits.h"

#include "compat/detailmatch.h"
#include "compat/models.h"
#include "content/lineage.h"
#include "content/materials.h"
#include "content/restyled.h"
#include "core/nodes.h"

namespace Shadows3D {
namespace {

float inheritedOpacity(const Object3D *node, const Inventory &inventory)
{
    return node && isNode(node) ? inventory.opacityOf(node) * inheritedOpacity(homeOf(node), inventory) : 1;
}

Traits traitsOfModel(Object3D *model, float opacity, Classifier &classifier)
{
    const bool casts = read<bool>(model, "castsShadows");
    const bool receives = read<bool>(model, "receivesShadows") && !isPointsOrLines(model);
    const bool faded = opacity < 1 || hasTranslucentInstances(model);

    Traits traits;
    traits.materials = materialsOf(model);
    traits.blendedAsWhole = faded && (opacity <= 0.99F || hasTranslucentInstances(model));
    traits.instanced = readObject(model, "instancing");
    traits.skinned = isSkinned(model);
    traits.isCopyable = !traits.instanced && !isPointsOrLines(model);
    bool hasOther = false;
    for (QObject *material : std::as_const(traits.materials)) {
        const MaterialClass own = classifier.of(material);
        traits.receives = traits.receives || (receives && (own.surface != Surface::Invisible || isCatcher(material)));
        if (own.surface == Surface::Invisible)
            continue;
        traits.isCopyable = traits.isCopyable && own.isCopyable;
        traits.lacksSelfShadow = traits.lacksSelfShadow || own.lacksSelfShadow;
        (faded || own.isGlass ? traits.hasGlass : hasOther) = true;
        const bool opaque = !faded && own.surface != Surface::Translucent;
        (opaque ? traits.opaque : traits.translucent) = true;
        const bool showsThrough = own.surface == Surface::Unblended && !isPointsOrLines(model);
        (opaque && !showsThrough ? traits.castsOpaque : traits.castsTranslucent) = casts;
        if (opaque && receives)
            (own.surface == Surface::Custom ? traits.paintableByDepth : traits.paintableByMesh) = true;
        traits.unbounded = traits.unbounded || (!own.isCopyable && reshapes(material));
    }
    traits.isAllGlass = traits.hasGlass && !hasOther;
    const auto source = read<QUrl>(model, "source");
    traits.unbounded =
        traits.unbounded || (!readObject(model, "geometry") && !readList(model, "morphTargets").isEmpty());
    traits.isCopyable = traits.isCopyable && !traits.unbounded;
    traits.detailBias = mayHaveLevelsOfDetail(model) ? read<float>(model, "levelOfDetailBias") : 0;
    traits.convex = source.path().isEmpty() && source.hasFragment() && !traits.instanced && !traits.unbounded;
    return traits;
}

} // namespace

void updateTraits(QList<Traits> &all, const Inventory &inventory, qint64 since, Classifier classifier)
{
    const QList<Inventory::Entry> &entries = inventory.entries();
    all.resize(entries.size());
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (inventory.styleRevisionOf(i) <= since)
            continue;
        const Inventory::Entry &entry = entries[i];
        const float opacity = entry.parent < 0 || !entry.node
            ? inheritedOpacity(entry.node, inventory)
            : all.at(entry.parent).opacity * NodeProperty::opacity.read(entry.node);
        Traits traits;
        if (entry.node && entry.kind == Inventory::Model)
            traits = traitsOfModel(entry.node, opacity, classifier);
        else if (entry.kind == Inventory::Item2D)
            traits.translucent = traits.castsTranslucent = true;
        traits.opacity = opacity;
        all[i] = traits;
    }
}

} // namespace Shadows3D
