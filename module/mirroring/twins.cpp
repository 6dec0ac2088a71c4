#include "twins.h"

namespace Shadows3D {
namespace {

// The source by which a model made elsewhere finds the same mesh.
QUrl meshSource(const Object3D *model)
{
    if (auto primitive = read<QUrl>(model, "source"); primitive.path().isEmpty())
        return primitive;
    // The source of a model that RuntimeLoader has made is a key, which must not be resolved. Of a URL that is neither
    // a file nor a resource, Qt takes the bare path.
    QUrl source = resolvedUrl(model, "source");
    if (source.isRelative())
        source.setScheme(QStringLiteral("mesh"));
    return source;
}

// Qt can leave behind a node that goes straight to a parent that it has not drawn yet.
void moveTo(Object3D *node, Object3D *parent)
{
    if (node && node->parentItem() != parent) {
        node->setParentItem(nullptr);
        node->setParentItem(parent);
    }
}

} // namespace

void Twins::componentComplete()
{
    if (!m_stage || !m_scenery || !m_view)
        return;
    m_scenery->hold(this);
    connect(m_scenery, &Scenery::restructured, this, &Twins::rebuild);
    connect(m_scenery, &Scenery::revised, this, &Twins::dress);
    connect(&m_scenery->content(), &Content::repainted, m_view, &QQuickItem::update);
    // A twin would keep its materials tied to the scene graph that they were made for.
    connect(m_stage, &Stage::vacated, this, [this] {
        m_twins.clear();
        m_casterMaterials.clear();
        m_receiverMaterials.clear();
    });
    m_casterMaterials.setUp(m_solidMaterial, m_closedMaterial, m_alphaMaterial, readObject(m_view, "scene"));
    m_receiverMaterials.setUp(m_bystander, m_skinnedMaterial, readObject(m_view, "scene"));
    if (m_lit)
        connect(m_stage, &Stage::updated, this, &Twins::light);
    rebuild();
    dress();
}

std::unique_ptr<Object3D> Twins::makeTwin(Object3D *original, bool isModel) const
{
    std::unique_ptr<Object3D> twin = makeObject(m_stage, isModel ? "Model" : "Node", nullptr);
    QByteArrayList apart{"source", "instanceRoot", "pickable", "bakedLightmap", "receivesShadows"};
    // These go by the distance to the user's camera, which casters are not seen by.
    if (m_solidMaterial)
        apart += {"instancingLodMin", "instancingLodMax"};
    new Mirror(original, twin.get(), Mirror::place + Mirror::ownProperties(twin.get(), apart));
    return twin;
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
        if (!twin.original || !readList(entry.node, "morphTargets").isEmpty())
            twin = {entry.node, makeTwin(entry.node, entry.kind == Content::Model), nullptr, {}};
        Object3D *root = m_ancestors.end() ? m_ancestors.end() : scene;
        Object3D *parent = entry.parent < 0 ? root : twinOf(entries[entry.parent].node);
        moveTo(twin.node.get(), parent);
        moveTo(twin.depth.get(), parent);
        m_twins[entry.node] = std::move(twin);
    }
}

// Gives the twins what a Mirror cannot: lists send no signal when they change.
void Twins::dress()
{
    Inherited aboveRoot;
    const QList<Object3D *> ancestors = m_lineage.nodes().mid(1);
    for (auto it = ancestors.rbegin(); it != ancestors.rend(); ++it)
        aboveRoot = isNode(*it) ? aboveRoot.under(*it) : aboveRoot;

    QList<Inherited> inherited;
    for (const Content::Entry &entry : m_scenery->content().entries()) {
        const auto found = m_twins.find(entry.node);
        const Inherited above = entry.parent < 0 ? aboveRoot : inherited[entry.parent];
        inherited.append(found == m_twins.end() ? above : above.under(entry.node));
        if (found != m_twins.end() && entry.kind == Content::Model)
            dressModel(found->second, inherited.last());
    }
    m_casterMaterials.sweep();
}

void Twins::dressModel(Twin &twin, const Inherited &inherited)
{
    Object3D *model = twin.original;
    CasterMaterials::Choice choice;
    if (m_solidMaterial) {
        choice = m_casterMaterials.choose(model, inherited);
    } else {
        choice.materials = m_receiverMaterials.choose(model, inherited.opacity, twin.node.get());
    }
    writeList(twin.node.get(), "materials", choice.materials);
    twin.node->setProperty("opacity", inherited.opacity);
    const auto source = read<QUrl>(model, "source");
    bool newSource = std::exchange(twin.source, source) != source;
    followMesh(model, twin.node.get(), newSource);

    if (!choice.lacksDepth || inherited.opacity <= 0) {
        twin.depth.reset();
        return;
    }
    if (!twin.depth) {
        twin.depth = makeTwin(model, true);
        twin.depth->setParentItem(twin.node->parentItem());
        writeList(twin.depth.get(), "materials", {m_depthMaterial});
        newSource = true;
    }
    followMesh(model, twin.depth.get(), newSource);
}

void Twins::followMesh(Object3D *model, Object3D *twin, bool newSource) const
{
    if (newSource)
        twin->setProperty("source", meshSource(model));
    writeList(twin, "morphTargets", readList(model, "morphTargets"));
    if (const auto *root = readObject(model, "instanceRoot"))
        writeObject(twin, "instanceRoot", root == model ? twin : twinOf(root));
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
