#pragma once

#include "content/lineage.h"
#include "content/selection.h"
#include "content/viewstate.h"
#include "proxies/batches.h"
#include "proxies/inert.h"
#include "proxies/lightcopies.h"
#include "proxies/materialpool.h"
#include "proxies/mirror.h"
#include "proxies/proxychain.h"

#include <QQmlParserStatus>

#include <deque>
#include <unordered_map>

namespace Shadows3D {

class MaterialTable;
struct Inherited;

// Keeps a proxy of each model of some content. A proxy shares the original's mesh, and `role` decides its materials.
// importScene is no alternative: it would bring the lights and the 2D items along, it redraws the view whenever
// anything in the other scene changes, and Qt 6.4 corrupts its heap when it destroys a view that imports.
class ModelProxies : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dModelProxies)
    // The properties that notify setupChanged are set once.
    Q_PROPERTY(Role role MEMBER m_role NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::ViewState *viewState MEMBER m_state NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent MEMBER m_sceneContent NOTIFY setupChanged)
    // The models that get proxies. Null selects all.
    Q_PROPERTY(Shadows3D::Selection *selection MEMBER m_selection NOTIFY setupChanged)
    Q_PROPERTY(Panes panes MEMBER m_panes NOTIFY lookChanged)
    // For Depth: the models that may catch the shadow. Null allows all.
    Q_PROPERTY(Shadows3D::Selection *catchers MEMBER m_catchers NOTIFY setupChanged)
    // The hidden View3D that holds the proxies, for every role but Receiver.
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged)
    // The components for the slots of MaterialKey. A role needs only those that its row of the table uses.
    Q_PROPERTY(QQmlComponent *blankMaterial MEMBER m_blank NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *solidMaterial MEMBER m_solid NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *alphaMaterial MEMBER m_alpha NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *skinnedMaterial MEMBER m_skinned NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *depthOnlyMaterial MEMBER m_depthOnly NOTIFY setupChanged)
    // For Picture: whether the lights get proxies too.
    Q_PROPERTY(bool lit MEMBER m_lit NOTIFY setupChanged)
    // For Caster and TranslucentCaster: the materials' CasterRules, and whether the light is inside the casters.
    Q_PROPERTY(QObject *rules MEMBER m_rules NOTIFY setupChanged)
    Q_PROPERTY(bool eyeInside MEMBER m_eyeInside NOTIFY lookChanged)
    // For Receiver: the shadow's node in the user's scene, and the proxies' place in Qt's sorting.
    Q_PROPERTY(QQuick3DObject *overlay MEMBER m_overlay NOTIFY setupChanged)
    Q_PROPERTY(float depthBias MEMBER m_depthBias NOTIFY lookChanged)
    // Whether Qt's own bounding boxes are sure to contain every model, so that frustum culling is safe.
    Q_PROPERTY(bool cullable READ isCullable NOTIFY cullableChanged)

public:
    // What the proxies draw. These are the rows of the table in materialtable.cpp.
    enum Role {
        Picture, // the models as they look
        Caster, // alpha and depth, from a layer's light or from the ground
        TranslucentCaster, // the alpha and depth of the translucent surfaces, in a tile of a shadow map
        OpaqueCaster, // the depth of the opaque surfaces, in a tile of a shadow map
        Depth, // the depth from the user's camera, and whether the model receives shadows
        Occluder, // the depth of the opaque surfaces that 2D items overlap
        Receiver, // a cast shadow, painted on the originals in the user's own view
        Outline, // depth and its slopes, in which an outline finds its edges
        SecondLayer, // the depth of the opaque surfaces that those of OpaqueCaster hide
        InkColors, // the base colours, for an outline's tint
        // The rest are for an AtlasView.
        AtlasSilhouette, // the alpha from the user's camera
        AtlasDepth, // the depth of the opaque surfaces, from the user's camera
        AtlasFootprint, // as Caster, from the ground
        AtlasSurfaces, // as Outline
    };
    Q_ENUM(Role)
    // Which surfaces get proxies: see InkGroup.
    enum Panes { WithGlass, WithoutGlass, OnlyGlass };
    Q_ENUM(Panes)

    static bool castsByAlpha(Role role) { return role == Caster || role == TranslucentCaster; }
    static bool isInAtlas(Role role) { return role >= AtlasSilhouette; }
    static bool castsOpaque(Role role) { return role == OpaqueCaster || role == SecondLayer; }
    static bool isSeenFromLight(Role role) { return castsByAlpha(role) || castsOpaque(role); }

    using QObject::QObject;
    ~ModelProxies() override { giveBack(m_proxies); }
    Q_DISABLE_COPY_MOVE(ModelProxies)

    void classBegin() override { }
    void componentComplete() override;

    [[nodiscard]] bool isCullable() const { return m_cullable; }
    // The last step of a frame: brings the batches and the proxies of the lights up to date.
    void finishFrame();

