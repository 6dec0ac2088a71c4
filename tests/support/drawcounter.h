#pragma once

#include <QMutex>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSet>

// Every View3D in a window, the module's own included; and the same without those that wait in a pool.
QList<QQuickItem *> allViewsIn(QQuickWindow *window);
QList<QQuickItem *> viewsIn(QQuickWindow *window);

// Whether the window stops drawing: for half a second, within five.
bool comesToRest(QQuickWindow *window);

// Counts the frames of a window, and notes which View3Ds draw in them. It knows a view from its second frame on.
class DrawCounter : public QObject
{
public:
    explicit DrawCounter(QQuickWindow *window);

    // Each tells what has happened since it was last called.
    int takeFrames() { return m_frames.exchange(0); }
    QSet<const QQuickItem *> takeViews();

private:
    void noteDrawn(const QQuickItem *view);

    std::atomic<int> m_frames = 0;
    QMutex m_mutex;
    QSet<const QQuickItem *> m_drawn;
    QSet<const QObject *> m_known;
};
