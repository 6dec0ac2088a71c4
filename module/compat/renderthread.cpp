#include "compat/renderthread.h"

#include <QQuickWindow>
#include <QRunnable>
#include <QSemaphore>

#include <memory>

namespace Shadows3D {

void betweenFrames(QQuickWindow *window, const std::function<void()> &work)
{
    if (!window || !window->isExposed())
        return;
    // Qt destroys a job whether it runs it or not.
    QSemaphore done;
    auto job = [&work, releaser = std::make_shared<QSemaphoreReleaser>(done)] {
        if (work)
            work();
    };
    window->scheduleRenderJob(QRunnable::create(std::move(job)), QQuickWindow::NoStage);
    done.acquire();
}

} // namespace Shadows3D
