#include "inscene/selfshadows.h"

#include "content/lightspace.h"

namespace Shadows3D {
namespace {

// A model's bounding sphere as the light sees it. For a lamp, the place is a unit vector and the radius an angle.
struct Disc
{
    qsizetype entry;
    QVector3D place;
    float radius;
};

std::vector<Disc> discsOf(const CasterSet &all, const LightSpace &light)
{
    std::map<qsizetype, Box> boxes; // by inventory entry
    for (const Extent::Part *part : all.parts()) {
        if (shunsOwnShadow(all.content().traitsOf(*part)))
            boxes[part->entry].include(part->inScene);
    }
    std::vector<Disc> discs;
    for (const auto &[entry, box] : boxes) {
        const QVector3D centre = light.fromScene.map(box.centre());
        const float radius = box.size().length() / 2;
        if (!light.perspective)
            discs.push_back({entry, centre * QVector3D(1, 1, 0), radius});
        else
            discs.push_back(
                {entry, centre.normalized(), radius < centre.length() ? std::asin(radius / centre.length()) : 2});
    }
    return discs;
}

} // namespace

QList<Selection::Parts> groupsWithoutSelfShadows(const CasterSet &all, const Object3D *light)
{
    // Each model joins the first set in which it overlaps no other. Once the followers run out, it joins the one in
    // which it overlaps the fewest.
    std::vector<std::vector<Disc>> sets;
    for (const Disc &disc : discsOf(all, LightSpace(light))) {
        std::vector<std::ptrdiff_t> overlaps;
        overlaps.reserve(sets.size() + 1);
        for (const std::vector<Disc> &set : sets) {
            overlaps.push_back(std::count_if(set.begin(), set.end(), [&](const Disc &other) {
                return disc.place.distanceToPoint(other.place) < disc.radius + other.radius;
            }));
        }
        if (qsizetype(sets.size()) + 1 < Followers::mostGroups)
            overlaps.push_back(0);
        const auto best = size_t(std::min_element(overlaps.begin(), overlaps.end()) - overlaps.begin());
        (best < sets.size() ? sets[best] : sets.emplace_back()).push_back(disc);
    }

    QList<Selection::Parts> groups{all.parts()};
    for (const std::vector<Disc> &set : sets) {
        QSet<qsizetype> entries;
        for (const Disc &disc : set)
            entries.insert(disc.entry);
        std::copy_if(all.parts().begin(), all.parts().end(), std::back_inserter(groups.emplace_back()),
                     [&](const Extent::Part *part) { return !entries.contains(part->entry); });
    }
    return groups;
}

} // namespace Shadows3D
