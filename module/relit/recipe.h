#pragma once

#include "relit/castsource.h"

#include <QQmlComponent>

namespace Shadows3D {

// The generated QML type and GLSL of the copies that have one Shading's features and one list of cast shadows. A copy
// declares only the uniforms that it reads, since each costs time in every frame.
struct Recipe
{
    // A property of the copy that follows a uniform of one of the shadows.
    struct Link
    {
        CastSource *source;
        qsizetype uniform;
        QByteArray name;
    };

    // `samplerLimit` is the number of samplers that the shader may have beside Qt's own.
    Recipe(QQmlEngine *engine, const Shading &shading, const QList<CastSource *> &sources, qsizetype samplerLimit);

    // All of a Shading that a recipe depends on.
    static QString keyOf(const Shading &shading);

    // The shadows that the shader holds. It may lack the samplers for all, and has room for one fill.
    QList<CastSource *> taken;
    bool leavesOut = false;
    QList<Link> links;
    // Null if no shadow is taken.
    QQmlComponent *component = nullptr;
    // The properties that give a copy its shaders.
    QVariantMap shaders;
};

} // namespace Shadows3D
