#pragma once

#include "core/objects.h"

#include <QQmlComponent>

// Classifies the user's materials and models. Every kind of shadow goes by this one classification.
namespace Shadows3D {

// The values of Material.CullMode.
constexpr int backFaceCulling = 1;
constexpr int noCulling = 3;

// How a material covers its mesh. These are the columns of the table in proxies/materialtable.cpp.
enum class Surface {
    Invisible, // shows nothing but shadows
    Solid,
    Textured, // not blended, with a map whose alpha cannot be read ahead, such as an item or a compressed file
    Unblended, // not blended, with a map that has clear texels: it writes depth there, but the window shows through
    CutOut, // alpha-tested
    Translucent, // blended
    Custom, // not blended, in a shape that only the material itself can draw
};

struct MaterialClass
{
    Surface surface = Surface::Invisible;
    // Whether the material's properties describe its alpha. Among CustomMaterials, only a ToonMaterial's do.
    bool isKnown = false;
    // Whether a proxy's material can reproduce the alpha and the shape exactly.
    bool isCopyable = false;
    // Whether Qt is sure to write the material's depth in the opaque pass.
    bool writesDepth = false;
    // Whether the material is translucent all over, and not only where a map says so.
    bool isGlass = false;
    // From a ToonMaterial's outlineWidthMap and selfShadow.
    bool hasWidthMap = false;
    bool lacksSelfShadow = false;

    // Whether the material hides everything behind its mesh.
    [[nodiscard]] bool fillsMesh() const
    {
        return surface == Surface::Solid || surface == Surface::Textured || surface == Surface::Unblended;
    }
};

// Classifies each material once. Make a new classifier whenever a material may have changed.
class Classifier
{
public:
    // Without `readsImages`, no image file is decoded to tell Solid from Unblended, and such a material is Textured.
    explicit Classifier(bool readsImages) : m_readsImages(readsImages) { }

    MaterialClass of(const QObject *material);

private:
    bool m_readsImages;
    QHash<const QObject *, MaterialClass> m_classes;
};

// All that the choice of a model's traits, bounds and proxies reads from a material, apart from its textures' own
// properties. While it stays the same, as under an animated colour, those are not chosen again.
using Signature = std::array<int, 13>;
Signature signatureOf(const QObject *material);

// Whether a Texture shows an item or a texture provider. A copy of such a Texture would be drawn in no known order.
bool isRendered(const QObject *texture);
// Whether a Texture's image has texels that are not opaque, as Qt decides for a diffuseMap.
bool hasTransparency(const QObject *texture);

// Whether the material has a vertex shader of the user's.
bool movesVertices(const QObject *material);
// Whether the source of the user's vertex shader shows that it changes the mesh's shape.
bool reshapes(const QObject *material);

bool isToon(const QObject *material);
// Whether the material is a ToonMaterial whose selfShadow is false.
bool lacksSelfShadow(const QObject *material);
bool isCatcher(const QObject *material);

// Whether the mesh is a closed primitive, whose back faces are never seen.
bool isClosed(const Object3D *model);
bool isPointsOrLines(const Object3D *model);
// Whether Qt blends the model because of its instances' colours.
bool hasTranslucentInstances(const Object3D *model);

// Makes a material or an effect in `scene`. Returns null while the component's view is being destroyed.
std::unique_ptr<Object3D> makeResource(QQmlComponent *component, const QVariantMap &properties, Object3D *scene);

} // namespace Shadows3D