signals:
    void setupChanged();
    void lookChanged();
    void cullableChanged();
    // Some proxy needs Qt's depth texture, which only an Effect can read. Emitted once.
    void depthEffectNeeded();

private:
    struct Proxy
    {
        QPointer<Object3D> original;
        SpareParts::Part node;
        // A second proxy that writes the depth, if the first one blends.
        std::unique_ptr<Object3D> depth;
        QUrl source; // the original's source, as last copied
        bool isModel = false;
        bool followsPlace = false;
        bool isBorrowed = false; // from the view's SpareParts
        bool needsDepthEffect = false;
        bool isCullable = false;
        // For Receiver: what restore() puts back.
        Stance stance;
        QList<QPointer<QObject>> materials;
    };
    using Proxies = std::unordered_map<const Object3D *, Proxy>;

    // The proxies of the ancestors of one of the content's roots.
    struct Root
    {
        Lineage lineage;
        // Ancestors get no opacity, since nothing under a faded node writes depth. The models' proxies get it instead,
        // and the visibility too, which a Casting3D can overrule.
        ProxyChain ancestors{Mirror::place};
    };

    // Whether the plain models are drawn in Batches. That suits a role that draws only the depth of opaque surfaces.
    [[nodiscard]] bool isBatched() const { return (castsOpaque(m_role) || m_role == Depth) && m_selection; }
    // The models that have proxies of their own, or null for all.
    [[nodiscard]] const Selection *proxied() const { return isBatched() ? &m_unbatched : m_selection.data(); }
    [[nodiscard]] Proxy makeProxy(Object3D *original, bool isModel, bool followsPlace) const;
    void mirror(Object3D *original, Object3D *proxy, bool isModel, bool followsPlace) const;
    static void giveBack(Proxies &proxies);
    [[nodiscard]] Object3D *scene() const;
    void clear();
    void repaint();
    // Undoes what the app has done to the proxies in its scene, as a loop over all its nodes does.
    void restore();
    void rebuild();
    Object3D *parentForRoot(Object3D *root, size_t index);
    [[nodiscard]] MaterialTable makeTable();
    [[nodiscard]] Inherited inheritedAt(qsizetype index) const;
    [[nodiscard]] bool isEyeInside(const Object3D *model) const;
    void assignMaterials();
    void assignToModel(Proxy &proxy, const Inherited &inherited, MaterialTable &table);
    void followMesh(Object3D *model, Object3D *proxy, bool newSource) const;
    void fillBatches();
    void copyLights();
    [[nodiscard]] Object3D *proxyOf(const Object3D *original) const;

    Role m_role = Picture;
    Panes m_panes = WithGlass;
    QPointer<ViewState> m_state;
    QPointer<SceneContent> m_sceneContent;
    QPointer<Selection> m_selection;
    QPointer<Selection> m_catchers;
    QPointer<QQuickItem> m_view;
    QPointer<QQmlComponent> m_blank;
    QPointer<QQmlComponent> m_solid;
    QPointer<QQmlComponent> m_alpha;
    QPointer<QQmlComponent> m_skinned;
    QPointer<QQmlComponent> m_depthOnly;
    bool m_lit = false;
    QPointer<QObject> m_rules;
    bool m_eyeInside = false;
    QPointer<Object3D> m_overlay;
    float m_depthBias = 0;

    bool m_hasDepthEffect = false;
    bool m_cullable = false;
    qint64 m_styleRevision = -1; // the inventory's revision for which the materials were chosen
    std::deque<Root> m_roots;
    MaterialPool m_materials;
    Proxies m_proxies;
    Batches m_batches;
    qint64 m_batchedRevision = -1; // the extent's revision from which the batches were filled
    Selection m_unbatched{this};
    LightCopies m_lights;
};

} // namespace Shadows3D
