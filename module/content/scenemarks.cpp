#include "content/scenemarks.h"

#include "content/lineage.h"
#include "content/views.h"
#include "core/report.h"

namespace Shadows3D {
namespace {

constexpr const char *markProperty = "_shadows3d_views";

QList<ViewState *> marksOf(const Object3D *node)
{
    return read<QList<ViewState *>>(node, markProperty);
}

} // namespace

void markScene(Object3D *root, ViewState *state)
{
    if (!root)
        return;
    QList<ViewState *> marks = marksOf(root);
    marks.insert(state->view() && readObject(state->view(), "scene") == root ? 0 : marks.size(), state);
    root->setProperty(markProperty, QVariant::fromValue(marks));
}

void unmarkScene(Object3D *root, ViewState *state)
{
    if (!root)
        return;
    QList<ViewState *> marks = marksOf(root);
    if (marks.removeOne(state))
        root->setProperty(markProperty, QVariant::fromValue(marks));
}

// A view's own scene root is the farthest ancestor, and the view's mark comes first on that root.
ViewState *viewStateOf(const QList<Object3D *> &lineage)
{
    for (auto it = lineage.rbegin(); it != lineage.rend(); ++it) {
        if (const QList<ViewState *> marks = marksOf(*it); !marks.isEmpty())
            return xrViewAround(lineage) ? nullptr : marks.constFirst();
    }
    return nullptr;
}

QList<Object3D *> nodesInScene(const QList<QPointer<Object3D>> &listed, const ViewState &state, QObject *shadow,
                               const char *property)
{
    QList<Object3D *> nodes;
    for (Object3D *node : listed) {
        const QList<Object3D *> lineage = lineageOf(node);
        // A node that is in no scene gets no warning, since it may be about to enter one.
        if (!node || (!viewStateOf(lineage) && !lineage.constLast()->inherits("QQuick3DSceneRootNode")))
            continue;
        if (viewStateOf(lineage) != &state || movedAncestorOf(node)) {
            Report::warn(shadow, QLatin1String(property),
                         ViewState::tr("A node in its %1 is in a ShadowLayer or in another view, so it is left out. "
                                       "List only nodes of this view's scene.")
                             .arg(QLatin1String(property)));
        } else {
            nodes.append(node);
        }
    }
    return withoutDescendants(nodes);
}

} // namespace Shadows3D
