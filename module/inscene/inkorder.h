#pragma once

#include <QHash>
#include <QList>
#include <QPointer>

namespace Shadows3D {

class SceneShadow;

// Where the outlines of a view go among the models that Qt blends. Each lies just in front of its casters, and in front
// of the earlier outlines with which it shares one.
class InkOrder
{
public:
    struct Place
    {
        float distance = 0; // from the camera
        int level = 0; // the number of outlines under this one
    };

    // `shadows` are in tree order, and have been measured.
    void update(const QList<QPointer<SceneShadow>> &shadows);
    // A follower has the place of its leader.
    [[nodiscard]] Place placeOf(const SceneShadow &shadow) const;

private:
    QHash<const void *, Place> m_places; // by each shadow's SceneCasters
};

} // namespace Shadows3D
