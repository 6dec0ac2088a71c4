#include "inscene/sceneshadow.h"

#include "core/nodes.h"
#include "inscene/scenepass.h"

namespace Shadows3D {

SceneShadow::SceneShadow(ShadowEffect *effect, SceneShadow *leader)
    : CasterGroup(effect), m_effect(effect), m_leader(leader), m_casters(effect)
{
    setPicture(&m_picture);
    connect(&m_casters, &SceneCasters::changed, this, &SceneShadow::invalidate);
    connect(&m_casters, &SceneCasters::skeletonMoved, this, [this] {
        if (m_list)
            state().repairs().noteSkeletonMoved();
    });
    connect(&effect->lineage(), &Lineage::changed, this, &SceneShadow::invalidate);
    connect(effect, &ShadowEffect::objectsChanged, this, [this] {
        m_look.reset();
        invalidate();
    });
    connect(effect, &ShadowEffect::outdated, this, [this] {
        m_look.reset();
        invalidate();
        if (m_list && (m_overlay.node() || m_shared))
            state().repairs().redrawView();
        m_restyled = m_restyled || m_overlay.node();
    });
}

QList<QVector3D> SceneShadow::boundsIn(const QMatrix4x4 &transform, bool tight) const
{
    if (m_castingIsUnbounded && content() && !tight)
        return cornersOf(content()->boundsIn(transform, state().camera()));
    Box bounds;
    for (const Extent::Part &part : m_castingParts) {
        if (!tight || !part.loose)
            bounds.include(projected(part.box, transform * part.transform));
    }
    return cornersOf(bounds);
}

void SceneShadow::invalidate()
{
    if (m_list)
        state().requestFrame();
}

void SceneShadow::setList(SceneShadowList *list)
{
    m_casters.forget();
    if (list != m_list) {
        stop();
        if (m_list && !m_leader)
            m_list->remove(this);
        m_list = list;
        m_hasNewView = true;
        setViewState(list ? &list->state() : nullptr);
        m_hold = list ? std::make_unique<QObject>() : nullptr;
        if (list) {
            m_picture.setGrid(&state());
            state().background()->hold(m_hold.get());
        }
        if (list && !m_leader)
            list->add(this);
    }
    invalidate();
}

void SceneShadow::stop()
{
    m_casters.forget();
    if (!m_overlay.node())
        return;
    m_followers.clear();
    m_effect->stop();
    m_overlay.destroy();
    m_picture.follow(nullptr);
    m_castingParts.clear();
    m_castingIsUnbounded = false;
}

void SceneShadow::poll()
{
    m_casters.poll();
    m_overlay.poll();
    for (SceneShadow *follower : followers())
        follower->poll();
}

bool SceneShadow::findRoots(bool restructured, Owner::Memo &memo)
{
    if (!m_effect->isLoaded(state().clock()))
        return false;
    const SceneContent *before = content();
    m_casters.findRoots(state(), restructured, memo);
    // The shadow's hidden views read their SceneContent only once, so a different SceneContent needs new views.
    if (content() != before)
        stop();
    return true;
}

void SceneShadow::collect(const QList<Object3D *> &guests, bool isGuest)
{
    m_isGuest = isGuest;
    m_casters.collect(guests, isGuest);
}

bool SceneShadow::measure()
{
    m_shared = false;
    if (!m_effect->isLoaded(state().clock()) || !content())
        return false;
    if (std::exchange(m_hasNewView, false))
        emit viewChanged();
    m_casters.measure(state().clock());
    const CameraState &camera = state().camera();
    const Owner &owner = casters().owner();
    setOrigin(camera.isValid() ? &camera : nullptr,
              sceneTransform(owner.isScene ? nullptr : owner.node.data()).column(3).toVector3D());

    // The overlay of an imported shadow goes into the imported scene: Qt 6.10 breaks two views that import one scene
    // if either has nodes of its own.
    m_root = m_list->rootAbove(m_effect->lineage().nodes());
    m_effect->setOpacity(camera.isValid() ? casters().ownOpacity() : 0);
    if (m_isGuest)
        share();
    return true;
}

const Look &SceneShadow::look()
{
    return m_look ? *m_look : m_look.emplace(m_effect->owner());
}

int SceneShadow::paints() const
{
    return m_shared && m_look ? std::max(int(m_look->paints.size()), 1) : m_effect->paints();
}

void SceneShadow::share()
{
    m_shared = true;
    if (m_overlay.node())
        stop();
}

void SceneShadow::start()
{
    if (m_overlay.node() && m_overlay.node()->parentItem() != m_root)
        stop();
    if (!m_overlay.node()) {
        m_overlay.create(state().view(), m_root);
        emit viewChanged();
    }
    if (std::exchange(m_restyled, false) && state().jitters())
        m_overlay.nudge();
    m_effect->start(compositor(), 0);
}

void SceneShadow::place()
{
    if (auto *pass = m_effect->isLive() ? m_effect->pass<ScenePass>() : nullptr)
        pass->place({*this, m_followers.deal(*this, pass->groupsOf(CasterSet(*this)))});
}

void SceneShadow::follow(const Selection::Parts &parts)
{
    if (!measure())
        return;
    m_rank = m_leader->rank();
    start();
    if (auto *pass = m_effect->pass<ScenePass>())
        pass->place({*this, parts});
}

void SceneShadow::finish()
{
    if (auto *pass = m_effect->isLive() ? m_effect->pass<ScenePass>() : nullptr)
        pass->finish();
    for (SceneShadow *follower : followers())
        follower->finish();
}

void SceneShadow::setCastingParts(const Selection::Parts &parts)
{
    QList<Extent::Part> copies;
    bool unbounded = false;
    for (const Extent::Part *part : parts) {
        copies.append(*part);
        unbounded = unbounded || content()->traitsOf(*part).unbounded;
    }
    const auto isSame = [](const Extent::Part &a, const Extent::Part &b) {
        return !(a.box != b.box) && a.transform == b.transform;
    };
    const bool same =
        std::equal(copies.cbegin(), copies.cend(), m_castingParts.cbegin(), m_castingParts.cend(), isSame);
    m_castingParts = copies;
    if (assign(m_castingIsUnbounded, unbounded) || !same)
        revise();
}

} // namespace Shadows3D
