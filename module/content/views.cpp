#include "content/views.h"

#include "core/report.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace Shadows3D {
namespace {

bool isView(const QObject *object)
{
    return object->inherits("QQuick3DViewport");
}

void collectViews(QObject *object, QList<QQuickItem *> &views)
{
    const auto *window = qobject_cast<QQuickWindow *>(object);
    QQuickItem *item = window ? window->contentItem() : qobject_cast<QQuickItem *>(object);
    if (item && isView(item)) {
        views.append(item);
    } else if (item) {
        for (QQuickItem *child : item->childItems())
            collectViews(child, views);
    }
}

QList<QQuickItem *> viewsInWindows()
{
    QList<QQuickItem *> views;
    for (QWindow *window : QGuiApplication::allWindows())
        collectViews(window, views);
    return views;
}

} // namespace

QObjectList ownersOf(QObject *object)
{
    QObjectList owners;
    while (object) {
        owners.append(object);
        const auto *node = qobject_cast<Object3D *>(object);
        object = !object->parent() && node ? node->parentItem() : object->parent();
    }
    return owners;
}

QList<QQuickItem *> viewsAround(const QObjectList &owners)
{
    if (const auto view = std::find_if(owners.begin(), owners.end(), isView); view != owners.end())
        return {qobject_cast<QQuickItem *>(*view)};
    QList<QQuickItem *> views;
    for (QObject *object : owners)
        collectViews(object, views);
    return views.isEmpty() ? viewsInWindows() : views;
}

QQuickItem *viewShowing(const QList<Object3D *> &lineage)
{
    if (lineage.isEmpty())
        return nullptr;
    const QList<QQuickItem *> views = viewsAround(ownersOf(lineage.constFirst())) + viewsInWindows();
    for (const char *property : {"scene", "importScene"}) {
        for (QQuickItem *view : views) {
            if (lineage.contains(readObject(view, property)))
                return view;
        }
    }
    return nullptr;
}

Object3D *xrViewAround(const QList<Object3D *> &lineage)
{
    const auto found = std::find_if(lineage.begin(), lineage.end(),
                                    [](const Object3D *node) { return node && node->inherits("QQuick3DXrView"); });
    return found == lineage.end() ? nullptr : *found;
}

void warnOfXrView(Object3D *xrView)
{
    Report::warn(xrView, QStringLiteral("xr"),
                 QCoreApplication::translate("Shadows3D::Views",
                                             "An XrView shows no shadows of Shadows3D, and draws each ShadowLayer as a "
                                             "plain Node. Use a light's castsShadow there."));
}

bool draws3D(QQuickItem *view)
{
    if (QSGRendererInterface::isApiRhiBased(view->window()->rendererInterface()->graphicsApi()))
        return true;
    Report::warn(
        view, QStringLiteral("renderer"),
        QCoreApplication::translate("Shadows3D::Views",
                                    "Qt Quick's software renderer draws no 3D and no shadows. Run with OpenGL, "
                                    "Vulkan, Metal or Direct3D: unset QT_QUICK_BACKEND, and do not use the "
                                    "offscreen platform."));
    return false;
}

} // namespace Shadows3D
