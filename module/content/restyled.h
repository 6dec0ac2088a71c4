#pragma once

#include "core/objects.h"

// The toon copies that ToonStyles have lent to models. Shadows treat those as the models' materials.
namespace Shadows3D {

// The materials that a model is drawn with, apart from its cast shadows: a style's copies, or else its own.
QObjectList materialsOf(Object3D *model);

// Records that `style` has replaced the model's present materials with `copies`.
void setRestyled(Object3D *model, const void *style, const QObjectList &copies);
// Removes the record, unless another style has taken the model over. Returns whether it was this style's.
bool unsetRestyled(const Object3D *model, const void *style);
// Increases whenever a record changes.
int restyledRevision();

} // namespace Shadows3D
