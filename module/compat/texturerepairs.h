#pragma once

#include <QQuickItem>

namespace Shadows3D {

// Returns `item` once it has a parent, and gives it a hidden one in this window if need be. A Texture would adopt
// an item with no parent, and on letting go would take it from under the other Textures that show it.
QQuickItem *parentedItem(QQuickItem *item, QQuickItem *windowRoot);

// For a Texture that dies with its TextureInput. Qt 6.4 listens for the death of each of a material's textures,
// but forgets all listeners except the last, which then run on a half-deleted material and crash.
void dropDeathListeners(QObject *texture);

// For a CustomMaterial whose shader is about to change. Qt then connects to the settings of its textures once more, and
// keeps the connections that it had.
void dropSettingListeners(QObject *material);

} // namespace Shadows3D
