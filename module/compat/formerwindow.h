#pragma once

#include "compat/contextkeeper.h"

#include <memory>

namespace Shadows3D {

// From Qt 6.5 a view's scene stays linked to the 3D tree of the window that the view has left. The view's next window
// discards the scene through that link, even if the tree is gone. This class keeps the tree alive, whether the former
// window closes or loses its last view.
class FormerWindow : public QObject
{
public:
    // `keeper` may be null.
    FormerWindow(const QQuickWindow *window, std::unique_ptr<ContextKeeper> keeper);
    ~FormerWindow() override;
    Q_DISABLE_COPY_MOVE(FormerWindow)

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::unique_ptr<ContextKeeper> m_keeper;
    QPointer<QObject> m_treeOwner;
    bool m_deletionIsDue = false;
};

} // namespace Shadows3D
