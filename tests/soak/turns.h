#pragma once

#include <QQuickWindow>
#include <QRunnable>

#include <memory>
#include <mutex>

// Has the windows for which it is called draw one at a time. Mesa 22.3's llvmpipe reads the freed state of one context
// while it draws for another.
inline void drawInTurns(QQuickWindow *window)
{
    static std::mutex turn;
    const auto lock = std::make_shared<std::unique_lock<std::mutex>>(turn, std::defer_lock);
    const auto begin = [lock] {
        if (!lock->owns_lock())
            lock->lock();
    };
    const auto end = [lock] {
        if (lock->owns_lock())
            lock->unlock();
    };
    // A grab is no frame, and has no signal at its end. The render thread runs this job next.
    const auto beginGrab = [lock, window] {
        if (!lock->owns_lock()) {
            const auto held = std::make_shared<std::lock_guard<std::mutex>>(turn);
            window->scheduleRenderJob(QRunnable::create([held] {}), QQuickWindow::NoStage);
        }
    };
    QObject::connect(window, &QQuickWindow::beforeSynchronizing, window, beginGrab, Qt::DirectConnection);
    QObject::connect(window, &QQuickWindow::beforeFrameBegin, window, begin, Qt::DirectConnection);
    QObject::connect(window, &QQuickWindow::afterFrameEnd, window, end, Qt::DirectConnection);
}
