#pragma once

#include <QImage>
#include <QQuaternion>

// A scene of boxes and balls that is both written as QML and traced on the CPU, to tell where its shadows belong. All
// of it is unlit and white, so that a black shadow with `formShade: 1` leaves just the lit surfaces and the sky white.
struct TracedScene
{
    struct Solid
    {
        QVector3D centre;
        QVector3D size; // a ball's x is its diameter; a box with no height is a #Rectangle
        bool isBall = false;
        QString more = {}; // QML
        QQuaternion rotation = {}; // of a box
    };
    enum Light { Directional, Point, Spot };

    // A View3D with the ids `view`, `camera`, `light` and `shadow`, and `solid0` and so on.
    [[nodiscard]] QString qml(const QString &shadow = QStringLiteral("softness: 0")) const;

    struct Verdict
    {
        int lit = 0;
        int shaded = 0;
        // Pixels on the wrong side of an edge that is `tolerance` px away or more, and pixels farther in that are not
        // wholly lit or shaded.
        int wrong = 0;
        // The same for pixels that two faces share, which are shaded as if their middle were on each.
        int wrongAtSeams = 0;
        QPoint firstWrong = {};
    };
    // Only surfaces within `distance` of the camera are judged.
    [[nodiscard]] Verdict judge(const QImage &picture, int tolerance, float distance = 1e9) const;

    struct Errors
    {
        // These are shares of the full shadow.
        double mean = 0;
        double meanInPenumbra = 0;
        // These are shares of the judged pixels.
        double overTenth = 0;
        double inPenumbra = 0;
        QImage traced;
    };
    // Compares every third pixel of the surfaces that face the light with rays towards a light of this softness. Seen
    // from a caster, the light's directions are Gaussian, with a σ of softness / 2.563.
    [[nodiscard]] Errors compare(const QImage &picture, float softness) const;

    QList<Solid> solids;
    QVector3D eye{0, 300, 500};
    QVector3D eyeRotation{-30, 0, 0};
    Light light = Directional;
    QVector3D lightPosition;
    QVector3D lightRotation{-40, -60, 0};
};
