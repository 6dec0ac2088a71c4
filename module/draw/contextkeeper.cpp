#include "contextkeeper.h"

#include <QQmlComponent>
#include <QQuickWindow>

namespace Shadows3D {

ContextKeeper::ContextKeeper(QQuickWindow *window, QQmlEngine *engine)
{
    QQmlComponent component(engine);
    component.setData("import QtQuick3D; View3D { visible: false }", {});
    m_view = qobject_cast<QQuickItem *>(component.create());
    m_view->setParent(window);
    // It counts as one of the window's from the moment that it has been in it.
    m_view->setParentItem(window->contentItem());
    m_view->setParentItem(nullptr);
}

ContextKeeper::~ContextKeeper()
{
    if (auto *window = m_view ? qobject_cast<QQuickWindow *>(m_view->parent()) : nullptr)
        QObject::connect(window, &QQuickWindow::afterFrameEnd, m_view, &QObject::deleteLater, Qt::QueuedConnection);
}

} // namespace Shadows3D
