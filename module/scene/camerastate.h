#pragma once

#include <QMatrix4x4>
#include <QSize>

class QQuick3DObject;
class QQuickItem;

namespace Shadows3D {

// What a camera sees in a view, worked out as Qt Quick 3D does. Its own mapping calls are a frame behind.
struct CameraState
{
    enum Kind { None, Perspective, Frustum, Orthographic, Custom };

    CameraState() = default;
    CameraState(QQuick3DObject *camera, const QQuickItem *view, double pixelRatio);

    [[nodiscard]] bool isValid() const { return kind != None; }
    // How far a scene point is in front of the camera.
    [[nodiscard]] float depthOf(const QVector3D &point) const { return -fromScene.map(point).z(); }
    // Texels per scene unit at a scene point, or 0 behind the camera.
    [[nodiscard]] float scaleAt(const QVector3D &point) const;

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
    float clipNear = 0;
    float clipFar = 0;
    bool culls = false;
    float detailBias = 1; // the camera's levelOfDetailBias
    QSize size{1, 1}; // in texels
    double ratio = 1; // the window's device pixel ratio
    // The view's texels per logical pixel. That is `ratio`, unless the view has an explicit texture size.
    QSizeF density{1, 1};
};

bool operator==(const CameraState &a, const CameraState &b);

} // namespace Shadows3D
