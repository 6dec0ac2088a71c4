#include "content/casting.h"

#include "content/nodekind.h"

namespace Shadows3D {
namespace {

QMultiHash<const Object3D *, const Casting *> &castingsBySubject()
{
    static QMultiHash<const Object3D *, const Casting *> castings;
    return castings;
}

} // namespace

CastingChanges *CastingChanges::instance()
{
    static CastingChanges changes;
    return &changes;
}

std::optional<Casting::Mode> Casting::modeOf(const Object3D *node)
{
    const auto [first, end] = std::as_const(castingsBySubject()).equal_range(node);
    const auto last = std::max_element(first, end, [node](const Casting *a, const Casting *b) {
        return node->childItems().indexOf(a->m_node) < node->childItems().indexOf(b->m_node);
    });
    return last == end ? std::nullopt : std::optional(Mode((*last)->m_mode));
}

void Casting::classBegin()
{
    declareKind(parent(), NodeKind::Decoration);
}

void Casting::componentComplete()
{
    connect(this, &Casting::changed, this, &Casting::follow);
    connect(m_node, &Object3D::parentChanged, this, &Casting::follow);
    follow();
}

void Casting::follow()
{
    applyTo(m_active && m_node ? m_node->parentItem() : nullptr);
}

void Casting::applyTo(Object3D *subject)
{
    if (Object3D *former = std::exchange(m_subject, subject)) {
        castingsBySubject().remove(former, this);
        emit CastingChanges::instance()->changed(former);
    }
    if (subject) {
        castingsBySubject().insert(subject, this);
        emit CastingChanges::instance()->changed(subject);
    }
}

} // namespace Shadows3D
