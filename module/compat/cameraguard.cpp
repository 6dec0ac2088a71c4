#include "compat/cameraguard.h"

#include "compat/qtversion.h"
#include "compat/treechanges.h"

#include <cmath>

namespace Shadows3D {
namespace {

const Object3D *sceneOf(const Object3D *node)
{
    while (node->parentItem())
        node = node->parentItem();
    return node;
}

} // namespace

float frustumLeft(QObject *camera, const QMatrix4x4 &pose)
{
    const auto stated = read<float>(camera, "left");
    if (stated != read<float>(camera, "right"))
        return stated;
    const auto clipNear = read<float>(camera, "clipNear");
    const float distance = read<float>(camera, "clipFar") / 2 + clipNear / 2;
    const auto shareAt = [&](float slope) {
        QVector3D mapped;
        QMetaObject::invokeMethod(camera, "mapToViewport", Q_RETURN_ARG(QVector3D, mapped),
                                  Q_ARG(QVector3D, pose.map(QVector3D(slope, 0, -1) * distance)));
        return mapped.x();
    };
    const float perSlope = shareAt(1) - shareAt(0);
    return perSlope != 0 ? -clipNear * shareAt(0) / perSlope : -std::abs(stated) - clipNear / 100;
}

void CameraGuard::setView(QQuickItem *view)
{
    m_view = view;
    m_scene = readObject(view, "scene");
    connect(view, SIGNAL(cameraChanged()), this, SLOT(guard()));
    guard();
}

Object3D *CameraGuard::camera() const
{
    auto *camera = readObject(m_view, "camera");
    return camera == m_blank.get() ? nullptr : camera;
}

// Qt 6.4 keeps the pointer to a destroyed camera, and its renderer keeps the last camera when `camera` is cleared. So a
// cleared `camera` is replaced with a blank camera that is in no scene, which Qt treats as no camera.
void CameraGuard::guard()
{
    disconnect(m_onDestroyed);
    const Object3D *stated = camera();
    if (stated) {
        m_cameraScene = sceneOf(stated);
        m_onDestroyed = connect(stated, &QObject::destroyed, this, [this] {
            if (m_scene)
                writeObject(m_view, "camera", nullptr);
        });
    }
    if (qtIsAtLeast(5))
        return;
    if (stated) {
        // A newly set camera has a projection for the pixel ratio of its last use. Mapping a point recomputes it.
        QMetaObject::invokeMethod(m_view, "mapFrom3DScene", Q_ARG(QVector3D, QVector3D()));
        if (!m_blank)
            m_blank = makeObject(m_view, "OrthographicCamera", nullptr);
    } else if (m_blank && !readObject(m_view, "camera")) {
        writeObject(m_view, "camera", m_blank.get());
        m_blank->setParentItem(nullptr);
    }
}

void CameraGuard::followScene()
{
    Object3D *stated = m_scene && qtIsAtLeast(5) ? camera() : nullptr;
    Object3D *parent = stated ? stated->parentItem() : nullptr;
    if (!parent || !assign(m_cameraScene, sceneOf(stated)))
        return;
    const QSignalBlocker blocker(m_view);
    writeObject(m_view, "camera", nullptr);
    stated->setParentItem(nullptr);
    stated->setParentItem(parent);
    writeObject(m_view, "camera", stated);
}

void CameraGuard::redraw(FrameClock &clock, bool isInLayer, bool isFrustum, bool hasChanged)
{
    const bool adjusted = m_adjustedIn == clock.frame();
    if (adjusted && (isInLayer || isFrustum))
        clock.requestNext();
    if (isInLayer && (std::exchange(m_wasAdjusted, adjusted) || adjusted || hasChanged))
        m_view->update();
}

} // namespace Shadows3D
