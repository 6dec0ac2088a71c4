#include "frame/viewsearch.h"

#include "content/views.h"
#include "frame/compositor.h"

#include <QQmlContext>

namespace Shadows3D {

void ViewSearch::locate()
{
    const QList<Object3D *> lineage = m_shadow->effect().lineage().nodes();
    join(Compositor::of(lineage));
    if (m_shadow->viewState())
        return;
    // A node outside every view's own scene is usually being added or removed, so the search can wait.
    if (!lineage.isEmpty() && lineage.constLast()->inherits("QQuick3DSceneRootNode"))
        search();
    else
        searchLater();
}

void ViewSearch::searchLater()
{
    if (!std::exchange(m_searching, true))
        QMetaObject::invokeMethod(this, &ViewSearch::search, Qt::QueuedConnection);
}

void ViewSearch::search()
{
    m_searching = false;
    const QQmlContext *context = qmlContext(&m_shadow->effect());
    if (m_shadow->viewState() || !m_shadow->node() || !context || !context->isValid())
        return;
    const QList<Object3D *> lineage = lineageOf(m_shadow->node());
    if (Object3D *xrView = xrViewAround(lineage)) {
        warnOfXrView(xrView);
        return;
    }
    if (QQuickItem *view = Compositor::of(lineage) ? nullptr : viewShowing(lineage)) {
        // The compositor of a ShadowView that is still being made has not marked its scene yet.
        if (const auto *own = view->findChild<Compositor *>(QString(), Qt::FindDirectChildrenOnly);
            own && own->layers().isEnabled()) {
            connect(own, &Compositor::viewChanged, this, &ViewSearch::locate);
            return;
        }
        Compositor::makeFor(view, context->resolvedUrl(QUrl(QStringLiteral("Compositor.qml"))));
    }
    join(Compositor::of(lineage));
    if (m_shadow->viewState() || m_probe)
        return;
    m_probe = new SceneProbe(m_shadow->node());
    connect(m_probe, &SceneProbe::sceneChanged, this, &ViewSearch::search, Qt::QueuedConnection);
}

void ViewSearch::join(Compositor *compositor)
{
    disconnectAll(m_connections);
    m_shadow->setList(compositor ? &compositor->sceneShadows() : nullptr);
    if (!compositor)
        return;
    // An imported scene may outlive its view, and be shown by another.
    const auto leave = [this] {
        join(nullptr);
        searchLater();
    };
    m_connections = {connect(compositor, &Compositor::importChanged, this, &ViewSearch::locate),
                     connect(compositor, &Compositor::aboutToBeDestroyed, this, leave)};
}

} // namespace Shadows3D
