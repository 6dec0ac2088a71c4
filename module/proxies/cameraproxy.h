#pragma once

#include "content/viewstate.h"
#include "proxies/mirror.h"

namespace Shadows3D {

// Gives a View3D a proxy camera that sees one area of the user's view, pixel for pixel. The user's camera cannot be
// shared, since one camera cannot serve two views of different sizes.
class CameraProxy
{
public:
    struct Settings
    {
        QRectF area;
        // The view's content, for matching its levels of detail.
        const SceneContent *content = nullptr;
        // If above 0, nothing farther from the camera than this distance is drawn.
        float farLimit = 0;
        // Makes Qt's own picking work in the view, if the area is centred.
        bool picks = false;
        // Culls the models whose bounds are outside the area, even if the user's camera has no frustum culling.
        bool culls = false;
        // The view's texels per texel of the user's view.
        double density = 1;
    };

    // While the area is empty, an existing camera is left unchanged.
    void aim(QQuickItem *view, const ViewState &state, const Settings &settings);

private:
    // Returns the proxy camera, and recreates it if its type is not `type`.
    QObject *camera(const char *type, QQuickItem *view, const ViewState &state);

    std::unique_ptr<Object3D> m_camera;
    QByteArray m_type;
    // The clip planes, culling and level of detail bias last written to the camera.
    std::optional<std::tuple<float, float, bool, float>> m_given;
};

// Keeps a View3D's environment equal to the user's `environment`, except for sky, effects and tone mapping, until the
// next call. A null `environment` ends the mirroring.
void mirrorEnvironment(QObject *environment, QQuickItem *view);

} // namespace Shadows3D
