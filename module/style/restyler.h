#pragma once

#include "content/lineage.h"
#include "style/tooncopies.h"

namespace Shadows3D {

class Compositor;
class SceneProbe;

// The C++ part of a ToonStyle: finds the style's models, and finds them again when they change. It is a child item of
// their View3D, so that Qt polishes it before each frame in which a model has been added or removed.
class Restyler : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dRestyler)
    // The ToonStyle. `node` and `copy` are set once.
    Q_PROPERTY(QQuick3DObject *node MEMBER m_node NOTIFY setupChanged)
    // The component that makes a toon copy of the material in its `s3dOriginal`.
    Q_PROPERTY(QQmlComponent *copy MEMBER m_copy NOTIFY setupChanged)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY setupChanged)
    Q_PROPERTY(QVariantList targets READ targets WRITE setTargets NOTIFY setupChanged)

public:
    using QQuickItem::QQuickItem;
    ~Restyler() override;
    Q_DISABLE_COPY_MOVE(Restyler)

    // Permanently ends the style. Call it while the copies' bindings can still be evaluated.
    Q_INVOKABLE void close();

    [[nodiscard]] QVariantList targets() const { return toVariants(m_targets); }
    void setTargets(const QVariantList &targets);

signals:
    void setupChanged();

protected:
    void classBegin() override;
    void componentComplete() override;
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    // The inputs and the result of one walk through the node tree.
    struct Walk
    {
        QSet<const Object3D *> taken; // the roots of other styles, and the nodes already visited
        QMultiHash<const Object3D *, Object3D *> layers; // layers moved out of the tree, keyed by homeOf()
        QList<std::pair<Object3D *, bool>> models; // and whether each is mirrored
    };

    void invalidate();
    void refresh();
    void poll();
    void findView();
    [[nodiscard]] QList<Object3D *> findRoots();
    [[nodiscard]] Walk planWalk();
    bool noteMirror(Object3D *node);
    void walk(Object3D *node, bool mirrored, Walk &state);
    void warnIfIdle(const Walk &found);

    QPointer<Object3D> m_node;
    QPointer<QQmlComponent> m_copy;
    bool m_active = true;
    QList<QPointer<Object3D>> m_targets;

    Lineage m_lineage;
    Watcher m_watcher;
    QPointer<SceneProbe> m_probe; // the node's child
    QMetaObject::Connection m_frameConnection;
    QList<QPointer<Object3D>> m_roots;
    // The nodes of the last walk and their ancestors, and whether the scale of each mirrors. Polling these is cheaper
    // than a connection to each.
    std::vector<std::pair<QPointer<Object3D>, bool>> m_mirrors;
    ToonCopies m_copies;
    bool m_stale = false;
    bool m_waits = false; // for QML to finish making a model
    bool m_closed = false;
};

} // namespace Shadows3D
