#pragma once

#include "mirror/lightcopies.h"
#include "scene/lineage.h"

namespace Shadows3D {

class Layer;

// The lights of a ShadowView, in whichever layer they stand, and which copies each of its views needs.
class SceneLights : public QObject
{
    Q_OBJECT

public:
    explicit SceneLights(QObject *parent = nullptr);

    void setLights(const QList<Object3D *> &lights);
    // Counts the changes.
    [[nodiscard]] int revision() const { return m_revision; }
    [[nodiscard]] QObjectList visibleLights() const;
    // For a layer's view, or for the background if `layer` is null.
    [[nodiscard]] QList<LightCopies::Light> copiesFor(const Layer *layer) const;

signals:
    void changed();

private:
    void invalidate();

    std::vector<std::unique_ptr<Lineage>> m_lights;
    Watcher m_watcher;
    int m_revision = 0;
};

} // namespace Shadows3D
