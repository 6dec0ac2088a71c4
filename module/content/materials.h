#pragma once

#include "core/objects.h"

#include <QColor>
#include <QQmlComponent>

// What the stand-ins for casters and for receivers need to know of the user's materials and models.
namespace Shadows3D {

// As in PrincipledMaterial.
enum class AlphaMode { Default, Mask, Blend, Opaque };

// As in Material.CullMode.
constexpr int backFaceCulling = 1;
constexpr int noCulling = 3;

AlphaMode alphaModeOf(const QObject *material);
QColor baseColorOf(const QObject *material);
QObject *baseMapOf(const QObject *material);
QObject *opacityMapOf(const QObject *material);
// Whether a Texture shows an item or a provider. A copy of it would be drawn a second time, or in no known order.
bool isRendered(const QObject *texture);
// As Qt decides it for a diffuseMap.
bool hasTransparency(const QObject *texture);
// Whether Qt draws the material after the opaque ones, and leaves it out of the depth texture.
bool blends(const QObject *material);
// Whether it is sure to write the depth of every fragment of the mesh's own shape.
bool isOpaque(const QObject *material);
// Whether it has a vertex shader that may change the mesh's shape.
bool movesVertices(const QObject *material);
// The same, after a look at what that shader does with its vertices.
bool reshapes(const QObject *material);

bool isToon(const QObject *material);
// Whether its properties tell its surface. Among CustomMaterials, only a ToonMaterial's do.
bool isKnown(const QObject *material);
// The cast shadows that a ToonMaterial reads: see module/inscene/castmask.h.
constexpr int maximumMasks = 4;
QObjectList masksOf(QObject *material);
void setMasks(QObject *material, const QObjectList &masks);

// Whether the mesh is a primitive with no inside to be seen.
bool isClosed(const Object3D *model);
bool isPointsOrLines(const Object3D *model);
// Whether Qt blends it for the sake of its instances' colours.
bool hasTranslucentInstances(const Object3D *model);

enum class Solidity {
    Invisible, // it shows nothing but shadows
    Solid,
    CutOut, // solid, but for what its alpha cuts off
    Custom, // solid, in a shape that only the material itself can draw
    Translucent,
};
Solidity solidityOf(const QObject *material);

// Makes a material or an effect in `scene`. Null while the component's view is being destroyed.
std::unique_ptr<Object3D> makeResource(QQmlComponent *component, const QVariantMap &properties, Object3D *scene);

} // namespace Shadows3D
