#pragma once

#include "core/objects.h"

#include <QColor>
#include <QQmlComponent>

// What the stand-ins for casters and for receivers need to know of the user's materials and models.
namespace Shadows3D {

// As in PrincipledMaterial.
enum class AlphaMode { Default, Mask, Blend, Opaque };

AlphaMode alphaModeOf(const QObject *material);
QColor baseColorOf(const QObject *material);
QObject *baseMapOf(const QObject *material);
// Whether a Texture shows an item or a provider. A copy of it would be drawn a second time, or in no known order.
bool isRendered(const QObject *texture);
// Whether Qt draws the material after the opaque ones, and leaves it out of the depth texture.
bool blends(const QObject *material);

bool isSkinned(const Object3D *model);
// Before 6.8, Qt draws a skinned mesh into the depth texture without its joints (QTBUG-126440). OpenGL then leaves the
// mesh out, and Vulkan crashes, unless the material has effects/depth/caster.vert.
bool breaksDepthPass(const Object3D *model);

// Makes a material in `scene`. Null while the component's view is being destroyed.
std::unique_ptr<Object3D> makeMaterial(QQmlComponent *component, const QVariantMap &properties, Object3D *scene);

} // namespace Shadows3D
