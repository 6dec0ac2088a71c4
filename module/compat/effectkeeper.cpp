#include "compat/effectkeeper.h"

#include "compat/qtversion.h"
#include "compat/viewnode.h"
#include "core/objects.h"

#include <QQuickWindow>

namespace Shadows3D {

void EffectKeeper::keepShadersOf(QQuickItem *effect)
{
    QQuickWindow *window = effect->window();
    if (!window || !qtIsAtLeast(5) || qtIsAtLeast(8))
        return;
    auto *keeper = window->findChild<EffectKeeper *>(QString(), Qt::FindDirectChildrenOnly);
    (keeper ? keeper : new EffectKeeper(window))->m_waiting.append(effect);
}

EffectKeeper::EffectKeeper(QQuickWindow *window) : QObject(window)
{
    const auto release = [this] { m_nodes.clear(); };
    connect(window, &QQuickWindow::afterSynchronizing, this, &EffectKeeper::makeNodes, Qt::DirectConnection);
    connect(window, &QQuickWindow::sceneGraphInvalidated, this, release, Qt::DirectConnection);
}

void EffectKeeper::makeNodes()
{
    m_waiting.removeIf([this](QQuickItem *effect) {
        if (!effect || effect->window() != parent())
            return true;
        std::unique_ptr<QSGNode> &node =
            m_nodes[{read<QUrl>(effect, "vertexShader"), read<QUrl>(effect, "fragmentShader")}];
        // An effect with no size makes no node, and so stays in the waiting list.
        if (!node)
            node.reset(makeSpareNode(effect));
        return node != nullptr;
    });
}

} // namespace Shadows3D
