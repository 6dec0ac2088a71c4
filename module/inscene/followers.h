#pragma once

#include "content/selection.h"

namespace Shadows3D {

class SceneShadow;
class ShadowEffect;

// The casters of a shadow with views of its own may need several sets of those, as when they lie far apart. So it draws
// only their first group, and each further group gets a follower: another item of the same public shadow.
class Followers
{
public:
    // docs/limits.md states this limit.
    static constexpr qsizetype mostGroups = 8;

    Followers();
    ~Followers();
    Q_DISABLE_COPY_MOVE(Followers)

    // Places a follower for each group but the first, which is returned. Followers that get no group draw nothing.
    Selection::Parts deal(SceneShadow &leader, QList<Selection::Parts> groups);
    void clear();
    [[nodiscard]] const QList<SceneShadow *> &shadows() const { return m_shadows; }

private:
    std::vector<std::unique_ptr<ShadowEffect>> m_effects;
    QList<SceneShadow *> m_shadows; // each is a child of its effect
};

} // namespace Shadows3D
