#pragma once

#include "scene.h"

#include <cmath>

// A 200 x 150 view at one unit to a px. `content` starts on the first line.
inline QString litView(const QString &content, const QString &environment = {})
{
    return QStringLiteral("View3D { id: view; OrthographicCamera { id: eye; z: 400; clipFar: 1000 } "
                          "environment: SceneEnvironment { id: env; %1 } %2 }")
        .arg(environment, content);
}

// A wall, facing the camera, that fills such a view.
inline QString wall(const QString &material)
{
    return QStringLiteral("Model { id: wall; source: '#Rectangle'; scale: Qt.vector3d(3, 3, 3); materials: %1 }\n")
        .arg(material);
}

// With no light, the wall is all shade: white under the fill.
inline QString filledWall(const QString &fill)
{
    return wall(QStringLiteral("ToonMaterial { id: toon; shadowColor: 'white'; shadowFill: %1 }").arg(fill));
}

// The colour at a point in px from the picture's centre, with y up.
inline QColor at(const QImage &image, int x, int y)
{
    return image.pixelColor(image.width() / 2 + x, image.height() / 2 - y);
}

inline double decoded(double value)
{
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

inline double encoded(double value)
{
    return value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}
