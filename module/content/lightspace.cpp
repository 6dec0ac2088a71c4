#include "content/lightspace.h"

#include "core/nodes.h"

#include <QtMath>

namespace Shadows3D {

LightSpace::LightSpace(const Object3D *light, const Box &target)
    : perspective(!light->inherits("QQuick3DDirectionalLight"))
{
    // Qt transforms a light's direction as it would a normal, by the inverse transpose.
    const QMatrix4x4 pose = sceneTransform(light);
    const QMatrix4x4 inverse = pose.inverted();
    const auto lightAxis = [&](int index) { return inverse.row(index).toVector3D().normalized(); };
    origin = perspective ? pose.column(3).toVector3D() : QVector3D();
    const bool aimed = !target.isEmpty();
    const QVector3D toTarget = aimed && perspective ? target.centre() - origin : QVector3D();
    const QVector3D z =
        aimed && toTarget.length() > 1e-6F * target.size().length() ? toTarget.normalized() : -lightAxis(2);

    // A shadow map's x axis is level, so that a low sun stretches the ground's texels along y alone. An aimed view
    // takes the light's own axes, which rotate smoothly even as the light passes overhead.
    const QVector3D up = aimed ? lightAxis(1) : QVector3D(0, 1, 0);
    const QVector3D right = aimed ? lightAxis(0) : QVector3D(1, 0, 0);
    const QVector3D side = QVector3D::crossProduct(z, up);
    const QVector3D x =
        (side.length() > (aimed ? 0.05F : 0.01F) ? side : right - z * QVector3D::dotProduct(z, right)).normalized();
    const std::array axes{x, QVector3D::crossProduct(x, z), z};
    for (int row = 0; row < 3; ++row)
        fromScene.setRow(row, {axes.at(row), -QVector3D::dotProduct(axes.at(row), origin)});

    if (light->inherits("QQuick3DSpotLight")) {
        const auto cosine = [](float angle) { return std::cos(qDegreesToRadians(angle) / 2); };
        coneAxis = fromScene.mapVector(-lightAxis(2));
        coneOuter = cosine(std::min(read<float>(light, "coneAngle"), 180.F));
        coneInner = std::max(coneOuter + 1e-4F, cosine(read<float>(light, "innerConeAngle")));
    }
}

int LightSpace::faceCount() const
{
    return perspective && coneOuter < M_SQRT1_2 ? 6 : 1;
}

QMatrix4x4 LightSpace::toFace(int face) const
{
    const QVector4D x = fromScene.row(0);
    const QVector4D y = fromScene.row(1);
    const QVector4D z = fromScene.row(2);
    const std::array<std::array<QVector4D, 3>, 6> faces{
        {{x, y, z}, {-x, y, -z}, {-z, y, x}, {z, y, -x}, {x, -z, y}, {x, z, -y}}};
    QMatrix4x4 result;
    for (int row = 0; row < 3; ++row)
        result.setRow(row, faces.at(face).at(row));
    return result;
}

QMatrix4x4 lightProjection(bool perspective, const QRectF &window, float nearDepth, float farDepth)
{
    const auto x = float(2 / window.width());
    const auto y = float(2 / window.height());
    const float z = 1 / std::max(farDepth - nearDepth, 1e-9F);
    const auto left = float(-1 - 2 * window.x() / window.width());
    const auto bottom = float(-1 - 2 * window.y() / window.height());
    const float middle = (farDepth + nearDepth) * z;
    if (perspective)
        return {x, 0, left, 0, 0, y, bottom, 0, 0, 0, middle, -2 * farDepth * nearDepth * z, 0, 0, 1, 0};
    return {x, 0, 0, left, 0, y, 0, bottom, 0, 0, 2 * z, -middle, 0, 0, 0, 1};
}

} // namespace Shadows3D
