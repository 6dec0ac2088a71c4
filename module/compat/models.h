#pragma once

#include "core/objects.h"

#include <QQuaternion>

namespace Shadows3D {

// The source by which a model made elsewhere finds the same mesh.
QUrl meshSource(const Object3D *model);

// Whether QML has finished making the node. Qt keeps that protected.
bool isCompleted(Object3D *node);
// Qt never measures a model that was still being made in its first frame, as under an asynchronous Loader3D, unless its
// source changes. This changes it, and changes it back.
void measureMeshAgain(Object3D *model);

// Qt can leave behind a node that goes straight to a parent that it has not drawn yet. `node` may be null.
void moveNode(Object3D *node, Object3D *parent);

// What to write to a node's rotation so that it then holds `rotation`, to the bit. From 6.5, Qt normalizes what it is
// given, and normalizing twice can round differently.
QQuaternion rotationThatGives(const QQuaternion &rotation);

// Qt 6.4 goes on refining a still picture when a CustomMaterial changes, and so never shows that. It starts again when
// a node moves: this moves one, and its pivot by as much.
void restartAntialiasing(Object3D *node);

bool isSkinned(const Object3D *model);
// Before 6.8, Qt draws a skinned mesh into the depth texture without its joints (QTBUG-126440). OpenGL then leaves the
// mesh out, and Vulkan crashes, unless the material has effects/depth/caster.vert.
bool breaksDepthPass(const Object3D *model);
// Whether the model's own materials would crash in that pass.
bool crashesDepthPass(const Object3D *model);

} // namespace Shadows3D
