#include "content/scenelights.h"

#include "core/report.h"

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

const QObjectList &SceneLights::visible() const
{
    if (assign(m_visibleRevision, m_revision)) {
        m_visible.clear();
        for (const auto &light : m_lights) {
            if (light->node() && light->isVisible())
                m_visible.append(light->node());
        }
    }
    return m_visible;
}

Object3D *SceneLights::choose(Object3D *wanted, QObject *shadow) const
{
    const QObjectList &lights = visible();
    if (wanted ? lights.contains(wanted) : !lights.isEmpty())
        return wanted ? wanted : qobject_cast<Object3D *>(lights.constFirst());
    Report::warn(shadow, QStringLiteral("light"),
                 wanted ? tr("Its light is hidden or in another view, so there is no shadow. Choose a visible light of "
                             "this view.")
                        : tr("The view has no visible light, so there is no shadow. Add one, or use a DropShadow3D."));
    return nullptr;
}

void SceneLights::invalidate()
{
    ++m_revision;
    emit changed();
}

} // namespace Shadows3D
