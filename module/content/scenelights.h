#pragma once

#include "content/lineage.h"

namespace Shadows3D {

// The lights of the user's view, including those inside layers.
class SceneLights : public QObject
{
    Q_OBJECT

public:
    explicit SceneLights(QObject *parent = nullptr);

    void setLights(const QList<Object3D *> &lights);
    // Increases whenever any light changes.
    [[nodiscard]] int revision() const { return m_revision; }
    // A light that has been destroyed leaves a lineage with no node.
    [[nodiscard]] const std::vector<std::unique_ptr<Lineage>> &all() const { return m_lights; }
    [[nodiscard]] const QObjectList &visible() const;
    // Returns `wanted`, or by default the first visible light. With no usable light, `shadow` gets a warning.
    [[nodiscard]] Object3D *choose(Object3D *wanted, QObject *shadow) const;

signals:
    void changed();

private:
    void invalidate();

    std::vector<std::unique_ptr<Lineage>> m_lights;
    Watcher m_watcher;
    int m_revision = 0;
    mutable QObjectList m_visible;
    mutable int m_visibleRevision = -1;
};

} // namespace Shadows3D
