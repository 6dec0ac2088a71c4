#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Among the 2D items of a 3D scene, forceActiveFocus() on an item in a focus scope, such as a Pane, moves the active
// focus on to each enclosing scope. From 6.7 the focus stays on a scope, so that nobody can type; this class hands the
// focus back. Before 6.7 a scope that passes the focus on, such as an editable SpinBox, recurses until it crashes; this
// class filters out the scopes' FocusIn events.
class FocusRepair : public QObject
{
    Q_OBJECT

public:
    // The repair becomes a child of `view`, and watches whichever window `view` is in.
    explicit FocusRepair(QQuickItem *view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow(QQuickWindow *window);
    void noteFocus();
    void handBackFrom(QQuickItem *scope);
    void beginClaim();
    void endClaim();

    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_focused;
    // The focus scopes around m_focused, innermost first. Kept from the focus change until the event loop runs again.
    QList<QPointer<QQuickItem>> m_scopes;
};

} // namespace Shadows3D
