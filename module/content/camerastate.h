#pragma once

#include "core/crop.h"

#include <array>

class QQuick3DObject;
class QQuickItem;

namespace Shadows3D {

// The texels per logical pixel of a View3D's own texture.
QSizeF textureDensity(const QQuickItem *view, double pixelRatio);

// A camera's matrices for a view, computed as Qt Quick 3D does. Qt's own mapping functions are a frame behind.
struct CameraState
{
    enum Kind { None, Perspective, Frustum, Orthographic, Custom };

    CameraState() = default;
    CameraState(QQuick3DObject *camera, const QQuickItem *view, double pixelRatio, int deviceLimit);

    [[nodiscard]] Grid grid() const { return {size, ratio, textureLimit}; }
    [[nodiscard]] bool isValid() const { return kind != None; }
    [[nodiscard]] QRectF whole() const { return {{}, size}; }
    // From camera space to texels and clip-space depth.
    [[nodiscard]] QMatrix4x4 texelProjection() const;
    // How far a scene point is in front of the camera.
    [[nodiscard]] float depthOf(const QVector3D &point) const { return -fromScene.map(point).z(); }
    // Texels per scene unit at a scene point, or 0 behind the camera.
    [[nodiscard]] float scaleAt(const QVector3D &point) const;

    // The six frustum planes, with normals that point inwards, in the space that `toScene` maps from.
    [[nodiscard]] std::array<QVector4D, 6> sides(const QMatrix4x4 &toScene = {}) const;

    // In camera space: the direction in which a texel looks, and the point that it shows at a distance from the camera.
    [[nodiscard]] QVector3D directionAt(QPointF texel) const;
    [[nodiscard]] QVector3D pointAt(QPointF texel, float distance) const;

    struct Ray
    {
        QVector3D origin;
        QVector3D direction;
    };
    [[nodiscard]] Ray rayThrough(QPointF texel) const;

    Kind kind = None;
    QMatrix4x4 pose;
    QMatrix4x4 fromScene;
    QMatrix4x4 projection;
    QMatrix4x4 toTexels; // from the scene; z is the depth in clip space
    // From texels and clip-space depth to camera space. The inverse of toTexels is too imprecise far from the origin.
    QMatrix4x4 fromTexels;
    float clipNear = 0;
    float clipFar = 0;
    bool culls = false;
    float detailBias = 1; // the camera's levelOfDetailBias
    int layers = 0; // the camera's mask, from Qt 6.11
    QSize size{1, 1}; // in texels
    int textureLimit = 2048; // the largest texture size to request
    double ratio = 1; // the window's device pixel ratio
    // The view's texels per logical pixel. That is `ratio`, unless the view has an explicit texture size.
    QSizeF density{1, 1};
};

bool operator==(const CameraState &a, const CameraState &b);

} // namespace Shadows3D
