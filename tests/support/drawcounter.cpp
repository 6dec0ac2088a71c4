#include "drawcounter.h"

#include <QSGTextureProvider>
#include <QTest>

namespace {

void collect(QQuickItem *item, QList<QQuickItem *> &views)
{
    if (item->inherits("QQuick3DViewport"))
        views.append(item);
    for (QQuickItem *child : item->childItems())
        collect(child, views);
}

} // namespace

QList<QQuickItem *> allViewsIn(QQuickWindow *window)
{
    QList<QQuickItem *> views;
    collect(window->contentItem(), views);
    return views;
}

QList<QQuickItem *> viewsIn(QQuickWindow *window)
{
    QList<QQuickItem *> views = allViewsIn(window);
    views.removeIf([](const QQuickItem *view) { return view->objectName() == "Shadows3D.spare"; });
    return views;
}

bool comesToRest(QQuickWindow *window)
{
    DrawCounter counter(window);
    for (int tries = 0; tries < 10; ++tries) {
        QTest::qWait(500);
        if (counter.takeFrames() == 0)
            return true;
    }
    return false;
}

DrawCounter::DrawCounter(QQuickWindow *window)
{
    const auto follow = [this, window] {
        ++m_frames;
        for (const QQuickItem *view : viewsIn(window)) {
            const QSGTextureProvider *provider = view->textureProvider();
            if (m_known.contains(provider))
                continue;
            m_known.insert(provider);
            const auto note = [this, view] { noteDrawn(view); };
            connect(provider, &QSGTextureProvider::textureChanged, this, note, Qt::DirectConnection);
        }
    };
    connect(window, &QQuickWindow::afterSynchronizing, this, follow, Qt::DirectConnection);
}

void DrawCounter::noteDrawn(const QQuickItem *view)
{
    const QMutexLocker lock(&m_mutex);
    m_drawn.insert(view);
}

QSet<const QQuickItem *> DrawCounter::takeViews()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_drawn, {});
}
