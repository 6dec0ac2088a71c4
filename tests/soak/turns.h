#pragma once

#include <QQuickWindow>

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
    QObject::connect(window, &QQuickWindow::beforeFrameBegin, window, begin, Qt::DirectConnection);
    QObject::connect(window, &QQuickWindow::afterFrameEnd, window, end, Qt::DirectConnection);
}
