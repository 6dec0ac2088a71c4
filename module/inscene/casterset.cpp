#include "inscene/casterset.h"

#include "core/rects.h"

namespace Shadows3D {
namespace {

// A model is drawn whole, so the parts of its skin or its instances stay together.
struct Model
{
    Box box;
    Selection::Parts parts;
};
using Models = std::vector<Model>;

// Appends the groups into which gaps along the scene's axes divide the models. `tried` axes have shown no gap.
void divide(Models::iterator first, Models::iterator last, float gap, int axis, int tried,
            QList<Selection::Parts> &groups)
{
    if (tried == 3 || last - first == 1) {
        Selection::Parts &group = groups.emplace_back();
        for (auto it = first; it != last; ++it)
            group.insert(group.end(), it->parts.begin(), it->parts.end());
        std::sort(group.begin(), group.end());
        return;
    }
    std::sort(first, last, [&](const Model &a, const Model &b) { return a.box.minimum[axis] < b.box.minimum[axis]; });
    auto start = first;
    float reached = first->box.maximum[axis];
    for (auto it = first; it != last; ++it) {
        if (it->box.minimum[axis] > reached + gap)
            divide(std::exchange(start, it), it, gap, (axis + 1) % 3, 1, groups);
        reached = std::max(reached, it->box.maximum[axis]);
    }
    divide(start, last, gap, (axis + 1) % 3, start == first ? tried + 1 : 1, groups);
}

} // namespace

CasterSet::CasterSet(const SceneShadow &shadow) : m_shadow(&shadow)
{
    if (shadow.effect().opacity() <= 0)
        return;
    for (const Extent::Part &part : content().extent().parts())
        m_parts.push_back(&part);
}

const Extent::Part &CasterSet::largest() const
{
    return **std::max_element(m_parts.begin(), m_parts.end(), [](auto *a, auto *b) {
        return a->inScene.size().lengthSquared() < b->inScene.size().lengthSquared();
    });
}

bool CasterSet::hasUnbounded() const
{
    return std::any_of(m_parts.begin(), m_parts.end(),
                       [this](auto *part) { return content().traitsOf(*part).unbounded; });
}

bool CasterSet::hasItems() const
{
    return std::any_of(m_parts.begin(), m_parts.end(), [](auto *part) { return !part->itemRoot.isNull(); });
}

Box CasterSet::boundsIn(const QMatrix4x4 &transform, bool withLoose) const
{
    Box bounds;
    for (const Extent::Part *part : m_parts) {
        if (withLoose || !part->loose)
            bounds.include(projected(part->box, transform * part->transform));
    }
    return bounds;
}

Box CasterSet::inCamera() const
{
    const Box box = boundsIn(state().camera().fromScene);
    return !box.isEmpty() && -box.minimum.z() > state().camera().clipNear ? box : Box();
}

QRectF CasterSet::cropIn(const QRectF &sourceRect) const
{
    // The border is for antialiasing, and leaves the texture's edge transparent for whatever samples past it.
    const QRectF bounds = inCamera().isEmpty() ? QRectF() : grown(boundsIn(state().toTexels()).rect(), 2);
    const QRectF needed = hasUnbounded() ? sourceRect : sourceRect & bounds;
    return needed.isEmpty() ? QRectF() : QRectF(needed.toAlignedRect());
}

QList<CasterSet> CasterSet::apart() const
{
    if (m_parts.empty())
        return {};
    if (m_parts.front()->entry == m_parts.back()->entry || hasUnbounded())
        return {*this};
    Models models;
    float size = 0;
    for (const Extent::Part *part : m_parts) {
        if (models.empty() || models.back().parts.back()->entry != part->entry)
            models.emplace_back();
        models.back().box.include(part->inScene);
        models.back().parts.push_back(part);
        size = std::max(size, models.back().box.size().length());
    }
    const auto isPlaced = [](const Model &model) { return std::isfinite(model.box.size().length()); };
    if (!std::all_of(models.begin(), models.end(), isPlaced))
        return {*this};
    QList<Selection::Parts> groups;
    divide(models.begin(), models.end(), 3 * size, 0, 0, groups);
    std::sort(groups.begin(), groups.end());
    QList<CasterSet> sets;
    for (const Selection::Parts &group : std::as_const(groups))
        sets.append({*m_shadow, group});
    return sets;
}

} // namespace Shadows3D
