#include "inscene/followers.h"

#include "inscene/sceneshadow.h"

#include <QQmlComponent>
#include <QQmlContext>

namespace Shadows3D {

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
    // The context of a shadow that is about to be deleted can make no object.
    QQmlContext *context = qmlContext(&leader.effect());
    while (m_shadows.size() + 1 < groups.size() && context && context->isValid()) {
        QObject *made = readObject<QQmlComponent>(&leader.effect(), "follower")->create(context);
        ShadowEffect *effect = m_effects.emplace_back(qobject_cast<ShadowEffect *>(made)).get();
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
