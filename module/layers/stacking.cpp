#include "layers/stacking.h"

#include "layers/layer.h"

#include <algorithm>

namespace Shadows3D {
namespace {

// A node in a hidden view has left its parent's childItems(), but its QObject parent still has the declared order.
qsizetype placeOf(Object3D *node)
{
    Object3D *parent = homeOf(node);
    if (parent && parent->inherits("QQuick3DRepeater")) {
        for (int i = 0, count = read<int>(parent, "count"); i < count; ++i) {
            Object3D *delegate = nullptr;
            QMetaObject::invokeMethod(parent, "objectAt", Q_RETURN_ARG(QQuick3DObject *, delegate), Q_ARG(int, i));
            if (delegate == node)
                return i;
        }
    }
    const QObject *owner = node->QObject::parent();
    return owner ? owner->children().indexOf(node) : std::numeric_limits<qsizetype>::max();
}

void appendStack(const QMultiHash<const Layer *, qsizetype> &held, const Layer *holder, const QList<Layer *> &layers,
                 QList<Layer *> &stack)
{
    QList<qsizetype> siblings = held.values(holder);
    const auto key = [&](qsizetype i) {
        // Depths are rounded, so that layers in one plane do not swap as the camera moves.
        return std::tuple(layers[i]->order(), -std::round(layers[i]->depth() * 64), i);
    };
    std::sort(siblings.begin(), siblings.end(), [&](qsizetype a, qsizetype b) { return key(a) < key(b); });
    for (const qsizetype i : std::as_const(siblings)) {
        stack.append(layers[i]);
        appendStack(held, layers[i], layers, stack);
    }
}

} // namespace

QList<Layer *> stacked(const QList<Layer *> &layers)
{
    QMultiHash<const Layer *, qsizetype> held;
    for (qsizetype i = 0; i < layers.size(); ++i)
        held.insert(layers[i]->holder(), i);
    QList<Layer *> stack;
    appendStack(held, nullptr, layers, stack);
    return stack;
}

QList<Layer *> inTreeOrder(const QList<Layer *> &layers)
{
    QHash<const Layer *, std::vector<qsizetype>> paths;
    for (const Layer *layer : layers) {
        std::vector<qsizetype> &path = paths[layer];
        for (Object3D *node : layer->lineage().nodes())
            path.insert(path.begin(), placeOf(node));
    }
    QList<Layer *> sorted = layers;
    std::stable_sort(sorted.begin(), sorted.end(), [&](Layer *a, Layer *b) { return paths[a] < paths[b]; });
    return sorted;
}

QList<Layer *> holdersOf(const Layer *layer, const QList<Layer *> &layers)
{
    QList<Layer *> holders;
    for (const Object3D *node : layer->lineage().nodes().mid(1)) {
        if (Layer *holder = Layer::of(node); holder && layers.contains(holder))
            holders.append(holder);
    }
    return holders;
}

} // namespace Shadows3D
