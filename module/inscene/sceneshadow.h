#pragma once

#include "inscene/followers.h"
#include "inscene/look.h"
#include "inscene/overlay.h"
#include "inscene/scenecasters.h"
#include "inscene/sceneshadowlist.h"
#include "render/movedregion.h"

namespace Shadows3D {

// The caster group of a shadow that is outside every layer. Runs the steps of a frame for that shadow.
class SceneShadow final : public Shadows3D::CasterGroup
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneShadow)
    QML_UNCREATABLE("")
    Q_PROPERTY(Shadows3D::Overlay *overlay READ overlay CONSTANT)

public:
    // With a `leader`, this is one of its Followers, and no member of the list.
    explicit SceneShadow(ShadowEffect *effect, SceneShadow *leader = nullptr);
    ~SceneShadow() override { setList(nullptr); }
    Q_DISABLE_COPY_MOVE(SceneShadow)

    [[nodiscard]] QList<QVector3D> boundsIn(const QMatrix4x4 &transform, bool tight) const override;
    [[nodiscard]] SceneContent *content() const override { return casters().content(); }
    [[nodiscard]] bool followsPaintedArea() const override { return true; }
    void invalidate() override;

    [[nodiscard]] ShadowEffect &effect() const { return *m_effect; }
    [[nodiscard]] Object3D *node() const { return m_effect->lineage().node(); }
    [[nodiscard]] const SceneCasters &casters() const { return m_leader ? m_leader->m_casters : m_casters; }
    [[nodiscard]] Overlay *overlay() { return &m_overlay; }
    [[nodiscard]] SceneShadowList &list() const { return *m_list; }

    // Moves the shadow to the view that has this list, or with null out of any view.
    void setList(SceneShadowList *list);
    void stop();

    // The steps of a frame, in order. Between measure() and start(), a Crowd may take the shadow with share().
    void poll();
    // findRoots() and measure() return false while the shadow is still being loaded.
    bool findRoots(bool restructured, Owner::Memo &memo);
    // See SceneCasters::collect().
    void collect(const QList<Object3D *> &guests, bool isGuest);
    bool measure();
    void share();
    void start();
    void setRank(const Overlay::Rank &rank) { m_rank = rank; }
    void place();
    void finish();
    // Runs all those steps for a follower, which draws these parts of its leader's casters.
    void follow(const Selection::Parts &parts);
    [[nodiscard]] const QList<SceneShadow *> &followers() const { return m_followers.shadows(); }

    [[nodiscard]] bool isFollower() const { return m_leader != nullptr; }
    [[nodiscard]] bool isShared() const { return m_shared; }
    [[nodiscard]] const Look &look();
    [[nodiscard]] const Overlay::Rank &rank() const { return m_rank; }
    // The number of amounts that the shadow paints, one over the other.
    [[nodiscard]] int paints() const;
    // The root of the scene that the shadow's meshes go into.
    [[nodiscard]] Object3D *root() const { return m_root; }
    // For the shadow's pass.
    void sort(const PaintOrder &order) { m_overlay.sort(order, m_rank, state().camera()); }

    void showPicture(TextureRegion *picture) { m_picture.follow(picture); }
    // For the shadow's pass. Limits boundsIn() to these parts of the casters.
    void setCastingParts(const Selection::Parts &parts);

private:
    ShadowEffect *m_effect; // the parent
    SceneShadow *m_leader; // destroys its followers
    Followers m_followers;
    SceneShadowList *m_list = nullptr; // cleared before the compositor is destroyed
    std::unique_ptr<QObject> m_hold; // keeps the background measured
    SceneCasters m_casters;
    Overlay m_overlay{this};
    MovedRegion m_picture{this}; // exists before the view of the casters does, so that filters can bind to it
    std::optional<Look> m_look;
    Overlay::Rank m_rank;
    QPointer<Object3D> m_root;
    bool m_hasNewView = false;
    bool m_isGuest = false;
    bool m_shared = false;
    QList<Extent::Part> m_castingParts;
    bool m_castingIsUnbounded = false;
    bool m_restyled = false;
};

} // namespace Shadows3D
