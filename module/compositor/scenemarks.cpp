#include "compositor/scenemarks.h"

#include "compositor/compositor.h"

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
            return marks.constFirst();
    }
    return nullptr;
}

} // namespace Shadows3D
