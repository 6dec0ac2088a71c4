#pragma once

#include <QList>

namespace Shadows3D {

class Layer;

// Bottom first, from layers in tree order. Siblings go by order, then from far to near, then in tree order; a nested
// layer follows its holder.
QList<Layer *> stacked(const QList<Layer *> &layers);

// The same layers as they stand in the user's tree.
QList<Layer *> inTreeOrder(const QList<Layer *> &layers);

// The layers among `layers` that hold this one, the nearest first.
QList<Layer *> holdersOf(const Layer *layer, const QList<Layer *> &layers);

} // namespace Shadows3D
