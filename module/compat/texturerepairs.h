#pragma once

#include <QQuickItem>

namespace Shadows3D {

// Gives an `item` with no parent a hidden parent under `windowRoot`, and returns `item`, or null until that parent is
// in a window. A Texture would adopt the item, and on letting go take it from the other Textures that show it.
QQuickItem *parentedItem(QQuickItem *item, QQuickItem *windowRoot);

// Call for a Texture that is destroyed with its TextureInput. Qt 6.4 connects to `destroyed` of each of a material's
// textures, but disconnects only the last. The other slots then run on a half-deleted material and crash.
void dropDeathListeners(QObject *texture);

// Call before destroying a material whose TextureInput holds a user's Texture. Qt 6.4 calls the input when the first
// Texture that it has held is destroyed, so the input stays alive until then.
void releaseInput(QObject *input, QObject *firstTexture);

// Call before a CustomMaterial's shader changes. Qt then connects to the filter and tiling signals of the material's
// textures again, and keeps the old connections.
void dropSettingListeners(QObject *material);

} // namespace Shadows3D
