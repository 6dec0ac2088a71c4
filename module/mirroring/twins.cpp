#include "twins.h"

#include "mirror.h"

namespace Shadows3D {

void Twins::componentComplete()
{
    if (!m_stage || !m_scenery || !m_view)
        return;
    m_scenery->hold(this);
    connect(m_scenery, &Scenery::restructured, this, &Twins::rebuild);
    connect(m_scenery, &Scenery::revised, this, &Twins::dress);
    connect(&m_scenery->content(), &Content::repainted, m_view, &QQuickItem::update);
    // A twin would keep its materials tied to the scene graph that they were made for.
    connect(m_stage, &Stage::vacated, this, [this] { m_twins.clear(); });
    if (m_lit)
        connect(m_stage, &Stage::updated, this, &Twins::light);
    rebuild();
    dress();
}

void Twins::rebuild()
{
    const QList<Content::Entry> &entries = m_scenery->content().entries();
    m_lineage.setNode(entries.isEmpty() ? nullptr : entries.first().node.data());
    auto *scene = readObject(m_view, "scene");
    m_ancestors.follow(m_lineage.nodes().mid(1), scene, m_stage);

    QList<bool> needed(entries.size(), false);
    for (qsizetype i = entries.size() - 1; i >= 0; --i) {
        needed[i] = entries[i].node && (needed[i] || entries[i].kind == Content::Model);
        if (needed[i] && entries[i].parent >= 0)
            needed[entries[i].parent] = true;
    }

    auto earlier = std::exchange(m_twins, {});
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (!needed[i])
            continue;
        const Content::Entry &entry = entries[i];
        Twin twin = std::move(earlier[entry.node]);
        // Its morph targets may have been made anew, as materials are: see Borrowing.
        if (!twin.original || !readList(entry.node, "morphTargets").isEmpty()) {
            twin = {entry.node, makeObject(m_stage, entry.kind == Content::Model ? "Model" : "Node", nullptr)};
            const QByteArrayList apart{"instanceRoot", "pickable", "bakedLightmap", "receivesShadows"};
            new Mirror(entry.node, twin.node.get(), Mirror::pose + Mirror::ownProperties(twin.node.get(), apart));
        }
        Object3D *root = m_ancestors.end() ? m_ancestors.end() : scene;
        Object3D *parent = entry.parent < 0 ? root : twinOf(entries[entry.parent].node);
        // Qt can leave behind a node that goes straight to a parent that it has not drawn yet.
        if (twin.node->parentItem() != parent)
            twin.node->setParentItem(nullptr);
        twin.node->setParentItem(parent);
        m_twins[entry.node] = std::move(twin);
    }
}

// Lists send no signal when they change.
void Twins::dress()
{
    for (Object3D *model : m_scenery->content().nodes(Content::Model)) {
        Object3D *twin = twinOf(model);
        if (!twin)
            continue;
        const QObjectList materials = readList(model, "materials");
        const bool optsOut = m_bystander && !materials.isEmpty() && !read<bool>(model, "receivesShadows");
        // A mesh that only shows a shadow must not see itself in what it is clipped by.
        const bool isShadow = !materials.isEmpty() && read<bool>(materials.first(), "s3dOnlyShadow");
        writeList(twin, "materials", isShadow ? QObjectList() : optsOut ? QObjectList{m_bystander} : materials);
        writeList(twin, "morphTargets", readList(model, "morphTargets"));
        if (const auto *root = readObject(model, "instanceRoot"))
            writeObject(twin, "instanceRoot", twinOf(root));
    }
}

void Twins::light()
{
    QList<LightCopies::Light> lights;
    for (QObject *light : m_stage->lighting().visibleLights()) {
        const auto *scope = readObject(light, "scope");
        if (!scope || twinOf(scope))
            lights.append({qobject_cast<Object3D *>(light), twinOf(scope), true});
    }
    m_lights.update(lights, readObject(m_view, "scene"), m_stage);
}

Object3D *Twins::twinOf(const Object3D *original) const
{
    const auto found = m_twins.find(original);
    return found == m_twins.end() ? nullptr : found->second.node.get();
}

} // namespace Shadows3D
