#pragma once

#include "core/objects.h"

#include <QMatrix4x4>

namespace Shadows3D {

// The facts about a model that change how Qt draws a material on it.
struct Wearer
{
    bool faded = false; // Qt blends the model, for its opacity or for that of its instances
    bool instanced = false;
    bool skinned = false;

    [[nodiscard]] std::array<bool, 3> flags() const { return {faded, instanced, skinned}; }
};

// A user's material, as a copy that can take cast shadows must reproduce it.
struct Shading
{
    enum Kind {
        Lit, // one of Qt's three materials, which effects/relit/relit.frag draws
        Unlit,
        Toon, // the copies of the module's own materials follow them through bindings
        Catcher,
    };
    struct Map
    {
        QPointer<QObject> texture;
        // A CustomMaterial samples the mipmaps of a file only through a Texture that has generateMipmaps set.
        bool needsMipmappedCopy = false;
    };

    Shading() = default;
    Shading(QObject *material, Wearer wearer);

    Kind kind = Lit;
    // Why no copy would be exact, as a phrase that follows the material's name. Empty if a copy is.
    QString problem;
    bool blends = false;
    bool transmits = false;
    bool skinned = false;
    qsizetype samplers = 0;

    // The rest is for Lit and Unlit. The #define lines give each input of relit.frag as an expression of the uniforms
    // s3dLook0 and so on, which hold `values`, and of the samplers s3dMap0 and so on.
    QString defines;
    QList<QMatrix4x4> values;
    QList<Map> maps;
    QObjectList textures; // of the maps, and also those that have no image yet
    // The CustomMaterial's own properties, such as its blending.
    QList<std::pair<const char *, QVariant>> state;
};

} // namespace Shadows3D
