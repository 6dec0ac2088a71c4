#include "scene/lightspace.h"

#include "core/nodes.h"

#include <QtMath>

namespace Shadows3D {

LightSpace::LightSpace(const Object3D *light) : perspective(!light->inherits("QQuick3DDirectionalLight"))
{
    // Qt aims a light as it would a normal.
    const QMatrix4x4 pose = sceneTransform(light);
    const QMatrix4x4 inverse = pose.inverted();
    const QVector3D z = -inverse.row(2).toVector3D().normalized();
    // With x level, a low sun stretches the ground's texels along y alone.
    const QVector3D level = QVector3D::crossProduct(z, {0, 1, 0});
    const QVector3D x = (level.length() > 0.01F ? level : QVector3D(1, 0, 0) - z * z.x()).normalized();
    origin = perspective ? pose.column(3).toVector3D() : QVector3D();
    const std::array axes{x, QVector3D::crossProduct(x, z), z};
    for (int row = 0; row < 3; ++row)
        fromScene.setRow(row, {axes.at(row), -QVector3D::dotProduct(axes.at(row), origin)});

    if (light->inherits("QQuick3DSpotLight")) {
        const auto cosine = [](float angle) { return std::cos(qDegreesToRadians(angle) / 2); };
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
    const std::array<std::array<QVector4D, 3>, 6> turns{
        {{x, y, z}, {-x, y, -z}, {-z, y, x}, {z, y, -x}, {x, -z, y}, {x, z, -y}}};
    QMatrix4x4 turned;
    for (int row = 0; row < 3; ++row)
        turned.setRow(row, turns.at(face).at(row));
    return turned;
}

} // namespace Shadows3D
