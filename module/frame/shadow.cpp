#include "frame/shadow.h"

#include "compat/propertytypes.h"
#include "content/nodekind.h"

#include <QQmlEngine>

namespace Shadows3D {

void Shadow::classBegin()
{
    preparePropertyType(this, "ShadowFill");
    if (parent())
        declareKind(parent(), NodeKind::Decoration);
}

Shadow *Shadow::shadowOf(QQuickItem *item)
{
    auto *holder = item->parent() ? qobject_cast<Shadow *>(item->parent()->parent()) : nullptr;
    Shadow *found = holder && holder->m_isFollower ? holder : this;
    QQmlEngine::setObjectOwnership(found, QQmlEngine::CppOwnership);
    return found;
}

void Shadow::findGroup()
{
    if (m_isFollower)
        return;
    Layer *around = nullptr;
    for (const Object3D *node : lineage().nodes()) {
        around = Layer::of(node);
        if (around)
            break;
    }

    if (around || m_needsLayer) {
        if (setGroup(around) && around)
            around->effects().add(this);
        m_search.reset();
        m_inScene.reset();
        return;
    }
    if (!m_inScene) {
        m_inScene = std::make_unique<SceneShadow>(this);
        m_search = std::make_unique<ViewSearch>(m_inScene.get());
        setGroup(m_inScene.get());
    }
    m_search->locate();
}

QString Shadow::whyLost() const
{
    return ShadowEffect::tr(
        "It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content.");
}

} // namespace Shadows3D
