#include "compat/cameraratio.h"

#include "compat/qtversion.h"

namespace Shadows3D {
namespace {

constexpr float biasNudge = 1.0F / 4096;

void setBiasQuietly(QObject *camera, float bias)
{
    const QSignalBlocker blocker(camera);
    camera->setProperty("levelOfDetailBias", bias);
}

} // namespace

void CameraRatioRepair::follow(Object3D *camera, double pixelRatio, FrameClock &clock)
{
    if (!qtIsAtLeast(5) || qtIsAtLeast(6, 1))
        return;
    const bool isNewCamera = std::exchange(m_camera, camera) != camera;
    const bool isNewRatio = assign(m_ratio, pixelRatio);
    if (camera && camera->inherits("QQuick3DOrthographicCamera") && (isNewRatio || (isNewCamera && pixelRatio != 1)))
        m_nudge.schedule(clock);

    // A bias that the user has set in the meantime stays.
    if (m_restore.takeIfDue(clock) && m_nudged && read<float>(m_nudged, "levelOfDetailBias") == m_bias + biasNudge)
        setBiasQuietly(m_nudged, m_bias);
    if (m_nudge.takeIfDue(clock) && camera) {
        m_nudged = camera;
        m_bias = read<float>(camera, "levelOfDetailBias");
        setBiasQuietly(camera, m_bias + biasNudge);
        m_restore.schedule(clock);
        clock.requestNext();
    }
}

} // namespace Shadows3D
