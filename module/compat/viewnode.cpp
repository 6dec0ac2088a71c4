#include "compat/viewnode.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QSGNode>
#include <QSGTextureProvider>

namespace Shadows3D {
namespace {

struct Paintable : QQuickItem
{
    using QQuickItem::updatePaintNode;
};

} // namespace

QSGNode *viewNodeOf(QSGTextureProvider *provider)
{
    return dynamic_cast<QSGNode *>(provider);
}

void drawAgain(QQuickItem *view, QSGNode *node)
{
    (view->*&Paintable::updatePaintNode)(node, nullptr);
    node->preprocess();
}

void synchronizeAgain(QQuickItem *view)
{
    if (QSGNode *node = view->window() && view->isTextureProvider() ? viewNodeOf(view->textureProvider()) : nullptr;
        node && node->parent())
        (view->*&Paintable::updatePaintNode)(node, nullptr);
}

QSGNode *makeSpareNode(QQuickItem *item)
{
    return (item->*&Paintable::updatePaintNode)(nullptr, nullptr);
}

void stopFollowingScreen(const QQuickItem *view)
{
    if (const QSGTextureProvider *node = view && view->isTextureProvider() ? view->textureProvider() : nullptr;
        dynamic_cast<const QSGNode *>(node))
        QObject::disconnect(view->window(), &QWindow::screenChanged, node, nullptr);
}

} // namespace Shadows3D
