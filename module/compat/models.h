#pragma once

#include "core/objects.h"

#include <QMatrix4x4>
#include <QQuaternion>

namespace Shadows3D {

// The `source` with which a model declared in another file loads the same mesh as `model`.
QUrl meshSource(const Object3D *model);

// Sets the materials of one of the module's own models. Before 6.8, a Model stays connected to each material that it
// has had, once for each time, so this function removes those connections.
void setMaterials(QObject *model, const QObjectList &materials);

// Whether QML has finished making the node. Qt's isComponentComplete() is protected.
bool isCompleted(Object3D *node);
// Qt never computes the bounds of a model that was still being made in its first frame, as under an asynchronous
// Loader3D, unless the model's source changes. This function clears the source and restores it.
void recomputeBounds(Object3D *model);

// Reparents `node` (may be null) by way of no parent: Qt can miss a direct move to a parent that it has not drawn yet.
void moveNode(Object3D *node, Object3D *parent);

// Returns the value to write to a node's rotation so that the node holds exactly `rotation`. From 6.5, Qt normalizes
// the written value, and normalizing twice can round differently.
QQuaternion rotationThatGives(const QQuaternion &rotation);

// Like setTransform(). Qt 6.5 to 6.7 ignore a rotation within about 0.05° of the present one, so a detour is taken.
void setExactTransform(QObject *node, const QMatrix4x4 &transform);

// Progressive antialiasing restarts when a node moves, but not at every change of a CustomMaterial, so such a change
// may never show. This function moves `node` and its pivot equally, which leaves the picture as it is.
void restartAntialiasing(Object3D *node);

bool isSkinned(const Object3D *model);
// Before 6.8, Qt draws a skinned mesh into the depth texture without its joints (QTBUG-126440). OpenGL then leaves the
// mesh out, and Vulkan crashes, unless the material has effects/proxies/caster.vert.
bool breaksDepthPass(const Object3D *model);
// Whether Qt would crash in the depth pass with the model's own materials.
bool crashesDepthPass(const Object3D *model);

} // namespace Shadows3D
