#include "content/viewcamera.h"

namespace Shadows3D {

ViewCamera::ViewCamera(QObject *parent) : QObject(parent)
{
    connect(&m_lineage, &Lineage::changed, this, &ViewCamera::changed);
    connect(&m_watcher, &Watcher::restructured, this, &ViewCamera::changed);
    connect(&m_lineage, &Lineage::rearranged, this, &ViewCamera::adjusted);
    connect(&m_watcher, &Watcher::changed, this, &ViewCamera::adjusted);
    connect(this, &ViewCamera::adjusted, this, &ViewCamera::changed);
}

void ViewCamera::setView(QQuickItem *view)
{
    m_view = view;
    m_guard.setView(view);
    connect(view, SIGNAL(cameraChanged()), this, SIGNAL(changed()));
    connect(view, SIGNAL(environmentChanged()), this, SIGNAL(changed()));
}

Object3D *ViewCamera::choose(const QList<Object3D *> &inBackground, const QList<Object3D *> &inLayers)
{
    m_guard.followScene();
    Object3D *stated = m_guard.camera();
    const bool chosen = stated && stated != m_lent;
    Object3D *camera = nullptr;
    for (Object3D *candidate : chosen ? QList{stated} : inBackground + inLayers) {
        m_watcher.watch(candidate, Watcher::Native);
        if (!camera) {
            m_lineage.setNode(candidate);
            camera = m_lineage.isVisible() ? candidate : nullptr;
        }
    }
    m_watcher.watch(readObject(m_view, "environment"), Watcher::Native);
    m_watcher.sweep();

    if (chosen || !inLayers.contains(camera))
        takeBack();
    else if (std::exchange(m_lent, camera) != camera || !stated)
        writeObject(m_view, "camera", camera);
    return camera;
}

void ViewCamera::takeBack()
{
    if (const Object3D *lent = std::exchange(m_lent, nullptr); lent && lent == m_guard.camera())
        writeObject(m_view, "camera", nullptr);
}

} // namespace Shadows3D
