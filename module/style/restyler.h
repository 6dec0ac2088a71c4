#pragma once

#include "scene/lineage.h"
#include "style/tooncopies.h"

namespace Shadows3D {

class Compositor;
class SceneProbe;

// What a ToonStyle holds to find its models, now and whenever they change. It stands in their view, so as to be
// polished before each frame in which one has come or gone.
class Restyler : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dRestyler)
    // The ToonStyle. It is set once, as is `copy`.
    Q_PROPERTY(QQuick3DObject *node MEMBER m_node NOTIFY setupChanged)
    // Makes the toon copy of the material that it is given as `s3dOriginal`.
    Q_PROPERTY(QQmlComponent *copy MEMBER m_copy NOTIFY setupChanged)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY setupChanged)
    Q_PROPERTY(QVariantList targets READ targets WRITE setTargets NOTIFY setupChanged)

public:
    using QQuickItem::QQuickItem;
    ~Restyler() override;
    Q_DISABLE_COPY_MOVE(Restyler)

    // Gives every model its own materials back, for good. To be called while the copies still know their originals.
    Q_INVOKABLE void close();

    [[nodiscard]] QVariantList targets() const { return toVariants(m_targets); }
    void setTargets(const QVariantList &targets);

signals:
    void setupChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    // What one walk through the tree needs, and what it finds.
    struct Walk
    {
        QSet<const Object3D *> taken; // the roots of other styles, and what has been walked
        QMultiHash<const Object3D *, Object3D *> layers; // that have been moved out of the tree, by their homes
        QList<Object3D *> models;
    };

    void invalidate();
    void refresh();
    void poll();
    void findView();
    [[nodiscard]] QList<Object3D *> findRoots();
    [[nodiscard]] Walk planWalk();
    void walk(Object3D *node, Walk &state);
    void warnIfIdle(const QList<Object3D *> &models);

    QPointer<Object3D> m_node;
    QPointer<QQmlComponent> m_copy;
    bool m_active = true;
    QList<QPointer<Object3D>> m_targets;

    Lineage m_lineage;
    Watcher m_watcher;
    QPointer<SceneProbe> m_probe; // the node's child
    QMetaObject::Connection m_frameConnection;
    QList<QPointer<Object3D>> m_roots;
    ToonCopies m_copies;
    bool m_stale = false;
    bool m_waits = false; // for QML to finish making a model
    bool m_closed = false;
};

} // namespace Shadows3D
