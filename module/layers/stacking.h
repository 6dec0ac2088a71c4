#pragma once

#include <QList>

namespace Shadows3D {

class Layer;

// Sorts `layers`, which must be in tree order, bottom first. Siblings sort by `order`, then from far to near, then in
// tree order. A nested layer follows its holder.
QList<Layer *> stacked(const QList<Layer *> &layers);

QList<Layer *> inTreeOrder(const QList<Layer *> &layers);

// The members of `layers` that enclose `layer`, nearest first.
QList<Layer *> holdersOf(const Layer *layer, const QList<Layer *> &layers);

} // namespace Shadows3D
