#include "scene/camerastate.h"

#include "core/crop.h"
#include "core/objects.h"

#include <QtMath>

namespace Shadows3D {
namespace {

QMatrix4x4 poseOf(const Object3D *camera)
{
    QMatrix4x4 pose = sceneTransform(camera);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 1) // from then on Qt ignores a camera's scale
    for (int axis = 0; axis < 3; ++axis)
        pose.setColumn(axis, pose.column(axis).normalized());
#endif
    return pose;
}

float verticalFieldOfView(const QObject *camera, float aspect)
{
    const auto angle = read<float>(camera, "fieldOfView");
    const bool horizontal = read<int>(camera, "fieldOfViewOrientation") != 0;
    return horizontal ? qRadiansToDegrees(2 * std::atan(std::tan(qDegreesToRadians(angle) / 2) / aspect)) : angle;
}

// Qt 6.4 answers with a FrustumCamera's `right` when asked for its `left`. There it is worked out from the last frame.
float leftOf(QObject *camera, const QMatrix4x4 &pose)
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

} // namespace

CameraState::CameraState(Object3D *camera, const QQuickItem *view, double pixelRatio)
    : size(textureSize(view->size(), pixelRatio)), ratio(pixelRatio), density(textureDensity(view, pixelRatio))
{
    const QSize explicitSize = explicitTextureSize(view);
    if (!explicitSize.isEmpty())
        size = explicitSize;
    if (!camera)
        return;
    pose = poseOf(camera);
    fromScene = pose.inverted();
    clipNear = read<float>(camera, "clipNear");
    clipFar = read<float>(camera, "clipFar");
    culls = read<bool>(camera, "frustumCullingEnabled");
    detailBias = read<float>(camera, "levelOfDetailBias");
    if (camera->inherits("QQuick3DFrustumCamera")) {
        kind = Frustum;
        projection.frustum(leftOf(camera, pose), read<float>(camera, "right"), read<float>(camera, "bottom"),
                           read<float>(camera, "top"), clipNear, clipFar);
    } else if (camera->inherits("QQuick3DPerspectiveCamera")) {
        kind = Perspective;
        const float aspect = float(size.width()) / float(size.height());
        projection.perspective(verticalFieldOfView(camera, aspect), aspect, clipNear, clipFar);
    } else if (camera->inherits("QQuick3DOrthographicCamera")) {
        kind = Orthographic;
        const double texelsPerUnit = explicitSize.isEmpty() ? ratio : 1;
        const auto x = float(size.width() / texelsPerUnit / 2 / read<float>(camera, "horizontalMagnification"));
        const auto y = float(size.height() / texelsPerUnit / 2 / read<float>(camera, "verticalMagnification"));
        projection.ortho(-x, x, -y, y, clipNear, clipFar);
    } else {
        kind = Custom;
        projection = read<QMatrix4x4>(camera, "projection");
    }
    toTexels = viewportTransform(size) * projection * fromScene;
    if (!std::isfinite(toTexels.determinant()))
        *this = CameraState(nullptr, view, pixelRatio);
}

float CameraState::scaleAt(const QVector3D &point) const
{
    const float w = (toTexels * QVector4D(point, 1)).w();
    return w > 0 ? std::abs(projection(1, 1)) * float(size.height()) / 2 / w / pose.column(1).length() : 0;
}

CameraState::Ray CameraState::rayThrough(QPointF texel) const
{
    const QMatrix4x4 toCamera = (viewportTransform(size) * projection).inverted();
    const QVector3D first = toCamera.map(QVector3D(float(texel.x()), float(texel.y()), -1));
    const QVector3D along = toCamera.map(QVector3D(float(texel.x()), float(texel.y()), 0)) - first;
    // Qt measures a pick's distance from the camera's plane.
    return {pose.map(first - along * first.z() / along.z()), pose.mapVector(along).normalized()};
}

bool operator==(const CameraState &a, const CameraState &b)
{
    return a.kind == b.kind && a.pose == b.pose && a.projection == b.projection && a.culls == b.culls
        && a.detailBias == b.detailBias && a.size == b.size && a.ratio == b.ratio && a.density == b.density;
}

} // namespace Shadows3D
