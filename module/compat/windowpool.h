#pragma once

#include "compat/viewpool.h"

namespace Shadows3D {

// The pool of the hidden views that may get an effect. From Qt 6.5, the pipelines of a destroyed view's effects stay
// for as long as the window has any View3D, and a view counts as destroyed once it leaves the window. So these views
// belong to the window, and serve one page after another until the window has no view of the app's.
class WindowPool : public ViewPool
{
    Q_OBJECT

public:
    // Every call needs a later call to leave().
    static WindowPool *join(QQuickWindow *window, QQmlEngine *engine);
    void leave();

    void takeBack(PooledView *lent) override;

private:
    WindowPool(QQuickWindow *window, QQmlEngine *engine);
    void review();
    void close();

    QPointer<QQmlEngine> m_engine; // null once the pool is closed
    int m_users = 0;
};

// A View3D of the app's, among an item and its descendants; or null.
QQuickItem *findAppsView(QQuickItem *item);

} // namespace Shadows3D
