#include "compat/viewrepairs.h"

#include "compat/item2d.h"
#include "compat/modelthreads.h"
#include "compat/qtversion.h"
#include "compat/renderthread.h"
#include "compat/viewnode.h"
#include "core/nodes.h"

#include <QQuickWindow>

#include <algorithm>

namespace Shadows3D {

void resizeLayersUnder(QQuickItem *item)
{
    if (item->flags().testFlag(QQuickItem::ItemHasContents))
        item->update();
    for (QQuickItem *child : item->childItems())
        resizeLayersUnder(child);
}

ViewRepairs::~ViewRepairs()
{
    if (m_windowPool)
        m_windowPool->leave();
}

ViewPool *ViewRepairs::pool(bool mayGetEffect)
{
    if (!mayGetEffect || !m_window)
        return m_pool;
    if (!m_windowPool)
        m_windowPool = WindowPool::join(m_window, qmlEngine(m_view));
    return m_windowPool;
}

QList<QQuickItem *> ViewRepairs::borrowers() const
{
    return m_windowPool ? m_pool->borrowers() + m_windowPool->borrowers() : m_pool->borrowers();
}

void ViewRepairs::releasePools()
{
    m_pool->clear();
    if (WindowPool *joined = std::exchange(m_windowPool, nullptr))
        joined->leave();
}

void ViewRepairs::setView(QQuickItem *view)
{
    raiseModelThreadThreshold();
    m_view = view;
    m_scene = readObject(view, "scene");
    m_rootRepair.add(view);
    m_rebinder.add(view);
}

void ViewRepairs::addHiddenView(QQuickItem *view)
{
    m_rootRepair.add(view);
    m_rebinder.add(view);
    connect(view, &QObject::destroyed, this, &ViewRepairs::noteViewDestroyed, Qt::UniqueConnection);
}

void ViewRepairs::noteViewDestroyed()
{
    TreeChanges::note();
    // Qt 6.10 frees a destroyed View3D's resources only when another view is next drawn.
    redrawView();
}

// Qt 6.4 crashes if a View3D is destroyed while the render thread draws it.
void ViewRepairs::waitForRenderThread() const
{
    betweenFrames(m_window);
}

void ViewRepairs::changeWindow(QQuickWindow *window)
{
    if (m_window && m_scene && qtIsAtLeast(5))
        m_formerWindows.emplace_back(m_window, std::move(m_keeper));
    m_keeper.reset();
    if (m_window && m_scene)
        disconnectFormerWindows(m_view);
    if (m_window) {
        m_window->disconnect(this);
        ContextKeeper::freeEffectPipelines(m_window);
    }
    m_window = window;
    if (!window)
        return;
    // Qt 6.10 breaks a scene that is drawn in its new window before the old one has let go of it.
    QQuickWindow *last = std::exchange(m_lastWindow, window);
    if (last && last != window && last->isExposed())
        last->grabWindow();
    // stopFollowingScreen() keeps the view from redrawing itself on a new screen.
    connect(window, &QWindow::screenChanged, this, &ViewRepairs::redrawView);
}

// Qt Quick 3D keeps the resources of a destroyed scene graph: Qt 6.4 then draws a 2D item with a dead renderer, and Qt
// 6.10 draws no models. Qt discards a node's resources when it leaves the scene, so each node leaves and returns.
void ViewRepairs::renewScene()
{
    QList<Object3D *> children = m_scene->childItems();
    // Textures return first, then materials, then nodes. An object that returned before a resource that it uses would
    // become the resource's parent, and later take the resource out of the scene.
    const auto rank = [](const Object3D *child) {
        return isNode(child) ? 2 : int(child->inherits("QQuick3DMaterial"));
    };
    std::stable_sort(children.begin(), children.end(), [&](auto *a, auto *b) { return rank(a) < rank(b); });
    for (Object3D *child : std::as_const(children))
        child->setParentItem(nullptr);
    for (Object3D *child : std::as_const(children))
        child->setParentItem(m_scene);
    m_rootRepair.addAgain(m_view);
    noteItemRootsChanged();
}

void ViewRepairs::noteHiddenViewsInUse()
{
    if (!m_keeper)
        m_keeper = std::make_unique<ContextKeeper>(m_window, qmlEngine(m_view));
}

void ViewRepairs::noteLayersMoved()
{
    m_lightUpdate.schedule(m_clock);
}

void ViewRepairs::noteSkeletonMoved()
{
    if (m_scene)
        m_skeletonRepair.noteMove(m_view);
}

void ViewRepairs::afterPolish(const QObjectList &lights)
{
    if (!m_scene)
        return;
    // Qt treats a light as unscoped if it is synchronized before its scope, as when the scope is in a later view.
    QObjectList scoped = m_lightUpdate.isPending() ? lights : QObjectList();
    scoped.removeIf([](const QObject *light) { return !readObject(light, "scope"); });
    if (scoped.isEmpty()) {
        m_lightUpdate = {};
    } else if (m_lightUpdate.takeIfDue(m_clock)) {
        for (QObject *light : std::as_const(scoped))
            qobject_cast<Object3D *>(light)->update();
    }

    if (m_itemUpdate.takeIfDue(m_clock))
        updateItem2DNodes({m_scene, readObject(m_view, "importScene")});
    if (m_rebinder.rebind(m_clock.frame()))
        emit polishNeeded();
    if (m_rootRepair.updateNodes())
        m_formerWindows.clear();
}

void ViewRepairs::beforeSync()
{
    if (m_treeChanges.take())
        redrawView();
}

void ViewRepairs::afterSync()
{
    if (!m_scene)
        return;
    stopFollowingScreen(m_view);
    m_skeletonRepair.noteFrame();
    if (QSGRendererInterface::isApiRhiBased(m_window->rendererInterface()->graphicsApi()) && m_rootRepair.noteFrame())
        emit polishNeeded();
}

void ViewRepairs::redrawView()
{
    if (m_scene)
        m_view->update();
}

} // namespace Shadows3D
