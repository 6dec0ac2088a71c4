#include "content/inventory.h"

#include "compat/item2d.h"
#include "compat/treechanges.h"
#include "content/casting.h"
#include "content/lineage.h"
#include "content/placements.h"
#include "content/restyled.h"
#include "core/nodes.h"

#include <QMetaProperty>
#include <QQmlContext>
#include <QtQuick3D/QQuick3DGeometry>

#include <algorithm>

namespace Shadows3D {
namespace {

// A ModelBlendParticle3D makes its model from a delegate, gives it a Geometry and puts it into the particle system. Qt
// moves the triangles of that model alone, so a proxy would show the mesh unbroken.
bool isBlendedAsParticles(const Object3D *model)
{
    if (!model->parentItem() || !model->parentItem()->inherits("QQuick3DParticleSystem"))
        return false;
    const QQmlContext *context = qmlContext(model);
    return context && context->contextObject() == model && readObject(model, "geometry")
        && !readObject(model, "instancing");
}

Inventory::Kind kindOf(const Object3D *node)
{
    if (node->inherits("QQuick3DModel"))
        return isBlendedAsParticles(node) ? Inventory::Particles : Inventory::Model;
    if (node->inherits("QQuick3DItem2D"))
        return Inventory::Item2D;
    if (node->inherits("QQuick3DAbstractLight"))
        return Inventory::Light;
    if (node->inherits("QQuick3DCamera"))
        return Inventory::Camera;
    if (node->inherits("QQuick3DReflectionProbe"))
        return Inventory::Probe;
    // No other node type, of any module, draws by itself.
    return node->inherits("QQuick3DParticleSystem") ? Inventory::Particles : Inventory::Group;
}

bool draws(Inventory::Kind kind)
{
    return kind == Inventory::Model || kind == Inventory::Item2D || kind == Inventory::Particles;
}

bool isInSceneOf(const Object3D *resource, const Object3D *node)
{
    const auto rootOf = [](const Object3D *object) {
        while (object->parentItem())
            object = object->parentItem();
        return object;
    };
    // Qt shares a resource that has no parent between all views by itself.
    return !resource || !resource->parentItem() || rootOf(resource) == rootOf(node);
}

} // namespace

ModelLists::ModelLists(const Object3D *model)
{
    static const Property<QQmlListProperty<QObject>> materials("materials");
    static const Property<QQmlListProperty<QObject>> morphTargets("morphTargets");
    m_lists = {materials.read(model), morphTargets.read(model)};
    for (QQmlListProperty<QObject> &list : m_lists) {
        for (qsizetype i = 0, count = list.count(&list); i < count; ++i)
            m_elements.append(list.at(&list, i));
    }
}

bool ModelLists::haveChanged() const
{
    qsizetype found = 0;
    for (QQmlListProperty<QObject> &list : m_lists) {
        for (qsizetype i = 0, count = list.count(&list); i < count; ++i) {
            if (list.at(&list, i) != m_elements.value(found++))
                return true;
        }
    }
    return found != m_elements.size();
}

Inventory::Inventory(QObject *parent) : QObject(parent)
{
    for (const Watcher *watcher : {&m_nodes, &m_looks}) {
        connect(watcher, &Watcher::changed, this, &Inventory::changed);
        connect(watcher, &Watcher::restyled, this, &Inventory::noteRestyled);
        connect(watcher, &Watcher::restructured, this, &Inventory::noteRestructured);
    }
    connect(&m_nodes, &Watcher::moved, this, [this](const QObject *node) {
        if (const qsizetype entry = m_entryOf.value(node, -1); entry >= 0)
            m_entries[entry].moveRevision = ++m_moveRevision;
    });
    connect(&m_looks, &Watcher::changed, this, &Inventory::repainted);
    connect(&m_looks, &Watcher::restructured, this, &Inventory::repainted);
    connect(&m_looks, &Watcher::changed, this, [this] {
        if (m_usesSkeletons)
            emit skeletonMoved();
    });
    connect(CastingChanges::instance(), &CastingChanges::changed, this, &Inventory::noteCasting);
}

void Inventory::setRoots(const QList<Object3D *> &roots, bool detail, Object3D *ignored)
{
    const QList<QPointer<Object3D>> guarded(roots.begin(), roots.end());
    m_stale = m_stale || guarded != m_roots || detail != m_detail || ignored != m_ignored;
    m_roots = guarded;
    m_detail = detail;
    m_ignored = ignored;
}

void Inventory::noteRestructured()
{
    m_stale = true;
    noteRestyled(nullptr);
    emit changed();
}

void Inventory::noteRestyled(QObject *object)
{
    ++m_styleRevision;
    m_restyled.insert(object);
}

qint64 Inventory::styleRevisionOf(qsizetype entry) const
{
    if (!m_restyled.isEmpty())
        passOnRestyling();
    return m_styleRevisions.at(entry);
}

void Inventory::passOnRestyling() const
{
    const auto mark = [this](const QList<qsizetype> &entries) {
        for (const qsizetype entry : entries)
            m_styleRevisions[entry] = m_styleRevision;
    };
    // A stale inventory may list objects that have been destroyed.
    if (m_stale || m_restyled.contains(nullptr)) {
        m_restyled.clear();
        m_styleRevisions.fill(m_styleRevision);
    }
    for (const QObject *object : std::exchange(m_restyled, {})) {
        if (const qsizetype entry = m_entryOf.value(object, -1); entry >= 0) {
            // In tree order, the descendants follow their ancestor, and no other node has a parent among them.
            m_styleRevisions[entry] = m_styleRevision;
            for (qsizetype i = entry + 1; i < m_entries.size() && m_entries[i].parent >= entry; ++i)
                m_styleRevisions[i] = m_styleRevision;
        }
        for (const QObject *material : m_materialsOf.values(object)) {
            const Resource &owner = *m_resources.find(material);
            owner.signature.reset();
            mark(owner.users);
        }
        const auto resource = m_resources.find(object);
        if (resource != m_resources.end()
            && (!object->inherits("QQuick3DMaterial") || assign(resource->signature, {signatureOf(object)}))) {
            mark(resource->users);
        }
    }
}

void Inventory::noteCasting(Object3D *node)
{
    const auto isRelated = [&](Object3D *root) {
        return root && (lineageOf(node).contains(root) || lineageOf(root).contains(node));
    };
    if (std::any_of(m_roots.cbegin(), m_roots.cend(), isRelated))
        noteRestructured();
}

void Inventory::pollLists()
{
    const auto hasChanged = [](const Entry &entry) {
        return entry.kind == Model && entry.node && entry.lists.haveChanged();
    };
    if (m_detail && !m_stale && (missesRestyling() || std::any_of(m_entries.cbegin(), m_entries.cend(), hasChanged)))
        noteRestructured();
}

bool Inventory::missesRestyling() const
{
    return m_restyledRevision != restyledRevision();
}

void Inventory::repaintProvided()
{
    if (m_usesProviders)
        emit repainted();
}

bool Inventory::refresh()
{
    if (!std::exchange(m_stale, false))
        return false;
    const QList<Entry> earlier = std::exchange(m_entries, {});
    ++m_styleRevision;
    m_entryOf.clear();
    m_resources.clear();
    m_materialsOf.clear();
    m_restyled.clear();
    m_restyledRevision = restyledRevision();
    m_sampled.clear();
    m_surfaces.clear();
    m_usesViewAxes = false;
    m_usesProviders = false;
    m_usesSkeletons = false;
    disconnectAll(m_resourceConnections);
    m_hasCastings = false;
    m_castingWhenHidden.clear();
    for (Object3D *root : std::as_const(m_roots)) {
        const QList<Object3D *> lineage = lineageOf(root);
        bool casts = true;
        for (qsizetype i = lineage.size() - 1; i > 0; --i)
            casts = castsUnder(lineage[i], casts);
        add(root, -1, casts);
    }
    m_styleRevisions.fill(m_styleRevision, m_entries.size());
    m_nodes.sweep();
    m_looks.sweep();
    const auto isSame = [](const Entry &a, const Entry &b) { return a.node == b.node && a.parent == b.parent; };
    if (!std::equal(earlier.begin(), earlier.end(), m_entries.cbegin(), m_entries.cend(), isSame))
        TreeChanges::note();
    return true;
}

QList<Object3D *> Inventory::nodes(Kind kind) const
{
    QList<Object3D *> found;
    for (const Entry &entry : m_entries) {
        if (entry.kind == kind && entry.node)
            found.append(entry.node);
    }
    return found;
}

QList<bool> Inventory::entriesUnder(const QSet<const Object3D *> &tops) const
{
    const auto isTop = [&](const Object3D *node) { return tops.contains(node); };
    QList<bool> under;
    for (const Entry &entry : m_entries) {
        const QList<Object3D *> lineage = entry.parent < 0 ? lineageOf(entry.node) : QList<Object3D *>();
        under.append(entry.parent < 0 ? std::any_of(lineage.begin(), lineage.end(), isTop)
                                      : under.at(entry.parent) || isTop(entry.node));
    }
    return under;
}

bool Inventory::isVisible(const Object3D *node) const
{
    return NodeProperty::visible.read(node)
        || (m_purpose == Shadows && Casting::modeOf(node) == Casting::Mode::EvenWhenHidden);
}

float Inventory::opacityOf(const Object3D *node) const
{
    const bool isOutside = m_fadedAsWhole && (!m_entryOf.contains(node) || m_roots.contains(node));
    return isOutside ? 1 : NodeProperty::opacity.read(node);
}

bool Inventory::isShown(Object3D *node) const
{
    const QList<Object3D *> lineage = lineageOf(node);
    return node && std::all_of(lineage.begin(), lineage.end(), [this](const Object3D *each) {
               return isNode(each) && isVisible(each) && NodeProperty::opacity.read(each) > 0;
           });
}

bool Inventory::castsDifferently() const
{
    const auto isOff = [](const Entry &entry) { return !entry.casts && draws(entry.kind); };
    const auto isHidden = [](const Object3D *node) { return node && !NodeProperty::visible.read(node); };
    return m_hasCastings
        && (std::any_of(m_entries.begin(), m_entries.end(), isOff)
            || std::any_of(m_castingWhenHidden.begin(), m_castingWhenHidden.end(), isHidden));
}

QList<QQuickItem *> Inventory::itemRoots() const
{
    QList<QQuickItem *> found;
    for (const Entry &entry : m_entries) {
        if (entry.itemRoot)
            found.append(entry.itemRoot);
    }
    return found;
}

Object3D *Inventory::inputSurface() const
{
    const auto found = std::find_if(m_surfaces.begin(), m_surfaces.end(),
                                    [](const Object3D *model) { return model && read<bool>(model, "pickable"); });
    return found == m_surfaces.end() ? nullptr : found->data();
}

// Returns whether the node casts, given whether its parent does, and records the node's Casting3D.
bool Inventory::castsUnder(const Object3D *node, bool above)
{
    const std::optional<Casting::Mode> mode = Casting::modeOf(node);
    m_hasCastings = m_hasCastings || mode;
    if (mode == Casting::Mode::EvenWhenHidden)
        m_castingWhenHidden.append(node);
    return mode ? mode != Casting::Mode::Off : above;
}

void Inventory::add(Object3D *node, qsizetype parent, bool casts)
{
    if (!node || node == m_ignored || !isNode(node) || node->objectName() == overlayName)
        return;
    Entry entry{node, parent, kindOf(node), nullptr, {}, castsUnder(node, casts)};
    if (!entry.casts && m_purpose != Showing)
        entry.kind = Group;
    m_nodes.watch(node, m_detail ? Watcher::Native : Watcher::Children);
    if (entry.kind == Item2D) {
        entry.itemRoot = itemRootOf(node->parentItem());
        if (entry.itemRoot && (m_detail || viewsMissItemChanges()))
            watchItem(entry.itemRoot);
    } else if (entry.kind == Model || (entry.kind == Particles && node->inherits("QQuick3DModel"))) {
        entry.lists = ModelLists(node);
        watchModel(node, materialsOf(node) + readList(node, "morphTargets"));
    }
    m_usesViewAxes = m_usesViewAxes || entry.kind == Particles;
    const qsizetype index = m_entries.size();
    m_entries.append(entry);
    m_entryOf.insert(node, index);
    for (Object3D *child : node->childItems())
        add(child, index, entry.casts);
}

void Inventory::watchModel(Object3D *model, QObjectList resources)
{
    resources << readObject(model, "geometry") << readObject(model, "instancing") << readObject(model, "skin");
    for (QObject *resource : std::as_const(resources)) {
        if (!resource || (!m_detail && isInSceneOf(qobject_cast<Object3D *>(resource), model)))
            continue;
        Resource &known = m_resources[resource];
        known.users.append(m_entries.size());
        if (known.users.size() == 1)
            watchResource(resource, resource, 2);
        if (known.takesInput)
            m_surfaces.append(model);
        if (known.users.size() > 1)
            continue;
        if (auto *geometry = qobject_cast<QQuick3DGeometry *>(resource)) {
            m_resourceConnections.append(connect(geometry, &QQuick3DGeometry::geometryNodeDirty, this,
                                                 [this, geometry] { emit m_looks.restyled(geometry); }));
        }
        if (auto *instancing = qobject_cast<QQuick3DInstancing *>(resource))
            watchTable(instancing);
    }
    m_usesSkeletons = m_usesSkeletons || (m_detail && readObject(model, "skeleton"));
    // A joint may be in another view, and Qt updates the skin only in the joint's own view.
    for (Object3D *joint : m_detail ? jointsOf(model) : QList<Object3D *>()) {
        for (; joint; joint = joint->parentItem())
            m_looks.watch(joint, Watcher::Pose);
    }
}

void Inventory::watchTable(QQuick3DInstancing *instancing)
{
    ++m_tableRevision;
    for (const auto signal :
         {&QQuick3DInstancing::instanceTableChanged, &QQuick3DInstancing::instanceCountOverrideChanged}) {
        m_resourceConnections.append(connect(instancing, signal, this, [this, instancing] {
            ++m_tableRevision;
            emit m_looks.restyled(instancing);
        }));
    }
}

void Inventory::watchItem(QQuickItem *item)
{
    // An ItemWatch may count every frame, which would then never end.
    m_looks.watchItem(item, item->inherits("Shadows3D::ItemWatch") ? Watcher::Geometry : Watcher::Native);
    for (QQuickItem *child : item->childItems())
        watchItem(child);
}

// Follows a material to its textures, which a CustomMaterial holds through TextureInputs.
void Inventory::watchResource(QObject *resource, const QObject *owner, int depth)
{
    m_looks.watch(resource, Watcher::Declared);
    if (resource != owner)
        m_materialsOf.insert(resource, owner);
    const bool unknownShader = resource->inherits("QQuick3DCustomMaterial") && !read<bool>(resource, "s3dKeepsShape");
    m_usesViewAxes = m_usesViewAxes || unknownShader || read<int>(resource, "mappingMode") != 0;
    if (resource->inherits("QQuick3DTexture")) {
        m_usesProviders = m_usesProviders || readObject(resource, "textureProvider");
        if (auto *item = readObject<QQuickItem>(resource, "sourceItem")) {
            m_sampled.append(item);
            if (!item->isTextureProvider() || item->acceptedMouseButtons()) {
                m_resources[owner].takesInput = true;
                watchItem(item);
            }
        }
        return;
    }
    const QMetaObject *type = resource->metaObject();
    for (int i = 0; depth > 0 && i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        if (!property.metaType().flags().testFlag(QMetaType::PointerToQObject))
            continue;
        auto *value = property.read(resource).value<QObject *>();
        if (value && (value->inherits("QQuick3DTexture") || value->inherits("QQuick3DShaderUtilsTextureInput")))
            watchResource(value, owner, depth - 1);
    }
}

} // namespace Shadows3D
