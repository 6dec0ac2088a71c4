#include "layers/listedreceivers.h"

#include <QQmlContext>

namespace Shadows3D {

void ListedReceivers::setNodes(const QVariantList &nodes)
{
    m_nodes = toNodes(nodes);
    emit nodesChanged();
}

ListedReceivers::Depth ListedReceivers::depthOf(Layer *layer, const ViewState &state)
{
    // A Loader that unloads the shadow deletes it only later, but invalidates its context at once.
    QQmlContext *context = m_component->creationContext();
    if (!context || !context->isValid())
        return {};

    SceneContent *content = layer ? layer->content() : state.background();
    const QList<bool> listed = content->inventory().entriesUnder({m_nodes.cbegin(), m_nodes.cend()});
    Selection::Parts parts;
    bool hasTranslucent = false;
    for (const Extent::Part &part : content->extent().parts()) {
        if (listed.at(part.entry)) {
            parts.push_back(&part);
            hasTranslucent = hasTranslucent || content->traitsOf(part).translucent;
        }
    }
    Own &own = m_views[layer];
    own.catchers.choose(*content, parts);
    if (!own.view) {
        const QVariantMap properties{{QStringLiteral("sceneContent"), QVariant::fromValue(content)},
                                     {QStringLiteral("catchers"), QVariant::fromValue(&own.catchers)}};
        own.view.reset(qobject_cast<RegionUnion *>(m_component->createWithInitialProperties(properties, context)));
        if (layer)
            connect(
                layer, &Layer::aboutToDetach, this, [this, layer] { m_views.erase(layer); }, Qt::SingleShotConnection);
    }
    return {own.view.get(), hasTranslucent};
}

void ListedReceivers::fit(ViewState &state)
{
    for (auto &[layer, own] : m_views)
        own.view->fit(state);
}

} // namespace Shadows3D
