#include "traced.h"

#include <QtMath>

#include <algorithm>
#include <bitset>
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

// `from` and `direction` are in the solid's own space.
std::optional<Hit> hitInside(const TracedScene::Solid &solid, const QVector3D &from, const QVector3D &direction)
{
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

std::optional<Hit> hitOf(const TracedScene::Solid &solid, const QVector3D &origin, const QVector3D &direction)
{
    // Most rays miss even the bounding sphere.
    if (QVector3D::crossProduct(solid.centre - origin, direction).lengthSquared() > solid.size.lengthSquared() / 3)
        return {};
    if (solid.rotation.isIdentity())
        return hitInside(solid, origin - solid.centre, direction);
    const QQuaternion back = solid.rotation.conjugated();
    const auto hit = hitInside(solid, back * (origin - solid.centre), back * direction);
    return hit ? std::optional(Hit{hit->distance, solid.rotation * hit->normal}) : hit;
}

struct Sight
{
    const TracedScene::Solid *solid = nullptr;
    Hit hit{};
};

Sight look(const TracedScene &scene, const QVector3D &direction)
{
    Sight sight;
    for (const TracedScene::Solid &solid : scene.solids) {
        const auto hit = hitOf(solid, scene.eye, direction);
        if (hit && (!sight.solid || hit->distance < sight.hit.distance))
            sight = {&solid, *hit};
    }
    return sight;
}

QVector3D toLightFrom(const TracedScene &scene, const QVector3D &point)
{
    return scene.light == TracedScene::Directional
        ? QQuaternion::fromEulerAngles(scene.lightRotation) * QVector3D(0, 0, 1e9F)
        : scene.lightPosition - point;
}

QVector3D rayThrough(const TracedScene &scene, QSize size, float x, float y)
{
    const auto focalLength = float(size.height() / 2.0 / std::tan(qDegreesToRadians(30.0)));
    const QVector3D ray(x - float(size.width()) / 2, float(size.height()) / 2 - y, -focalLength);
    return (QQuaternion::fromEulerAngles(scene.eyeRotation) * ray).normalized();
}

// A ray towards a soft light: its deviation from the light's direction, in σ, and its start within the pixel.
struct Sample
{
    float u, v, right, down;
};

const std::array<Sample, 256> samples = [] {
    std::array<Sample, 256> all{};
    for (size_t i = 0; i < all.size(); ++i) {
        const auto index = float(i);
        const float radius = std::sqrt(-2 * std::log((index + 0.5F) / all.size()));
        all.at(i) = {radius * std::cos(2.399963F * index), radius * std::sin(2.399963F * index),
                     std::fmod(index * 0.7548777F, 1.F) - 0.5F, std::fmod(index * 0.5698403F, 1.F) - 0.5F};
    }
    return all;
}();

// The share of the light above the horizon that is blocked, over the pixel whose sides are `right` and `down`.
float blockedShare(const TracedScene &scene, const Sight &sight, const QVector3D &point, const QVector3D &right,
                   const QVector3D &down, float sigma)
{
    const QVector3D toLight = toLightFrom(scene, point);
    const float distance = toLight.length();
    const QVector3D axis = toLight / distance;
    const QVector3D u = QVector3D::normal(axis, {0.1F, 0.2F, 1}) * sigma;
    const QVector3D v = QVector3D::crossProduct(axis, u);
    const float pixel = right.length() + down.length();
    std::bitset<samples.size()> blocked;
    for (const TracedScene::Solid &solid : scene.solids) {
        const QVector3D toSolid = solid.centre - point;
        const float along = QVector3D::dotProduct(toSolid, axis);
        const float radius = std::sqrt(solid.size.lengthSquared()) / 2 + pixel;
        const float reach = radius + 3.6F * sigma * (along + radius);
        if (&solid == sight.solid || toSolid.lengthSquared() - along * along > reach * reach)
            continue;
        std::array own{-toSolid, right, down, axis, u, v};
        for (QVector3D &vector : own)
            vector = solid.rotation.conjugated() * vector;
        // A lamp's rays spread as they leave the caster. From the receiver, the path to a caster that is a share t of
        // the way to the lamp thus deviates by only 1 - t times as much. This is that path's tangent where it nears the
        // solid.
        float t = 0;
        for (int round = 0; round < 8 && scene.light != TracedScene::Directional; ++round) {
            QVector3D nearest = own[0] + own[3] * (round == 0 ? along : t * distance);
            for (int i = 0; i < 3; ++i)
                nearest[i] = std::clamp(nearest[i], -solid.size[i] / 2, solid.size[i] / 2);
            t = QVector3D::dotProduct(nearest - own[0], own[3]) / distance;
        }
        for (size_t i = 0; i < samples.size(); ++i) {
            const Sample &sample = samples.at(i);
            const QVector3D aside = sample.u * own[4] + sample.v * own[5];
            const QVector3D way = own[3] + (1 - 2 * t) * aside;
            const QVector3D from = own[0] + sample.right * own[1] + sample.down * own[2] + t * t * distance * aside;
            const auto hit = blocked[i] ? std::nullopt : hitInside(solid, from, solid.isBall ? way.normalized() : way);
            blocked[i] = blocked[i] || (hit && hit->distance < distance);
        }
    }
    std::bitset<samples.size()> above;
    for (size_t i = 0; i < samples.size(); ++i)
        above[i] = QVector3D::dotProduct(axis + samples.at(i).u * u + samples.at(i).v * v, sight.hit.normal) > 0;
    return float((blocked & above).count()) / float(above.count());
}

using Face = std::pair<const TracedScene::Solid *, QVector3D>;

enum Value : char { Lit, Shaded, Unjudged };

Value trace(const TracedScene &scene, const QVector3D &direction, float farthest, Face &face)
{
    const Sight sight = look(scene, direction);
    const TracedScene::Solid *seen = sight.solid;
    if (!seen || sight.hit.distance > farthest)
        return seen || farthest < 1e9F ? Unjudged : Lit;
    face = {seen, seen->isBall ? QVector3D() : sight.hit.normal};
    const QVector3D point = scene.eye + sight.hit.distance * direction;
    const QVector3D toLight = toLightFrom(scene, point);
    const float facing = QVector3D::dotProduct(sight.hit.normal, toLight.normalized());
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
            : QString("source: '%1'; scale: %2; eulerRotation: %3")
                  .arg(solid.isBall ? "#Sphere" : "#Cube", text(scale), text(solid.rotation.toEulerAngles()));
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
    std::vector<Value> values;
    std::vector<Face> seen;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const QVector3D ray = rayThrough(*this, picture.size(), float(x) + 0.5F, float(y) + 0.5F);
            values.push_back(trace(*this, ray, distance, seen.emplace_back()));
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

TracedScene::Errors TracedScene::compare(const QImage &picture, float softness) const
{
    Errors errors;
    errors.traced = QImage(picture.width() / 3, picture.height() / 3, QImage::Format_RGB32);
    errors.traced.fill(Qt::blue);
    int judged = 0;
    for (int y = 0; y < 3 * errors.traced.height(); y += 3) {
        for (int x = 0; x < 3 * errors.traced.width(); x += 3) {
            // A pixel whose corners see different faces has a part of each face's shade.
            std::array<Sight, 4> sights;
            std::array<QVector3D, 4> corners;
            for (int i = 0; i < 4; ++i) {
                const QVector3D ray = rayThrough(*this, picture.size(), float(x + (i & 1)), float(y + (i >> 1)));
                sights.at(i) = look(*this, ray);
                corners.at(i) = eye + sights.at(i).hit.distance * ray;
            }
            const Sight &sight = sights[0];
            const auto isOnSameFace = [&](const Sight &other) {
                return other.solid == sight.solid && QVector3D::dotProduct(other.hit.normal, sight.hit.normal) > 0.9F;
            };
            const QVector3D point = (corners[0] + corners[3]) / 2;
            // Nearer to the terminator, the form shade begins.
            if (!sight.solid || !std::all_of(sights.begin(), sights.end(), isOnSameFace)
                || QVector3D::dotProduct(sight.hit.normal, toLightFrom(*this, point).normalized())
                    < (sight.solid->isBall ? 0.45F : 0.05F)) {
                continue;
            }
            const float share =
                blockedShare(*this, sight, point, corners[1] - corners[0], corners[2] - corners[0], softness / 2.563F);
            const double error = std::abs(1 - qRed(picture.pixel(x, y)) / 255.0 - share);
            const bool inPenumbra = share > 0.02F && share < 0.98F;
            ++judged;
            errors.mean += error;
            errors.overTenth += error > 0.1;
            errors.inPenumbra += inPenumbra;
            errors.meanInPenumbra += inPenumbra ? error : 0;
            const int level = qRound(255 * (1 - share));
            errors.traced.setPixel(
                x / 3, y / 3,
                qRgb(error > 0.1 ? 255 : level, error > 0.1 ? level / 2 : level, error > 0.1 ? 0 : level));
        }
    }
    errors.meanInPenumbra /= errors.inPenumbra;
    for (double *sum : {&errors.mean, &errors.overTenth, &errors.inPenumbra})
        *sum /= judged;
    return errors;
}
