#include "compat/windowpool.h"

#include "compat/contextkeeper.h"
#include "compat/renderthread.h"

#include <QQuickWindow>

namespace Shadows3D {

QQuickItem *findAppsView(QQuickItem *item)
{
    if (!item || qobject_cast<WindowPool *>(item))
        return nullptr;
    if (item->inherits("QQuick3DViewport"))
        return item->objectName() == ContextKeeper::viewName ? nullptr : item;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *view = findAppsView(child))
            return view;
    }
    return nullptr;
}

WindowPool::WindowPool(QQuickWindow *window, QQmlEngine *engine) : ViewPool(window->contentItem()), m_engine(engine)
{
    setEnabled(false);
    connect(window, &QQuickWindow::sceneGraphInvalidated, this, &WindowPool::clear, Qt::QueuedConnection);
    connect(engine, &QObject::destroyed, this, &WindowPool::close);
}

WindowPool *WindowPool::join(QQuickWindow *window, QQmlEngine *engine)
{
    const auto pools = window->contentItem()->findChildren<WindowPool *>(Qt::FindDirectChildrenOnly);
    const auto found = std::find_if(pools.begin(), pools.end(), [&](auto *pool) { return pool->m_engine == engine; });
    WindowPool *pool = found == pools.end() ? new WindowPool(window, engine) : *found;
    ++pool->m_users;
    return pool;
}

void WindowPool::leave()
{
    --m_users;
    review();
}

void WindowPool::takeBack(PooledView *lent)
{
    ViewPool::takeBack(lent);
    review();
}

void WindowPool::review()
{
    if (m_users > 0 || !m_engine)
        return;
    betweenFrames(window());
    const QQuickItem *witness = window() ? findAppsView(window()->contentItem()) : nullptr;
    if (!witness || !keepOnlyEffects()) {
        close();
        return;
    }
    const auto once = Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection);
    connect(witness, &QQuickItem::windowChanged, this, &WindowPool::review, once);
    connect(witness, &QObject::destroyed, this, &WindowPool::review, once);
}

void WindowPool::close()
{
    m_engine = nullptr;
    betweenFrames(window());
    clear();
    setParentItem(nullptr);
    deleteLater();
}

} // namespace Shadows3D
