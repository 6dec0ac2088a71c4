#include "compositor/scenemarks.h"

#include "compositor/compositor.h"
#include "compositor/layer.h"
#include "core/report.h"
#include "scene/views.h"

namespace Shadows3D {
namespace {

constexpr const char *markProperty = "_shadows3d_compositors";

QList<Compositor *> marksOf(const Object3D *node)
{
    return read<QList<Compositor *>>(node, markProperty);
}

} // namespace

void markScene(Object3D *root, Compositor *compositor)
{
    if (!root)
        return;
    QList<Compositor *> marks = marksOf(root);
    marks.insert(compositor->view() && readObject(compositor->view(), "scene") == root ? 0 : marks.size(), compositor);
    root->setProperty(markProperty, QVariant::fromValue(marks));
}

void unmarkScene(Object3D *root, Compositor *compositor)
{
    QList<Compositor *> marks = root ? marksOf(root) : QList<Compositor *>();
    if (marks.removeOne(compositor))
        root->setProperty(markProperty, QVariant::fromValue(marks));
}

// A scene's own root is the farthest ancestor, and its own view's mark is the first there.
Compositor *compositorOf(const QList<Object3D *> &lineage)
{
    for (auto it = lineage.rbegin(); it != lineage.rend(); ++it) {
        if (const QList<Compositor *> marks = marksOf(*it); !marks.isEmpty())
            return xrViewAround(lineage) ? nullptr : marks.constFirst();
    }
    return nullptr;
}

QList<Object3D *> nodesInScene(const QList<QPointer<Object3D>> &listed, Compositor *compositor, QObject *shadow,
                               const char *property)
{
    const QSet<const Object3D *> all(listed.begin(), listed.end());
    QSet<const Object3D *> taken;
    QList<Object3D *> nodes;
    for (Object3D *node : listed) {
        const QList<Object3D *> lineage = lineageOf(node);
        // One that is in no scene may be on its way in or out.
        if (!node || (!compositorOf(lineage) && !lineage.constLast()->inherits("QQuick3DSceneRootNode")))
            continue;
        if (compositorOf(lineage) != compositor || movedAncestorOf(node)) {
            Report::warn(shadow, QLatin1String(property),
                         Compositor::tr("A node in its %1 is in a ShadowLayer or in another view, so it is left out. "
                                        "List only nodes of this view's scene.")
                             .arg(QLatin1String(property)));
        } else if (std::none_of(lineage.begin() + 1, lineage.end(), [&](auto *above) { return all.contains(above); })
                   && !taken.contains(node)) {
            taken.insert(node);
            nodes.append(node);
        }
    }
    return nodes;
}

} // namespace Shadows3D
