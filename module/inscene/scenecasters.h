#pragma once

#include "content/owner.h"
#include "shadow/shadoweffect.h"

#include <deque>

namespace Shadows3D {

// Lists the casters of a shadow in the scene: the nodes in its `casters`, or else its owner, or else the whole scene.
class SceneCasters : public QObject
{
    Q_OBJECT

public:
    explicit SceneCasters(ShadowEffect *effect);

    [[nodiscard]] const Owner &owner() const { return m_owner; }
    // The view's background if the whole scene casts and holds no Casting3D. Null before the first collect().
    [[nodiscard]] SceneContent *content() const { return m_content; }
    // The nodes that cast with their descendants, or none if the whole scene does.
    [[nodiscard]] QList<Object3D *> roots() const;
    // `node` is a node of the background.
    [[nodiscard]] bool contains(const Object3D *node) const { return m_content != &m_own || m_nodes.contains(node); }
    // The shadow's opacity, without the opacity that it shares with all casters, which is in their alpha already.
    [[nodiscard]] double ownOpacity() const;

    void forget() { m_stale = true; }
    void poll() { m_own.poll(); }
    // The steps of a frame, in order. `guests` are the roots of other shadows, whose casters this one draws too. The
    // casters of such a guest are not collected.
    void findRoots(const ViewState &state, bool restructured, Owner::Memo &memo);
    void collect(const QList<Object3D *> &guests, bool isGuest);
    void measure(FrameClock &clock) { m_own.measure(clock); }

signals:
    void changed();
    void skeletonMoved();

private:
    void follow(std::deque<Lineage> &lineages, const QList<Object3D *> &roots);

    ShadowEffect *m_effect;
    Owner m_owner;
    bool m_stale = true;
    bool m_isScene = false;
    // Once true it stays true, since a change of content needs new hidden views.
    bool m_metCasting = false;
    std::deque<Lineage> m_roots; // empty if the content is the background
    std::deque<Lineage> m_guests;
    SceneContent m_own; // the nodes under the roots
    QPointer<SceneContent> m_content;
    QSet<const Object3D *> m_nodes; // the models and 2D items of m_own, only ever compared
};

} // namespace Shadows3D
