#include "compat/detailmatch.h"

#include "core/crop.h"

#include <QLibraryInfo>
#include <QVersionNumber>

#include <algorithm>

namespace Shadows3D {
namespace {

// The middle of the near plane's right edge, in the camera's space.
QVector3D rightEdge(const QMatrix4x4 &projection)
{
    return projection.inverted().map(QVector3D(1, 0, -1));
}

// What Qt takes for the width of a pixel at this distance.
float pixelWidth(const QMatrix4x4 &projection, double texels, bool orthographic, float distance)
{
    const QVector3D edge = rightEdge(projection);
    return (orthographic ? edge.x() : 2 * edge.x() / -edge.z() * distance) / float(texels);
}

} // namespace

bool hasLevelsOfDetail()
{
    static const bool has = QLibraryInfo::version() >= QVersionNumber(6, 5);
    return has;
}

DetailMatch::DetailMatch(const CameraState &lens, const QRectF &area, bool centred, const SceneContent *sceneContent)
{
    if (!hasLevelsOfDetail() || !sceneContent || !sceneContent->extent().hasMeshFiles())
        return;
    const QMatrix4x4 projection = croppedProjection(lens.projection, lens.size, area);
    if (rightEdge(projection).x() <= 0 && !sceneContent->inventory().usesViewAxes())
        roll.scale(-1, -1, 1);

    // Off the axis, an OrthographicCamera becomes a CustomCamera, for which Qt counts the distance too.
    const bool orthographic = lens.kind == CameraState::Orthographic;
    const float distance = orthographic ? -sceneContent->extent().boundsIn(lens.fromScene).maximum.z() : 1;
    const float wanted = pixelWidth(lens.projection, lens.size.width(), orthographic, distance);
    const float got = pixelWidth(projection * roll, area.width(), orthographic && centred, distance);
    if (got > 0 && std::isfinite(wanted / got))
        bias = lens.detailBias * wanted / got;
}

} // namespace Shadows3D
