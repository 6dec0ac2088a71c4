#pragma once

#include "content/scenecontent.h"

namespace Shadows3D {

// A subset of a SceneContent's models and 2D items, for a hidden view or a shadow in the scene to draw.
class Selection : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSelection)
    // The items that hold the chosen 2D items.
    Q_PROPERTY(QVariantList itemRoots MEMBER m_itemRoots NOTIFY itemRootsChanged)

public:
    using Parts = std::vector<const Extent::Part *>;

    using QObject::QObject;

    // The parts of both, in the content's order.
    static Parts joined(const Parts &some, const Parts &others);

    // `parts` must be in the content's order. `aroundEye` lists the parts that contain the view's camera.
    void choose(const SceneContent &content, const Parts &parts, const Parts &aroundEye = {});

    // For the receivers of a painted shadow: the materials of each on which it is painted. The others take it inside.
    using Painted = QHash<const Object3D *, QObjectList>;
    void setPainted(const Painted &painted);
    [[nodiscard]] bool paintsOn(const Object3D *node, const QObject *material) const;

    [[nodiscard]] bool isEmpty() const { return m_ordered.isEmpty(); }
    [[nodiscard]] bool contains(const Object3D *node) const { return m_nodes.contains(node); }
    [[nodiscard]] bool isAroundEye(const Object3D *node) const { return m_aroundEye.contains(node); }

signals:
    void changed();
    void itemRootsChanged();

private:
    // The pointers in these four containers are only compared, never dereferenced.
    QList<const Object3D *> m_ordered;
    QSet<const Object3D *> m_nodes;
    QList<const Object3D *> m_aroundEye;
    Painted m_painted;
    QVariantList m_itemRoots;
};

} // namespace Shadows3D
