#pragma once

#include "mirror/mirror.h"
#include "scene/viewstate.h"

namespace Shadows3D {

// Gives a View3D a camera that sees one area of what the user's camera sees, pixel for pixel. One camera cannot serve
// two views of different sizes.
class CameraProxy
{
public:
    struct Settings
    {
        QRectF area;
        // What the view shows, for its levels of detail.
        const SceneContent *content = nullptr;
        // Above 0, nothing farther from the camera than this is drawn.
        float farLimit = 0;
        // Makes Qt's own picking work in the view, if the area is centred.
        bool picks = false;
        // Leaves out the models whose bounds are outside the area, whether the user's camera does or not.
        bool culls = false;
        // The view's texels to one of the user's.
        double density = 1;
    };

    // While the area is empty, a camera that exists is left as it is.
    void aim(QQuickItem *view, const ViewState &state, const Settings &settings);

private:
    // Makes it anew if it is of another type.
    QObject *camera(const char *type, QQuickItem *view, const ViewState &state);

    std::unique_ptr<Object3D> m_camera;
    QByteArray m_type;
    // The clip planes, culling and level of detail bias that it has been given.
    std::optional<std::tuple<float, float, bool, float>> m_given;
};

// Gives a View3D the user's environment, without its sky, effects and tone mapping. It follows that one until the next
// call, whose `environment` may be null.
void mirrorEnvironment(QObject *environment, QQuickItem *view);

} // namespace Shadows3D
