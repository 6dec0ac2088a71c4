#include "scene/scenelights.h"

#include "compositor/layer.h"

namespace Shadows3D {

SceneLights::SceneLights(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &Watcher::changed, this, &SceneLights::invalidate);
    connect(&m_watcher, &Watcher::restructured, this, &SceneLights::invalidate);
}

void SceneLights::setLights(const QList<Object3D *> &lights)
{
    m_lights.resize(lights.size());
    for (qsizetype i = 0; i < lights.size(); ++i) {
        std::unique_ptr<Lineage> &lineage = m_lights[i];
        if (!lineage) {
            lineage = std::make_unique<Lineage>();
            connect(lineage.get(), &Lineage::changed, this, &SceneLights::invalidate);
        }
        lineage->setNode(lights[i]);
        m_watcher.watch(lights[i], Watcher::Native);
    }
    m_watcher.sweep();
    ++m_revision;
}

QObjectList SceneLights::visibleLights() const
{
    QObjectList visible;
    for (const auto &light : m_lights) {
        if (light->node() && light->isVisible())
            visible.append(light->node());
    }
    return visible;
}

QList<LightCopies::Light> SceneLights::copiesFor(const Layer *layer) const
{
    QList<LightCopies::Light> copies;
    for (const auto &light : m_lights) {
        if (!light->node())
            continue;
        auto *scope = readObject(light->node(), "scope");
        if (!scope || Layer::drawing(scope) == layer) {
            if (Layer::drawing(light->node()) != layer)
                copies.append({light->node(), scope, light->isVisible()});
        } else if (layer && layer->lineage().nodes().contains(scope)) {
            copies.append({light->node(), layer->node(), light->isVisible()});
        }
    }
    return copies;
}

void SceneLights::invalidate()
{
    ++m_revision;
    emit changed();
}

} // namespace Shadows3D
