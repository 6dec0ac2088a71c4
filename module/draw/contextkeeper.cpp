#include "contextkeeper.h"

#include "objects.h"

#include <QQuickWindow>

namespace Shadows3D {

ContextKeeper::ContextKeeper(QQuickWindow *window, QQmlEngine *engine)
{
    m_view = qobject_cast<QQuickItem *>(instantiate(engine, "View3D"));
    m_view->setVisible(false);
    m_view->setParent(window);
    // It counts as one of the window's from the moment that it has been in it.
    m_view->setParentItem(window->contentItem());
    m_view->setParentItem(nullptr);
}

ContextKeeper::~ContextKeeper()
{
    if (auto *window = m_view ? qobject_cast<QQuickWindow *>(m_view->parent()) : nullptr)
        QObject::connect(window, &QQuickWindow::afterFrameEnd, m_view, &QObject::deleteLater, Qt::QueuedConnection);
}

void ContextKeeper::noteLostEffects(QQuickWindow *window)
{
    if constexpr (QT_VERSION < QT_VERSION_CHECK(6, 5, 0))
        return;
    constexpr int tolerated = 16;
    const int lost = window->property("s3dLostEffects").toInt() + 1;
    window->setProperty("s3dLostEffects", lost % tolerated);
    if (lost == tolerated)
        QMetaObject::invokeMethod(window, &QQuickWindow::releaseResources, Qt::QueuedConnection);
}

} // namespace Shadows3D
