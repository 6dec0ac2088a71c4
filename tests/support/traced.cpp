#include "traced.h"

#include <QtMath>

#include <algorithm>
#include <optional>

namespace {

QString text(const QVector3D &v)
{
    return QString("Qt.vector3d(%1, %2, %3)").arg(v.x()).arg(v.y()).arg(v.z());
}

struct Hit
{
    float distance;
    QVector3D normal;
};

std::optional<Hit> hitOf(const TracedScene::Solid &solid, const QVector3D &origin, const QVector3D &direction)
{
    const QVector3D from = origin - solid.centre;
    if (solid.isBall) {
        const float along = -QVector3D::dotProduct(from, direction);
        const float inside = solid.size.x() * solid.size.x() / 4 - (from + along * direction).lengthSquared();
        if (inside < 0 || along < std::sqrt(inside))
            return {};
        return Hit{along - std::sqrt(inside), (from + (along - std::sqrt(inside)) * direction).normalized()};
    }
    Hit entry{0, {}};
    float exit = 1e30F;
    for (int axis = 0; axis < 3; ++axis) {
        const float way = std::copysign(1.F, direction[axis]);
        const float first = (-way * solid.size[axis] / 2 - from[axis]) / direction[axis];
        exit = std::min(exit, (way * solid.size[axis] / 2 - from[axis]) / direction[axis]);
        if (first > entry.distance) {
            entry = {first, {}};
            entry.normal[axis] = -way;
        }
    }
    return entry.distance > 0 && entry.distance <= exit ? std::optional(entry) : std::nullopt;
}

using Face = std::pair<const TracedScene::Solid *, QVector3D>;

enum Value : char { Lit, Shaded, Unjudged };

Value trace(const TracedScene &scene, const QVector3D &direction, float farthest, Face &face)
{
    const TracedScene::Solid *seen = nullptr;
    std::optional<Hit> nearest;
    for (const TracedScene::Solid &solid : scene.solids) {
        if (const auto hit = hitOf(solid, scene.eye, direction);
            hit && (!nearest || hit->distance < nearest->distance)) {
            nearest = hit;
            seen = &solid;
        }
    }
    if (!nearest || nearest->distance > farthest)
        return nearest || farthest < 1e9F ? Unjudged : Lit;
    face = {seen, seen->isBall ? QVector3D() : nearest->normal};
    const QVector3D point = scene.eye + nearest->distance * direction;
    const QVector3D toLight = scene.light == TracedScene::Directional
        ? QQuaternion::fromEulerAngles(scene.lightRotation) * QVector3D(0, 0, 1e9F)
        : scene.lightPosition - point;
    const float facing = QVector3D::dotProduct(nearest->normal, toLight.normalized());
    // A mesh is not quite a ball.
    if (seen->isBall && std::abs(facing) < 0.1F)
        return Unjudged;
    const auto blocks = [&](const TracedScene::Solid &solid) {
        const auto hit = hitOf(solid, point, toLight.normalized());
        return &solid != seen && hit && hit->distance < toLight.length();
    };
    return facing < 0 || std::any_of(scene.solids.begin(), scene.solids.end(), blocks) ? Shaded : Lit;
}

} // namespace

QString TracedScene::qml(const QString &shadow) const
{
    QString models;
    for (qsizetype i = 0; i < solids.size(); ++i) {
        const Solid &solid = solids[i];
        const QVector3D scale = solid.size / 100;
        const QString shape = solid.size.y() == 0
            ? "source: '#Rectangle'; eulerRotation.x: -90; scale: " + text({scale.x(), scale.z(), 1})
            : QString("source: '%1'; scale: %2").arg(solid.isBall ? "#Sphere" : "#Cube", text(scale));
        models += QString("Model { id: solid%1; position: %2; materials: white; %3\n%4 }\n")
                      .arg(i)
                      .arg(text(solid.centre), shape, solid.more);
    }
    const QStringList lights{"DirectionalLight {", "PointLight {", "SpotLight { coneAngle: 170; innerConeAngle: 169;"};
    return QString(R"(View3D { id: view
        environment: SceneEnvironment { antialiasingMode: SceneEnvironment.MSAA }
        PerspectiveCamera { id: camera; position: %1; eulerRotation: %2; clipFar: 200000 }
        PrincipledMaterial { id: white; lighting: PrincipledMaterial.NoLighting }
        %3 id: light; position: %4; eulerRotation: %5
            CastShadow3D { id: shadow; color: 'black'; formShade: 1; %6 } }
        %7 })")
        .arg(text(eye), text(eyeRotation), lights[light], text(lightPosition), text(lightRotation), shadow, models);
}

TracedScene::Verdict TracedScene::judge(const QImage &picture, int tolerance, float distance) const
{
    const int width = picture.width();
    const int height = picture.height();
    const QQuaternion turn = QQuaternion::fromEulerAngles(eyeRotation);
    const auto focalLength = float(height / 2.0 / std::tan(qDegreesToRadians(30.0)));
    std::vector<Value> values;
    std::vector<Face> seen;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const QVector3D ray(float(2 * x + 1 - width) / 2, float(height - 2 * y - 1) / 2, -focalLength);
            values.push_back(trace(*this, (turn * ray).normalized(), distance, seen.emplace_back()));
        }
    }

    const auto isEven = [&](const auto &grid, int x, int y, int radius) {
        for (int j = -radius; j <= radius; ++j) {
            for (int i = -radius; i <= radius; ++i) {
                if (grid[(y + j) * width + x + i] != grid[y * width + x])
                    return false;
            }
        }
        return true;
    };
    Verdict verdict;
    const int border = 2 * tolerance + 1;
    for (int y = border; y < height - border; ++y) {
        for (int x = border; x < width - border; ++x) {
            const Value value = values[y * width + x];
            if (value == Unjudged)
                continue;
            ++(value == Lit ? verdict.lit : verdict.shaded);
            const int error = std::abs(qRed(picture.pixel(x, y)) - (value == Lit ? 255 : 0));
            if ((error <= 127 || !isEven(values, x, y, tolerance)) && (error <= 8 || !isEven(values, x, y, border)))
                continue;
            if (!isEven(seen, x, y, 1))
                ++verdict.wrongAtSeams;
            else if (verdict.wrong++ == 0)
                verdict.firstWrong = {x, y};
        }
    }
    return verdict;
}
