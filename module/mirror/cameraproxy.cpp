#include "mirror/cameraproxy.h"

#include "compat/detailmatch.h"
#include "core/crop.h"

#include <QtMath>

#include <algorithm>

namespace Shadows3D {
namespace {

void setFrustum(QObject *camera, const QMatrix4x4 &projection, float clipNear)
{
    camera->setProperty("left", (projection(0, 2) - 1) * clipNear / projection(0, 0));
    camera->setProperty("right", (projection(0, 2) + 1) * clipNear / projection(0, 0));
    camera->setProperty("bottom", (projection(1, 2) - 1) * clipNear / projection(1, 1));
    camera->setProperty("top", (projection(1, 2) + 1) * clipNear / projection(1, 1));
}

QMatrix4x4 withFarPlane(const QMatrix4x4 &projection, float distance)
{
    const float depth = std::clamp(projection.map(QVector3D(0, 0, -distance)).z(), -0.9999F, 1.F);
    QMatrix4x4 stretch;
    stretch(2, 2) = 2 / (depth + 1);
    stretch(2, 3) = stretch(2, 2) - 1;
    return stretch * projection;
}

} // namespace

void CameraProxy::componentComplete()
{
    if (!m_compositor || !m_view)
        return;
    connect(this, &CameraProxy::changed, this, &CameraProxy::aim);
    connect(m_compositor, &Compositor::lensChanged, this, &CameraProxy::aim);
    connect(m_compositor, &Compositor::environmentChanged, this, &CameraProxy::mirrorEnvironment);
    if (m_sceneContent && hasLevelsOfDetail())
        connect(m_sceneContent, &SceneContent::revised, this, [this] {
            if (m_sceneContent->extent().hasMeshFiles())
                aim();
        });
    mirrorEnvironment();
    aim();
}

void CameraProxy::aim()
{
    if (!m_compositor || !m_compositor->lens().isValid() || (m_area.isEmpty() && m_camera))
        return;
    const CameraState &lens = m_compositor->lens();
    const QRectF area = m_area.isEmpty() ? QRectF({}, lens.size) : m_area;
    const bool centred = (m_picks || m_compositor->jitters()) && area.center() == QRectF({}, lens.size).center();
    const DetailMatch detail(lens, area, centred, m_sceneContent);
    const QMatrix4x4 projection = croppedProjection(lens.projection, lens.size, area) * detail.roll;
    const float clipFar =
        m_farLimit > 0 ? std::max(std::min(m_farLimit, lens.clipFar), lens.clipNear + 0.01F) : lens.clipFar;

    QObject *eye = nullptr;
    if (lens.kind == CameraState::Perspective && centred) {
        eye = camera("PerspectiveCamera");
        eye->setProperty("fieldOfView", qRadiansToDegrees(2 * std::atan(1 / projection(1, 1))));
    } else if (lens.kind == CameraState::Perspective || lens.kind == CameraState::Frustum) {
        eye = camera("FrustumCamera");
        setFrustum(eye, projection, lens.clipNear);
    } else if (lens.kind == CameraState::Orthographic && centred) {
        eye = camera("OrthographicCamera");
        eye->setProperty("horizontalMagnification", projection(0, 0) * area.width() / lens.ratio / 2);
        eye->setProperty("verticalMagnification", projection(1, 1) * area.height() / lens.ratio / 2);
    } else {
        eye = camera("CustomCamera");
        eye->setProperty("projection", m_farLimit > 0 ? withFarPlane(projection, m_farLimit) : projection);
    }
    eye->setProperty("clipNear", lens.clipNear);
    eye->setProperty("clipFar", clipFar);
    eye->setProperty("frustumCullingEnabled", lens.culls);
    if (hasLevelsOfDetail())
        eye->setProperty("levelOfDetailBias", detail.bias);
    setTransform(eye, lens.pose * detail.roll);
}

void CameraProxy::mirrorEnvironment()
{
    if (!m_lit || !m_compositor)
        return;
    delete m_environment;
    auto *target = readObject(m_view, "environment");
    if (QObject *source = m_compositor->environment()) {
        // An environment owns the last two, and destroys them when it is given others.
        const QByteArrayList apart{"backgroundMode", "clearColor",    "tonemapMode", "skyBoxCubeMap",
                                   "scissorRect",    "debugSettings", "lightmapper"};
        m_environment = new Mirror(source, target, Mirror::ownProperties(target, apart));
    }
}

QObject *CameraProxy::camera(const QByteArray &type)
{
    if (type != m_cameraType) {
        std::unique_ptr<Object3D> made = makeObject(m_compositor, type, readObject(m_view, "scene"));
        writeObject(m_view, "camera", made.get());
        m_camera = std::move(made);
        m_cameraType = type;
    }
    return m_camera.get();
}

} // namespace Shadows3D
