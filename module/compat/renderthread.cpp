#include "compat/renderthread.h"

#include "compat/qtversion.h"

#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRunnable>
#if QT_CONFIG(thread)
#include <QSemaphore>
#endif

#include <memory>

namespace Shadows3D {

void betweenFrames(QQuickWindow *window, const std::function<void()> &work)
{
    if (!window || !window->isExposed())
        return;
#if QT_CONFIG(thread)
    // Destroying the job releases the semaphore, and Qt destroys a job even if it never runs the job.
    QSemaphore done;
    auto job = [&work, releaser = std::make_shared<QSemaphoreReleaser>(done)] {
        if (work)
            work();
    };
    window->scheduleRenderJob(QRunnable::create(std::move(job)), QQuickWindow::NoStage);
    done.acquire();
#else
    if (work)
        window->scheduleRenderJob(QRunnable::create(work), QQuickWindow::NoStage);
#endif
}

void disconnectFormerWindows(const QQuickItem *view)
{
    if (qtIsAtLeast(5))
        return;
    for (QWindow *each : QGuiApplication::allWindows()) {
        auto *window = qobject_cast<QQuickWindow *>(each);
        // A window that is being destroyed has no content item.
        if (window && window != view->window() && window->contentItem()
            && QObject::disconnect(window, &QQuickWindow::afterFrameEnd, view, nullptr))
            betweenFrames(window);
    }
}

} // namespace Shadows3D
