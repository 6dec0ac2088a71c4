#pragma once

#include "content/scenelights.h"

#include <QPointer>

#include <vector>

namespace Shadows3D {

// Proxies, in one view, of the lights that are in other views.
class LightCopies
{
public:
    struct Light
    {
        Object3D *original;
        Object3D *scope; // in this view, or null
        bool visible;
    };

    void update(const QList<Light> &lights, Object3D *scene, const QObject *relative);
    // Calls update() for the view that holds the node of `moved`, or for the user's view if `moved` is null.
    void follow(const SceneLights &lights, const Lineage *moved, QQuickItem *view, const QObject *relative);
    void clear();
    // The parent node of the proxies.
    [[nodiscard]] Object3D *holder() const { return m_holder.get(); }

private:
    struct Copy
    {
        QPointer<Object3D> original;
        std::unique_ptr<Object3D> light;
    };
    std::unique_ptr<Object3D> m_holder;
    std::vector<Copy> m_copies;
    int m_revision = -1; // of the lights that were followed
};

} // namespace Shadows3D
