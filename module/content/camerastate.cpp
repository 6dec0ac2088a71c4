#include "content/camerastate.h"

#include "compat/cameraguard.h"
#include "compat/qtversion.h"
#include "core/crop.h"
#include "core/nodes.h"

#include <QtMath>

namespace Shadows3D {
namespace {

QMatrix4x4 poseOf(const Object3D *camera)
{
    QMatrix4x4 pose = sceneTransform(camera);
    // From Qt 6.5.1 a camera's scale is ignored.
    for (int axis = 0; axis < 3 && qtIsAtLeast(5, 1); ++axis)
        pose.setColumn(axis, pose.column(axis).normalized());
    return pose;
}

float verticalFieldOfView(const QObject *camera, float aspect)
{
    const auto angle = read<float>(camera, "fieldOfView");
    const bool horizontal = read<int>(camera, "fieldOfViewOrientation") != 0;
    return horizontal ? qRadiansToDegrees(2 * std::atan(std::tan(qDegreesToRadians(angle) / 2) / aspect)) : angle;
}

// From Qt 6.7. Empty if the view's texture has the size of the item.
QSize explicitTextureSize(const QQuickItem *view)
{
    return {read<int>(view, "explicitTextureWidth"), read<int>(view, "explicitTextureHeight")};
}

} // namespace

QSizeF textureDensity(const QQuickItem *view, double pixelRatio)
{
    const QSize size = explicitTextureSize(view);
    if (size.isEmpty())
        return {pixelRatio, pixelRatio};
    const QSizeF logical = view->size().expandedTo({1, 1});
    return {size.width() / logical.width(), size.height() / logical.height()};
}

CameraState::CameraState(Object3D *camera, const QQuickItem *view, double pixelRatio, int deviceLimit)
    : size(textureSize(view->size(), pixelRatio)), ratio(pixelRatio), density(textureDensity(view, pixelRatio))
{
    const QSize explicitSize = explicitTextureSize(view);
    if (!explicitSize.isEmpty())
        size = explicitSize;
    textureLimit = Shadows3D::textureLimit(size, deviceLimit);
    if (!camera)
        return;
    pose = poseOf(camera);
    fromScene = pose.inverted();
    clipNear = read<float>(camera, "clipNear");
    clipFar = read<float>(camera, "clipFar");
    culls = read<bool>(camera, "frustumCullingEnabled");
    layers = read<int>(camera, "layers");
    detailBias = read<float>(camera, "levelOfDetailBias");
    if (camera->inherits("QQuick3DFrustumCamera")) {
        kind = Frustum;
        projection.frustum(frustumLeft(camera, pose), read<float>(camera, "right"), read<float>(camera, "bottom"),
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
    toTexels = texelProjection() * fromScene;
    fromTexels = texelProjection().inverted();
    if (!std::isfinite(toTexels.determinant()))
        *this = CameraState(nullptr, view, pixelRatio, deviceLimit);
}

QMatrix4x4 CameraState::texelProjection() const
{
    return viewportTransform(size) * projection;
}

float CameraState::scaleAt(const QVector3D &point) const
{
    const float w = (toTexels * QVector4D(point, 1)).w();
    return w > 0 ? std::abs(projection(1, 1)) * float(size.height()) / 2 / w / pose.column(1).length() : 0;
}

std::array<QVector4D, 6> CameraState::sides(const QMatrix4x4 &toScene) const
{
    const QMatrix4x4 toClip = projection * (fromScene * toScene);
    // Antialiasing samples a little outside the frustum.
    const QVector4D wide = toClip.row(3) * 1.01F;
    return {wide + toClip.row(0), wide - toClip.row(0),          wide + toClip.row(1),
            wide - toClip.row(1), toClip.row(3) + toClip.row(2), toClip.row(3) - toClip.row(2)};
}

QVector3D CameraState::directionAt(QPointF texel) const
{
    return fromTexels.map(QVector3D(QVector2D(texel), 0)) - fromTexels.map(QVector3D(QVector2D(texel), -1));
}

QVector3D CameraState::pointAt(QPointF texel, float distance) const
{
    const QVector3D first = fromTexels.map(QVector3D(QVector2D(texel), -1));
    const QVector3D along = directionAt(texel);
    return first - along * ((first.z() + distance) / along.z());
}

CameraState::Ray CameraState::rayThrough(QPointF texel) const
{
    // Qt measures a pick's distance from the camera's plane.
    return {pose.map(pointAt(texel, 0)), pose.mapVector(directionAt(texel)).normalized()};
}

bool operator==(const CameraState &a, const CameraState &b)
{
    return a.kind == b.kind && a.pose == b.pose && a.projection == b.projection && a.culls == b.culls
        && a.detailBias == b.detailBias && a.size == b.size && a.ratio == b.ratio && a.density == b.density
        && a.textureLimit == b.textureLimit && a.layers == b.layers;
}

} // namespace Shadows3D
