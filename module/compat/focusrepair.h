#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Among the 2D items of a 3D scene, forceActiveFocus() on an item in a focus scope, such as a Pane, drops the focus
// onto each scope around it in turn. From 6.7 it stays there, so that nobody can type, and this hands it back.
// Before 6.7 a scope that passes the focus on, such as an editable SpinBox, recurses until it crashes, so this keeps
// the news from it.
class FocusRepair : public QObject
{
    Q_OBJECT

public:
    // It serves the window that `view` is in, and is that item's child.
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
    // The scopes around m_focused, innermost first, from when it takes the focus until the event loop runs again.
    QList<QPointer<QQuickItem>> m_scopes;
};

} // namespace Shadows3D
