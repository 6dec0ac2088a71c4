#pragma once

#include "content/materials.h"
#include "content/watcher.h"
#include "core/objects.h"

#include <QQuickItem>
#include <QVarLengthArray>
#include <QtQuick3D/QQuick3DInstancing>

namespace Shadows3D {

// A model's materials and morph targets at one moment. These two lists have no change signal, so they are polled.
class ModelLists
{
public:
    ModelLists() = default;
    explicit ModelLists(const Object3D *model);

    // The model must still exist.
    [[nodiscard]] bool haveChanged() const;

private:
    // Qt's lists have private element types, but every element is a QObject.
    mutable std::array<QQmlListProperty<QObject>, 2> m_lists;
    QVarLengthArray<const QObject *, 2> m_elements; // only ever compared
};

// Lists the nodes that one View3D draws, and signals when any of them changes.
class Inventory : public QObject
{
    Q_OBJECT

public:
    enum Kind {
        Group,
        Light,
        Camera,
        Probe, // a ReflectionProbe
        Model,
        Item2D, // the node that Qt makes to hold a Node's 2D items
        Particles, // a particle system, or the model of a ModelBlendParticle3D
    };
    // What the nodes are listed for. For Shadows and Ink, a node that a Casting3D turns off is listed as a Group.
    enum Purpose {
        Showing,
        Shadows,
        Ink,
    };
    struct Entry
    {
        QPointer<Object3D> node;
        qsizetype parent = -1; // an earlier entry
        Kind kind = Group;
        QPointer<QQuickItem> itemRoot; // the parent of an Item2D's items
        ModelLists lists;
        bool casts = true; // false under a Casting3D that is Off
        qint64 moveRevision = 0;
    };

    explicit Inventory(QObject *parent = nullptr);

    // Without `detail`, only added and removed nodes, and changes that the view would miss, are noticed. `ignored` and
    // its descendants are left out.
    void setRoots(const QList<Object3D *> &roots, bool detail, Object3D *ignored = nullptr);
    void setPurpose(Purpose purpose) { m_stale = assign(m_purpose, purpose) || m_stale; }
    void setFadedAsWhole() { m_fadedAsWhole = true; }
    void invalidate() { m_stale = true; }
    // Reports a change to a property that the roots inherit.
    void restyle() { emit m_nodes.restyled(nullptr); }
    // Notices changes to the models' lists of materials and morph targets, which send no signal. Needs `detail`.
    void pollLists();
    // Whether a ToonStyle has changed the materials of any model, of any view, since the last refresh().
    [[nodiscard]] bool missesRestyling() const;
    // Emits repainted() if any texture comes from a render extension.
    void repaintProvided();
    // Rebuilds the inventory if it is stale, and returns whether it was.
    bool refresh();

    [[nodiscard]] const QList<QPointer<Object3D>> &roots() const { return m_roots; }
    // In tree order.
    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }
    [[nodiscard]] QList<Object3D *> nodes(Kind kind) const;
    // For each entry, whether its node is one of `tops` or lies under one.
    [[nodiscard]] QList<bool> entriesUnder(const QSet<const Object3D *> &tops) const;
    // The node's own `visible`; but for Shadows, true for any node that casts even when hidden.
    [[nodiscard]] bool isVisible(const Object3D *node) const;
    // The opacity that a node gives the content. A layer is faded as a whole, so that of its root and above is 1.
    [[nodiscard]] float opacityOf(const Object3D *node) const;
    // Whether the node and all its ancestors are visible in that sense, and none has an opacity of 0.
    [[nodiscard]] bool isShown(Object3D *node) const;
    // Whether any Casting3D applies to the nodes; and whether the casters then differ from what is shown.
    [[nodiscard]] bool hasCastings() const { return m_hasCastings; }
    [[nodiscard]] bool castsDifferently() const;
    // The items that materials use as textures. Needs `detail`.
    [[nodiscard]] const QList<QPointer<QQuickItem>> &sampledItems() const { return m_sampled; }
    // The items that hold the 2D items of each node.
    [[nodiscard]] QList<QQuickItem *> itemRoots() const;
    // A pickable model through which Qt would send input to a sampled item, or null. Needs `detail`.
    [[nodiscard]] Object3D *inputSurface() const;
    // Whether rolling the camera, and rolling the picture back, may change the result. Needs `detail`.
    [[nodiscard]] bool usesViewAxes() const { return m_usesViewAxes; }
    // Counts all changes but those to a node's position, rotation and pivot. Needs `detail`.
    [[nodiscard]] qint64 styleRevision() const { return m_styleRevision; }
    // The styleRevision() of the last such change to the entry's node, its ancestors or its resources. A change to a
    // material counts only if it alters the material's Signature.
    [[nodiscard]] qint64 styleRevisionOf(qsizetype entry) const;
    // Counts the changes to the nodes' positions, rotations and pivots. An Entry has the count at its node's last one.
    [[nodiscard]] qint64 moveRevision() const { return m_moveRevision; }
    // Counts the changes to tables of instances. Needs `detail`.
    [[nodiscard]] int tableRevision() const { return m_tableRevision; }

signals:
    void changed();
    // A change that the view does not notice by itself: Qt shows a change inside a 2D item late or not at all, and a
    // material redraws only the view in which it is declared.
    void repainted();
    // The joints of some model's Skeleton may have moved. Needs `detail`.
    void skeletonMoved();

private:
    // A material, a morph target, a Geometry, a table of instances or a Skin.
    struct Resource
    {
        QList<qsizetype> users; // the entries of its models
        bool takesInput = false; // through an item that one of its textures shows
        mutable std::optional<Signature> signature; // of a material, from its first change on
    };

    void noteRestructured();
    void noteRestyled(QObject *object);
    void passOnRestyling() const;
    void noteCasting(Object3D *node);
    bool castsUnder(const Object3D *node, bool above);
    void add(Object3D *node, qsizetype parent, bool casts);
    void watchModel(Object3D *model, QObjectList resources);
    void watchTable(QQuick3DInstancing *instancing);
    void watchItem(QQuickItem *item);
    void watchResource(QObject *resource, const QObject *owner, int depth);

    QList<QPointer<Object3D>> m_roots;
    QPointer<Object3D> m_ignored;
    Purpose m_purpose = Showing;
    bool m_hasCastings = false;
    QList<QPointer<const Object3D>> m_castingWhenHidden;
    bool m_detail = false;
    bool m_fadedAsWhole = false;
    bool m_stale = false;
    bool m_usesViewAxes = false;
    bool m_usesProviders = false;
    bool m_usesSkeletons = false;
    Watcher m_nodes;
    Watcher m_looks;
    QList<Entry> m_entries;
    QHash<const QObject *, qsizetype> m_entryOf;
    QHash<const QObject *, Resource> m_resources;
    QMultiHash<const QObject *, const QObject *> m_materialsOf; // for each Texture and TextureInput
    // The objects whose changes have not yet reached m_styleRevisions, which has a number for each entry.
    mutable QSet<const QObject *> m_restyled;
    mutable QList<qint64> m_styleRevisions;
    QList<QPointer<QQuickItem>> m_sampled;
    QList<QPointer<Object3D>> m_surfaces;
    QList<QMetaObject::Connection> m_resourceConnections;
    int m_tableRevision = 0;
    qint64 m_styleRevision = 0;
    qint64 m_moveRevision = 0;
    int m_restyledRevision = 0;
};

} // namespace Shadows3D
