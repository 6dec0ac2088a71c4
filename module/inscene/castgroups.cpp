#include "inscene/castgroups.h"

namespace Shadows3D {
namespace {

struct Group
{
    const Look *look;
    double opacity;
    const Object3D *root;
    const Object3D *light; // the owner, if that is a light
    QList<SceneShadow *> members;

    [[nodiscard]] bool isLike(const Group &other) const
    {
        return opacity == other.opacity && root == other.root && light == other.light
            && look->color == other.look->color && look->fill == other.look->fill
            && look->blendMode == other.look->blendMode && look->values == other.look->values;
    }
};

} // namespace

void collectInGroups(const QList<SceneShadow *> &shadows)
{
    std::vector<Group> groups;
    for (SceneShadow *shadow : shadows) {
        if (shadow->look().kind != Look::Cast || shadow->casters().roots().isEmpty()) {
            shadow->collect({}, false);
            continue;
        }
        const Owner &owner = shadow->casters().owner();
        const Group own{&shadow->look(),
                        shadow->casters().ownOpacity(),
                        shadow->list().rootAbove(shadow->effect().lineage().nodes()),
                        owner.isLight ? owner.node.data() : nullptr,
                        {}};
        const auto found =
            std::find_if(groups.begin(), groups.end(), [&](const Group &group) { return group.isLike(own); });
        (found == groups.end() ? groups.emplace_back(own) : *found).members.append(shadow);
    }

    for (Group &group : groups) {
        // A shadow that has its map already stays the host.
        const auto live = std::find_if(group.members.cbegin(), group.members.cend(),
                                       [](const SceneShadow *shadow) { return shadow->effect().isLive(); });
        SceneShadow *host = group.members.takeAt(live == group.members.cend() ? 0 : live - group.members.cbegin());
        QList<Object3D *> guests;
        for (SceneShadow *guest : std::as_const(group.members)) {
            guests += guest->casters().roots();
            guest->collect({}, true);
        }
        host->collect(guests, false);
    }
}

} // namespace Shadows3D
