#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

namespace Shadows3D {

// Qt 6.10 frees every 3D scene of a window as soon as its last View3D is gone, although the window's scene graph refers
// to them until its next frame. This holds one more View3D, which draws nothing, until a few frames after its end.
class ContextKeeper
{
public:
    ContextKeeper(QQuickWindow *window, QQmlEngine *engine);
    ~ContextKeeper();
    Q_DISABLE_COPY_MOVE(ContextKeeper)

    // From now on its view does not go with the window.
    void outliveWindow() { m_view->setParent(nullptr); }

    // Qt 6.10, unlike 6.4, keeps the pipelines of a destroyed view's effects for as long as the window has any View3D.
    // Once there have been a few, the second function empties its caches, but only while no view is in it: the
    // pipelines of one that lived through that would outlast it, and be taken for those of other materials.
    static void noteEffects(QQuickWindow *window);
    static void freeEffectPipelines(QQuickWindow *window);

private:
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_view;
};

} // namespace Shadows3D
