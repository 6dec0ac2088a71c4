#include "crowd/crowds.h"

#include "crowd/contactcrowd.h"
#include "crowd/dropcrowd.h"
#include "crowd/outlinecrowd.h"

#include <QQmlContext>

namespace Shadows3D {
namespace {

// An atlas draws a mesh's finest level of detail. Qt's own choice is within a pixel of that, unless a bias raises it.
bool suitsAtlas(const SceneContent &content, float cameraBias)
{
    const QList<Extent::Part> &parts = content.extent().parts();
    return std::all_of(parts.begin(), parts.end(), [&](auto &part) {
        const Traits &traits = content.traitsOf(part);
        return traits.isCopyable && traits.detailBias * cameraBias <= 1;
    });
}

} // namespace

void Crowds::poll() const
{
    if (m_painter)
        m_painter->poll();
}

Crowd &Crowds::crowdFor(Look::Kind kind)
{
    if (!m_items) {
        m_items = std::make_unique<QQuickItem>();
        QQmlEngine::setContextForObject(m_items.get(), qmlContext(m_state->compositor()));
        m_items->setParentItem(m_state->compositor());
        m_painter.emplace(m_items.get(), *m_state);
    }
    std::unique_ptr<Crowd> &crowd = m_crowds[kind];
    if (!crowd && kind == Look::Screen)
        crowd = std::make_unique<DropCrowd>(m_items.get(), *m_state);
    else if (!crowd && kind == Look::Contact)
        crowd = std::make_unique<ContactCrowd>(m_items.get(), *m_state);
    else if (!crowd)
        crowd = std::make_unique<OutlineCrowd>(m_items.get(), *m_state);
    return *crowd;
}

void Crowds::take(const SceneShadowList &list)
{
    for (SceneShadow *shadow : list.measured()) {
        const Look::Kind kind = shadow && m_state->device().hasInstancing ? shadow->look().kind : Look::Other;
        const float bias = kind == Look::Contact ? 0 : m_state->camera().detailBias;
        if (kind == Look::Other || kind == Look::Cast || !suitsAtlas(*shadow->content(), bias))
            continue;
        if (shadow->effect().opacity() <= 0 || crowdFor(kind).add(*shadow))
            shadow->share();
    }
    for (const auto &[kind, crowd] : m_crowds)
        crowd->finish(*m_painter);
}

void Crowds::paint(const SceneShadowList &list)
{
    if (m_painter)
        m_painter->finish(list);
}

void Crowds::clear()
{
    m_painter.reset();
    m_crowds.clear();
    m_items.reset();
}

} // namespace Shadows3D
