#include "proxies/morphcopies.h"

#include "proxies/mirror.h"

namespace Shadows3D {

void copyMorphTargets(Object3D *model, Object3D *proxy)
{
    const QObjectList targets = readList(model, "morphTargets");
    const QObjectList earlier = readList(proxy, "morphTargets");
    const auto isCopy = [](const QObject *target, const QObject *copy) {
        return copy->findChild<Mirror *>()->source() == target;
    };
    if (std::equal(targets.begin(), targets.end(), earlier.begin(), earlier.end(), isCopy))
        return;

    QObjectList copies;
    for (qsizetype i = 0; i < targets.size(); ++i) {
        copies.append(instantiate(qmlEngine(proxy), "MorphTarget"));
        copies.last()->setParent(proxy);
    }
    writeList(proxy, "morphTargets", copies);
    for (qsizetype i = 0; i < targets.size(); ++i)
        new Mirror(targets[i], copies[i], {"weight", "attributes"});
    qDeleteAll(earlier);
}

} // namespace Shadows3D
