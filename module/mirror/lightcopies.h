#pragma once

#include "scene/scenelights.h"

#include <QPointer>

#include <vector>

namespace Shadows3D {

// Copies, in one view, of the lights that stand in others.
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
    // The same, for the view that the node of `moved` has been moved to, or for the user's own if that is null.
    void follow(const SceneLights &lights, const Lineage *moved, QQuickItem *view, const QObject *relative);
    void clear();
    // The node that holds the copies.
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
