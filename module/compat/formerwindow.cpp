#include "compat/formerwindow.h"

#include "core/objects.h"

#include <QCoreApplication>

namespace Shadows3D {

FormerWindow::FormerWindow(const QQuickWindow *window, std::unique_ptr<ContextKeeper> keeper)
    : m_keeper(std::move(keeper)), m_treeOwner(read<QObject *>(window, "_qtquick3dWindowAttachment"))
{
    if (m_keeper)
        m_keeper->outliveWindow();
    if (m_treeOwner)
        m_treeOwner->installEventFilter(this);
}

FormerWindow::~FormerWindow()
{
    if (!m_deletionIsDue)
        return;
    // A second deleteLater() does nothing, so the event is sent directly. Another view's FormerWindow may delay it too.
    const auto resume = [owner = m_treeOwner] {
        QEvent deletion(QEvent::DeferredDelete);
        if (owner)
            QCoreApplication::sendEvent(owner, &deletion);
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), resume, Qt::QueuedConnection);
}

bool FormerWindow::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool deletes = event->type() == QEvent::DeferredDelete;
    m_deletionIsDue = m_deletionIsDue || deletes;
    return deletes;
}

} // namespace Shadows3D
