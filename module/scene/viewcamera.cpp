#include "scene/viewcamera.h"

#include "compositor/layer.h"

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
    m_scene = readObject(view, "scene");
    connect(view, SIGNAL(cameraChanged()), this, SLOT(guard()));
    connect(view, SIGNAL(environmentChanged()), this, SIGNAL(changed()));
    guard();
}

// Qt 6.4 keeps the pointer to a destroyed camera. Its renderer also keeps the last camera when `camera` is cleared, and
// lets go of it only for another. So the view is then given one that is in no scene, which counts as none.
void ViewCamera::guard()
{
    disconnect(m_guard);
    if (const auto *camera = stated()) {
        m_layer = Layer::drawing(camera);
        m_guard = connect(camera, &QObject::destroyed, this, [this] {
            if (m_scene)
                writeObject(m_view, "camera", nullptr);
        });
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
        // Setting it has fixed its projection with the pixel ratio of its last use. This makes Qt work it out again.
        QMetaObject::invokeMethod(m_view, "mapFrom3DScene", Q_ARG(QVector3D, QVector3D()));
        if (!m_blank)
            m_blank = makeObject(parent(), "OrthographicCamera", nullptr);
    } else if (m_blank && !readObject(m_view, "camera")) {
        writeObject(m_view, "camera", m_blank.get());
        m_blank->setParentItem(nullptr);
#endif
    }
    emit changed();
}

// From Qt 6.5 a view holds on to its camera, which then does not follow its parents into another View3D.
void ViewCamera::rehome()
{
    Object3D *camera = m_scene && QT_VERSION >= QT_VERSION_CHECK(6, 5, 0) ? stated() : nullptr;
    Object3D *parent = camera ? camera->parentItem() : nullptr;
    if (!parent || std::exchange(m_layer, Layer::drawing(camera)) == Layer::drawing(camera))
        return;
    const QSignalBlocker blocker(m_view);
    writeObject(m_view, "camera", nullptr);
    camera->setParentItem(nullptr);
    camera->setParentItem(parent);
    writeObject(m_view, "camera", camera);
}

Object3D *ViewCamera::stated() const
{
    auto *camera = readObject(m_view, "camera");
    return camera == m_blank.get() ? nullptr : camera;
}

Object3D *ViewCamera::follow(const QList<Object3D *> &inBackground, const QList<Object3D *> &inLayers)
{
    rehome();
    const bool chosen = stated() && stated() != m_lent;
    Object3D *camera = nullptr;
    for (Object3D *candidate : chosen ? QList{stated()} : inBackground + inLayers) {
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
    else if (std::exchange(m_lent, camera) != camera || !stated())
        writeObject(m_view, "camera", camera);
    return camera;
}

void ViewCamera::takeBack()
{
    if (const Object3D *lent = std::exchange(m_lent, nullptr); lent && lent == stated())
        writeObject(m_view, "camera", nullptr);
}

} // namespace Shadows3D
