#include "proxies/cameraproxy.h"

#include "compat/detailmatch.h"
#include "compat/models.h"
#include "core/nodes.h"

#include <QtMath>

#include <algorithm>

namespace Shadows3D {
namespace {

void setFrustum(QObject *camera, const QMatrix4x4 &projection, float clipNear)
{
    static const Property<float> left("left");
    static const Property<float> right("right");
    static const Property<float> bottom("bottom");
    static const Property<float> top("top");
    left.write(camera, (projection(0, 2) - 1) * clipNear / projection(0, 0));
    right.write(camera, (projection(0, 2) + 1) * clipNear / projection(0, 0));
    bottom.write(camera, (projection(1, 2) - 1) * clipNear / projection(1, 1));
    top.write(camera, (projection(1, 2) + 1) * clipNear / projection(1, 1));
}

QMatrix4x4 withFarPlane(const QMatrix4x4 &projection, float distance)
{
    const float depth = std::clamp(projection.map(QVector3D(0, 0, -distance)).z(), -0.9999F, 1.F);
    QMatrix4x4 stretch;
    stretch(2, 2) = 2 / (depth + 1);
    stretch(2, 3) = stretch(2, 2) - 1;
    return stretch * projection;
}

DetailMatch matchDetail(const CameraState &camera, const SceneContent *content, const QRectF &area, bool centred)
{
    if (!hasLevelsOfDetail() || !content || !content->extent().hasMeshFiles())
        return {};
    const bool orthographic = camera.kind == CameraState::Orthographic;
    const float distance = orthographic ? -content->extent().boundsIn(camera.fromScene).maximum.z() : 1;
    return {{camera.projection, camera.size, camera.detailBias, orthographic, distance,
             content->inventory().usesViewAxes()},
            area,
            centred};
}

} // namespace

void CameraProxy::aim(QQuickItem *view, const ViewState &state, const Settings &settings)
{
    const CameraState &user = state.camera();
    if (!user.isValid() || (settings.area.isEmpty() && m_camera))
        return;
    const QRectF area = settings.area.isEmpty() ? user.whole() : settings.area;
    const bool centred =
        (settings.picks || state.jitters()) && settings.density == 1 && area.center() == user.whole().center();
    DetailMatch detail = matchDetail(user, settings.content, area, centred);
    detail.bias *= float(settings.density);
    const QMatrix4x4 projection = croppedProjection(user.projection, user.size, area) * detail.roll;
    const float farLimit = settings.farLimit;

    QObject *eye = nullptr;
    if (user.kind == CameraState::Perspective && centred) {
        eye = camera("PerspectiveCamera", view, state);
        eye->setProperty("fieldOfView", qRadiansToDegrees(2 * std::atan(1 / projection(1, 1))));
    } else if (user.kind == CameraState::Perspective || user.kind == CameraState::Frustum) {
        eye = camera("FrustumCamera", view, state);
        setFrustum(eye, projection, user.clipNear);
    } else if (user.kind == CameraState::Orthographic && centred) {
        eye = camera("OrthographicCamera", view, state);
        eye->setProperty("horizontalMagnification", projection(0, 0) * area.width() / user.ratio / 2);
        eye->setProperty("verticalMagnification", projection(1, 1) * area.height() / user.ratio / 2);
    } else {
        eye = camera("CustomCamera", view, state);
        eye->setProperty("projection", farLimit > 0 ? withFarPlane(projection, farLimit) : projection);
    }
    setExactTransform(eye, user.pose * detail.roll);
    setLayers(eye, user.layers);

    const float clipFar =
        farLimit > 0 ? std::max(std::min(farLimit, user.clipFar), user.clipNear + 0.01F) : user.clipFar;
    // A CustomCamera has no clipNear for Qt to cull by.
    const bool culls = user.culls || (settings.culls && m_type != "CustomCamera");
    if (!assign(m_given, {{user.clipNear, clipFar, culls, detail.bias}}))
        return;
    eye->setProperty("clipNear", user.clipNear);
    eye->setProperty("clipFar", clipFar);
    eye->setProperty("frustumCullingEnabled", culls);
    if (hasLevelsOfDetail())
        eye->setProperty("levelOfDetailBias", detail.bias);
}

QObject *CameraProxy::camera(const char *type, QQuickItem *view, const ViewState &state)
{
    if (m_type != type) {
        std::unique_ptr<Object3D> made = makeObject(state.view(), type, readObject(view, "scene"));
        writeObject(view, "camera", made.get());
        m_camera = std::move(made);
        m_type = type;
        m_given.reset();
    }
    return m_camera.get();
}

void mirrorEnvironment(QObject *environment, QQuickItem *view)
{
    auto *target = readObject(view, "environment");
    delete target->findChild<Mirror *>(QString(), Qt::FindDirectChildrenOnly);
    // An environment owns its debugSettings and lightmapper, and destroys them when they are replaced.
    const QByteArrayList apart{"backgroundMode", "clearColor",  "tonemapMode",   "skyBoxCubeMap",
                               "skyMaterial",    "scissorRect", "debugSettings", "lightmapper"};
    if (environment)
        new Mirror(environment, target, Mirror::ownProperties(target, apart));
}

} // namespace Shadows3D
