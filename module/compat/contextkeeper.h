#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>

namespace Shadows3D {

// Qt 6.10 frees a window's 3D scenes as soon as its last View3D is gone, although the scene graph refers to them until
// the next frame. A keeper holds an extra View3D, which draws nothing and outlives the keeper by a few frames.
class ContextKeeper
{
public:
    static constexpr QStringView viewName = u"Shadows3D.keeper";

    ContextKeeper(QQuickWindow *window, QQmlEngine *engine);
    ~ContextKeeper();
    Q_DISABLE_COPY_MOVE(ContextKeeper)

    // Keeps the extra View3D from being destroyed with the window.
    void outliveWindow() { m_view->setParent(nullptr); }

    // Qt 6.10, unlike 6.4, keeps the pipelines of a destroyed view's effects while the window has any View3D. After
    // enough calls to noteEffects(), freeEffectPipelines() empties the window's caches, but only if the window has no
    // view: a surviving view's pipelines would outlast that view, and be mistaken for the pipelines of other materials.
    static void noteEffects(QQuickWindow *window);
    static void freeEffectPipelines(QQuickWindow *window);

private:
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_view;
};

} // namespace Shadows3D
