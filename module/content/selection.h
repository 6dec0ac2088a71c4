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

    // `parts` must be in the content's order. `aroundEye` lists the parts that contain the view's camera.
    void choose(const SceneContent &content, const Parts &parts, const Parts &aroundEye = {});

    [[nodiscard]] bool isEmpty() const { return m_ordered.isEmpty(); }
    [[nodiscard]] bool contains(const Object3D *node) const { return m_nodes.contains(node); }
    [[nodiscard]] bool isAroundEye(const Object3D *node) const { return m_aroundEye.contains(node); }

signals:
    void changed();
    void itemRootsChanged();

private:
    // The pointers in these three containers are only compared, never dereferenced.
    QList<const Object3D *> m_ordered;
    QSet<const Object3D *> m_nodes;
    QList<const Object3D *> m_aroundEye;
    QVariantList m_itemRoots;
};

} // namespace Shadows3D
