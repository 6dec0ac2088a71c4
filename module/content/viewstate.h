#pragma once

#include "compat/cameraratio.h"
#include "compat/viewrepairs.h"
#include "content/device.h"
#include "content/scenecontent.h"
#include "content/scenelights.h"
#include "content/viewcamera.h"
#include "core/texelgrid.h"

namespace Shadows3D {

// What every hidden view and filter needs to know of the user's View3D, as it will be in the coming frame.
// Rectangles and points are in the texels of the view's texture, x to the right and y down.
class ViewState : public Shadows3D::TexelGrid
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dViewState)
    QML_UNCREATABLE("")
    Q_PROPERTY(QQuickItem *view READ view NOTIFY viewChanged)
    Q_PROPERTY(Shadows3D::SceneContent *background READ background CONSTANT)
    Q_PROPERTY(int deviceTextureLimit READ deviceTextureLimit NOTIFY deviceChanged)
    // Whether the device has floating-point render targets.
    Q_PROPERTY(bool hasFloats READ hasFloats NOTIFY deviceChanged)
    // From the scene to texels and clip-space depth.
    Q_PROPERTY(QMatrix4x4 toTexels READ toTexels NOTIFY cameraChanged)
    // From texels and clip-space depth to the camera's space, and from there to the scene.
    Q_PROPERTY(QMatrix4x4 fromTexels READ fromTexels NOTIFY cameraChanged)
    Q_PROPERTY(QMatrix4x4 cameraPose READ cameraPose NOTIFY cameraChanged)
    Q_PROPERTY(QVector3D eye READ eye NOTIFY cameraChanged)
    Q_PROPERTY(QMatrix4x4 projection READ projection NOTIFY projectionChanged)

public:
    explicit ViewState(QQuickItem *parent);

    void setView(QQuickItem *view);
    [[nodiscard]] QQuickItem *view() const { return m_view; }
    // The item that owns this object, and in which layers and shadows put their items.
    [[nodiscard]] QQuickItem *compositor() const { return qobject_cast<QQuickItem *>(parent()); }
    [[nodiscard]] SceneContent *background() const { return m_background; }
    [[nodiscard]] SceneLights &lights() { return m_lights; }
    [[nodiscard]] QObject *environment() const { return m_environment; }
    [[nodiscard]] ViewCamera &viewCamera() { return m_viewCamera; }
    [[nodiscard]] const CameraState &camera() const { return m_camera; }
    [[nodiscard]] QRectF whole() const override { return m_camera.whole(); }
    [[nodiscard]] double ratio() const override { return m_camera.ratio; }
    [[nodiscard]] QSizeF densities() const override { return m_camera.density; }
    [[nodiscard]] int textureLimit() const override { return m_camera.textureLimit; }
    [[nodiscard]] const Device &device() const { return m_device; }
    [[nodiscard]] int deviceTextureLimit() const { return m_device.textureLimit; }
    [[nodiscard]] bool hasFloats() const { return m_device.level == Device::FloatTargets; }
    [[nodiscard]] QMatrix4x4 toTexels() const { return m_camera.toTexels; }
    [[nodiscard]] QMatrix4x4 fromTexels() const { return m_camera.fromTexels; }
    [[nodiscard]] QMatrix4x4 cameraPose() const { return m_camera.pose; }
    [[nodiscard]] QVector3D eye() const { return m_camera.pose.column(3).toVector3D(); }
    [[nodiscard]] QMatrix4x4 projection() const { return m_camera.projection; }
    // Whether antialiasing jitters the camera, which Qt does only to a PerspectiveCamera or an OrthographicCamera.
    [[nodiscard]] bool jitters() const { return m_jitters; }
    [[nodiscard]] FrameClock &clock() { return m_clock; }
    [[nodiscard]] ViewRepairs &repairs() { return m_repairs; }

    // Whether the device has this level. If not, the view gets a warning, once.
    bool canDraw(Device::Level needed) const;
    // Returns whether the last frame assumed another device. May run on the render thread while the GUI thread waits.
    bool askDevice();
    void forgetDevice() { m_device = {}; }

    // Requests a frame unless one is being prepared. For a change that only the last steps of a frame read.
    void requestFrame();

    // The compositor's steps for a frame, in order. followCamera() returns whether the camera has changed.
    void beginFrame();
    bool followCamera(const QList<Object3D *> &camerasInLayers, double pixelRatio);
    void endFrame() { m_preparing = false; }

    // Enables extensionsDrawn(). For the render thread, after a synchronization.
    void listenToExtensions();

signals:
    // Something has changed, so the next frame must be prepared.
    void invalidated();
    void viewChanged();
    void deviceChanged();
    void cameraChanged();
    void projectionChanged();
    void environmentChanged();
    // The view was drawn with render extensions, whose textures may have changed without any hidden view noticing.
    void extensionsDrawn();
    // Every hidden view is about to be destroyed.
    void released();

private:
    QPointer<QQuickItem> m_view;
    Device m_device;
    FrameClock m_clock;
    ViewRepairs m_repairs;
    SceneContent *m_background; // a child
    SceneLights m_lights;
    QPointer<QObject> m_environment;
    ViewCamera m_viewCamera;
    CameraRatioRepair m_ratioRepair;
    CameraState m_camera;
    bool m_jitters = false;
    bool m_preparing = false;
};

} // namespace Shadows3D
