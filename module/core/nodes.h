#pragma once

#include "core/objects.h"

#include <QMatrix4x4>
#include <QQuaternion>

namespace Shadows3D {

namespace NodeProperty {
inline const Property<QVector3D> position("position");
inline const Property<QQuaternion> rotation("rotation");
inline const Property<QVector3D> scale("scale");
inline const Property<QVector3D> pivot("pivot");
inline const Property<float> opacity("opacity");
inline const Property<bool> visible("visible");
} // namespace NodeProperty

// The object name of the nodes that the module puts at the top of the user's scene. No inventory lists them.
inline constexpr QLatin1StringView overlayName("Shadows3D overlay");

bool isNode(const QObject *object);
QMatrix4x4 localTransform(const Object3D *node);
// Whether the node's own scale mirrors what lies under it.
bool mirrors(const Object3D *node);
// Qt's own sceneTransform property is out of date after a Model or a Repeater3D has been given a new parent.
QMatrix4x4 sceneTransform(const Object3D *node);
// Sets a node's position, rotation and scale from `transform`. Any shear is lost.
void setTransform(QObject *node, const QMatrix4x4 &transform);

// Node.layers, a mask that a camera has too, came in Qt 6.11. On an older Qt, layersOf() gives 0 and
// setLayers() does nothing.
bool hasLayers(const QObject *node);
int layersOf(const QObject *node);
void setLayers(QObject *node, int layers);

} // namespace Shadows3D
