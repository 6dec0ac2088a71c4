#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Qt 6.10 frees every 3D scene of a window as soon as its last View3D is gone, although the window's scene graph refers
// to them until its next frame. This holds one more View3D, which draws nothing, until the frame after its own end.
class ContextKeeper
{
public:
    ContextKeeper(QQuickWindow *window, QQmlEngine *engine);
    ~ContextKeeper();
    Q_DISABLE_COPY_MOVE(ContextKeeper)

    // Qt 6.10 keeps the pipelines of a destroyed view's effects for as long as the window has any View3D. After every
    // few of those, the window is asked to empty its caches. Qt 6.4 has no need of that.
    static void noteLostEffects(QQuickWindow *window);

private:
    QPointer<QQuickItem> m_view;
};

} // namespace Shadows3D
