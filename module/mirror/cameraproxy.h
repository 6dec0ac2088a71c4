#pragma once

#include "compositor/compositor.h"
#include "mirror/mirror.h"

#include <QQmlParserStatus>

namespace Shadows3D {

// Gives a View3D a camera that sees one area of what the user's camera sees, pixel for pixel, and the user's
// environment without its sky, effects and tone mapping. One camera cannot serve two views of different sizes.
class CameraProxy : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dCameraProxy)
    Q_PROPERTY(Shadows3D::Compositor *compositor MEMBER m_compositor NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged)
    // What the view shows.
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent MEMBER m_sceneContent NOTIFY setupChanged)
    // In the compositor's texels. While it is empty, the view is left as it is.
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY changed)
    // Above 0, nothing farther from the camera than this is drawn.
    Q_PROPERTY(float farLimit MEMBER m_farLimit NOTIFY changed)
    // False leaves the view's environment alone.
    Q_PROPERTY(bool lit MEMBER m_lit NOTIFY setupChanged)
    // Makes Qt's own picking work in the view, if the area is centred.
    Q_PROPERTY(bool picks MEMBER m_picks NOTIFY changed)

public:
    using QObject::QObject;

    void classBegin() override { }
    void componentComplete() override;

signals:
    void setupChanged();
    void changed();

private:
    void aim();
    void mirrorEnvironment();
    QObject *camera(const QByteArray &type);

    QPointer<Compositor> m_compositor;
    QPointer<QQuickItem> m_view;
    QPointer<SceneContent> m_sceneContent;
    QRectF m_area;
    float m_farLimit = 0;
    bool m_lit = true;
    bool m_picks = false;
    std::unique_ptr<Object3D> m_camera;
    QByteArray m_cameraType;
    QPointer<Mirror> m_environment; // owned by the view's environment
};

} // namespace Shadows3D
