#include "fills/viewfinder.h"

#include "core/objects.h"
#include "scene/camerastate.h"

#include <QGuiApplication>
#include <QQmlListReference>
#include <QtQuick3D/QQuick3DObject>

#include <utility>

namespace Shadows3D {

namespace {

bool isView(const QObject *object)
{
    return object->inherits("QQuick3DViewport");
}

QObject *owner(QObject *object)
{
    const auto *node = qobject_cast<QQuick3DObject *>(object);
    return !object->parent() && node ? node->parentItem() : object->parent();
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

QQuickItem *viewOf(QObject *material)
{
    QObjectList owners;
    for (QObject *object = material; object; object = owner(object)) {
        if (isView(object))
            return qobject_cast<QQuickItem *>(object);
        owners.append(object);
    }

    QList<QQuickItem *> views;
    for (QObject *object : std::as_const(owners))
        collectViews(object, views);
    for (QWindow *window : views.isEmpty() ? QGuiApplication::allWindows() : QWindowList())
        collectViews(window, views);
    for (QQuickItem *view : std::as_const(views)) {
        if (owners.contains(view->property("importScene").value<QObject *>()))
            return view;
    }
    return views.value(0);
}

// A View3D does not emit windowChanged, but an item in it does.
QQuickItem *scoutIn(QQuickItem *view)
{
    const QString name = QStringLiteral("Shadows3D scout");
    auto *scout = view->findChild<QQuickItem *>(name, Qt::FindDirectChildrenOnly);
    if (!scout) {
        scout = new QQuickItem(view);
        scout->setObjectName(name);
    }
    return scout;
}

} // namespace

void ViewFinder::componentComplete()
{
    find();
    // An object made from a script may get its parent afterwards.
    QMetaObject::invokeMethod(this, &ViewFinder::find, Qt::QueuedConnection);
}

void ViewFinder::find()
{
    QQuickItem *view = viewOf(parent());
    if (view == m_view)
        return;
    if (m_view) {
        m_view->disconnect(this);
        scoutIn(m_view)->disconnect(this);
    }
    m_view = view;
    if (view) {
        connect(scoutIn(view), &QQuickItem::windowChanged, this, &ViewFinder::followWindow);
        connect(view, SIGNAL(environmentChanged()), this, SLOT(readOutput()));
        connect(view, &QObject::destroyed, this, &ViewFinder::find, Qt::QueuedConnection);
    }
    followWindow();
    emit viewChanged();
}

void ViewFinder::followWindow()
{
    if (m_window)
        m_window->disconnect(this);
    m_window = m_view ? m_view->window() : nullptr;
    // No signal tells of a change of the effects or, on Qt 6.4, of the ratio.
    if (m_window)
        connect(m_window, &QQuickWindow::afterAnimating, this, &ViewFinder::readOutput);
    readOutput();
    emit windowRootChanged();
}

void ViewFinder::readOutput()
{
    if (!m_view || !m_window)
        return;
    Output output;
    const double ratio = m_window->effectiveDevicePixelRatio();
    output.densities = read<int>(m_view, "renderMode") == 0 ? textureDensity(m_view, ratio) : QSizeF(ratio, ratio);
    if (QObject *environment = readObject(m_view, "environment")) {
        output.extended = environment->inherits("SceneEffectEnvironment");
        output.hasEffects = output.extended || QQmlListReference(environment, "effects").count() > 0;
        if (output.extended) {
            for (const char *signal : {SIGNAL(exposureChanged()), SIGNAL(whitePointChanged())})
                connect(environment, signal, this, SLOT(readOutput()), Qt::UniqueConnection);
            output.exposure = read<qreal>(environment, "exposure");
            output.whitePoint = read<qreal>(environment, "whitePoint");
        }
    }
    if (std::exchange(m_output, output).values() != output.values())
        emit outputChanged();
}

} // namespace Shadows3D
