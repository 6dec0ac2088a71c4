#include "inscene/followers.h"

#include "inscene/sceneshadow.h"

#include <QQmlComponent>

namespace Shadows3D {
namespace {

// docs/limits.md states this limit.
constexpr qsizetype mostGroups = 8;

} // namespace

Followers::Followers() = default;

Followers::~Followers()
{
    clear();
}

Selection::Parts Followers::deal(SceneShadow &leader, QList<Selection::Parts> groups)
{
    while (groups.size() > mostGroups) {
        const Selection::Parts surplus = groups.takeLast();
        groups.last() = Selection::joined(groups.constLast(), surplus);
    }
    while (m_shadows.size() + 1 < groups.size()) {
        auto *component = readObject<QQmlComponent>(&leader.effect(), "follower");
        ShadowEffect *effect =
            m_effects.emplace_back(qobject_cast<ShadowEffect *>(component->create(component->creationContext()))).get();
        effect->setGroup(m_shadows.emplace_back(new SceneShadow(effect, &leader)));
        m_shadows.constLast()->setList(&leader.list());
    }
    for (qsizetype i = 0; i < m_shadows.size(); ++i)
        m_shadows.at(i)->follow(groups.value(i + 1));
    return groups.value(0);
}

void Followers::clear()
{
    for (SceneShadow *shadow : std::exchange(m_shadows, {})) {
        shadow->setList(nullptr);
        shadow->effect().setGroup(nullptr);
        delete shadow;
    }
    m_effects.clear();
}

} // namespace Shadows3D
