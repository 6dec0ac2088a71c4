#include "compat/detailmatch.h"

#include "compat/qtversion.h"
#include "core/crop.h"
#include "core/objects.h"

#include <cmath>

namespace Shadows3D {
namespace {

// The middle of the near plane's right edge, in the camera's space.
QVector3D rightEdge(const QMatrix4x4 &projection)
{
    return projection.inverted().map(QVector3D(1, 0, -1));
}

// The width of a pixel at `distance`, as Qt estimates it to choose a level of detail.
float pixelWidth(const QMatrix4x4 &projection, double texels, bool orthographic, float distance)
{
    const QVector3D edge = rightEdge(projection);
    return (orthographic ? edge.x() : 2 * edge.x() / -edge.z() * distance) / float(texels);
}

} // namespace

bool hasLevelsOfDetail()
{
    return qtIsAtLeast(5);
}

bool mayHaveLevelsOfDetail(const QObject *model)
{
    return hasLevelsOfDetail() && !read<QUrl>(model, "source").path().isEmpty()
        && read<float>(model, "levelOfDetailBias") != 0;
}

DetailMatch::DetailMatch(const Original &original, const QRectF &area, bool centred)
{
    const QMatrix4x4 projection = croppedProjection(original.projection, original.size, area);
    if (rightEdge(projection).x() <= 0 && !original.usesViewAxes)
        roll.scale(-1, -1, 1);

    // An off-axis proxy of an OrthographicCamera is a CustomCamera, whose pixel width Qt scales with distance.
    const float wanted =
        pixelWidth(original.projection, original.size.width(), original.orthographic, original.distance);
    const float got = pixelWidth(projection * roll, area.width(), original.orthographic && centred, original.distance);
    if (got > 0 && std::isfinite(wanted / got))
        bias = original.bias * wanted / got;
}

} // namespace Shadows3D
