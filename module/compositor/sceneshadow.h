#pragma once

#include "compositor/castergroup.h"
#include "scene/owner.h"
#include "scene/selection.h"
#include "scene/viewstate.h"

#include <deque>

Q_MOC_INCLUDE("compositor/compositor.h")

namespace Shadows3D {

class Compositor;
class SceneProbe;
class ShadowEffect;

// What a shadow outside every layer holds to be drawn in the scene. It finds its view and its casters, and gives the
// meshes that paint it a place in the user's scene and a turn among what blends there. It knows nothing of the look.
class SceneShadow : public Shadows3D::CasterGroup
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneShadow)
    QML_UNCREATABLE("")
    // These three are there for as long as the effect is live.
    Q_PROPERTY(Shadows3D::Compositor *compositor READ compositor NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent READ content NOTIFY setupChanged)
    // The parent of the meshes that paint it.
    Q_PROPERTY(QQuick3DObject *overlay READ overlay NOTIFY setupChanged)
    // What those meshes add to their distance when Qt sorts them, and how much less to add for each that is drawn
    // later.
    Q_PROPERTY(QVector2D sorting MEMBER m_sorting NOTIFY sortingChanged)
    // Whether they lie under the scene's 2D items, which would cut them: see effects/scene/items.glsl.
    Q_PROPERTY(bool underItems MEMBER m_underItems NOTIFY underItemsChanged)

public:
    SceneShadow(ShadowEffect *effect, const Lineage &lineage);
    ~SceneShadow() override;
    Q_DISABLE_COPY_MOVE(SceneShadow)

    [[nodiscard]] QList<QVector3D> boundsIn(const QMatrix4x4 &transform, bool tight) const override;

    [[nodiscard]] Object3D *node() const { return m_lineage.node(); }
    [[nodiscard]] const Owner &owner() const { return m_owner; }
    [[nodiscard]] Compositor *compositor() const { return m_compositor; }
    [[nodiscard]] ViewState &state() const;
    [[nodiscard]] SceneContent *content() const { return m_content; }
    [[nodiscard]] Object3D *overlay() const { return m_overlay.get(); }
    // Whether a node of the background is among the casters.
    [[nodiscard]] bool isCaster(const Object3D *node) const;
    // The most meshes that paint it.
    [[nodiscard]] int draws() const;

    // Looks for the view that shows the shadow.
    void locate();
    // The compositor calls this before it goes. An imported scene may outlive its view, and be shown by another.
    void leaveCompositor();
    void forgetCasters() { m_castersStale = true; }
    void invalidate();
    void stop();

    // The compositor's steps for a frame, in their order. `turn` is its place among the shadows in the scene.
    void poll();
    void collect(bool restructured);
    void place(int turn);

    // For the passes, while it is being placed. The first limits boundsIn() to some of the casters.
    void setCastingParts(const Selection::Parts &parts);
    // It is painted before all that blends; or as if it lay at this distance in front of the camera.
    void paintFirst();
    void paintAt(float distance, bool underItems);

signals:
    void setupChanged();
    void sortingChanged();
    void underItemsChanged();
    void placing();

private:
    void search();
    void searchLater();
    void setCompositor(Compositor *compositor);
    void findCasters();
    [[nodiscard]] double opacity() const;
    void setSorting(const QVector2D &sorting, bool underItems);

    ShadowEffect *m_effect; // the parent
    const Lineage &m_lineage; // the effect's
    Compositor *m_compositor = nullptr; // which lets go before it goes
    QPointer<SceneProbe> m_probe; // the shadow's child
    bool m_searching = false;
    std::unique_ptr<Object3D> m_overlay;
    std::unique_ptr<QObject> m_hold; // on the background

    Owner m_owner;
    bool m_castersStale = true;
    std::deque<Lineage> m_roots; // of the casters, unless they are the whole scene
    SceneContent m_own;
    QPointer<SceneContent> m_content; // that, or the background
    QSet<const Object3D *> m_casters; // those of `m_own`; only ever compared
    QList<Extent::Part> m_castingParts;
    bool m_castingIsOpen = false;

    bool m_restyled = false;
    int m_turn = 0;
    QVector2D m_sorting;
    bool m_underItems = false;
};

} // namespace Shadows3D
