#pragma once

#include "content/lineage.h"
#include "content/selection.h"
#include "content/viewstate.h"
#include "proxies/castermaterials.h"
#include "proxies/lightcopies.h"
#include "proxies/mirror.h"
#include "proxies/proxychain.h"
#include "proxies/receivermaterials.h"
#include "proxies/surfacematerials.h"

#include <QQmlParserStatus>

#include <deque>
#include <unordered_map>

namespace Shadows3D {

// Fills a View3D with proxies of some content's models, which share their meshes and, unless they are given stand-ins,
// their materials.
//
// importScene would bring the lights and the 2D items along, and redraw the view whenever anything in the other
// scene changes, its camera included; and Qt 6.4 corrupts its heap when it destroys a view that imports.
class ModelProxies : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dModelProxies)
    Q_PROPERTY(Shadows3D::ViewState *viewState MEMBER m_state NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent MEMBER m_sceneContent NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged)
    // If this is set, only its models get proxies.
    Q_PROPERTY(Shadows3D::Selection *selection MEMBER m_selection NOTIFY setupChanged)
    // If this node in the user's scene is set, the proxies stand there, right on their originals, and not in `view`.
    Q_PROPERTY(QQuick3DObject *overlay MEMBER m_overlay NOTIFY setupChanged)
    Q_PROPERTY(float depthBias MEMBER m_depthBias NOTIFY depthBiasChanged)
    // If this is set, it chooses the proxies' materials.
    Q_PROPERTY(Shadows3D::SurfaceMaterials *surfaces MEMBER m_surfaces NOTIFY setupChanged)
    // Copies the lights too.
    Q_PROPERTY(bool lit MEMBER m_lit NOTIFY setupChanged)
    // If these are set, the proxies are receivers: see ReceiverMaterials.
    Q_PROPERTY(QQmlComponent *opaqueMaterial MEMBER m_opaqueMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *skinnedMaterial MEMBER m_skinnedMaterial NOTIFY setupChanged)
    // If these are set, the proxies are casters: see CasterMaterials. `depthMaterial` draws depth and nothing else.
    Q_PROPERTY(QObject *casterRules MEMBER m_casterRules NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *solidMaterial MEMBER m_solidMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *closedMaterial MEMBER m_closedMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQuick3DObject *depthMaterial MEMBER m_depthMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *alphaMaterial MEMBER m_alphaMaterial NOTIFY setupChanged)
    Q_PROPERTY(bool translucentOnly MEMBER m_translucentOnly NOTIFY setupChanged)
    // Whether the bounds that Qt knows are sure to hold every model, so that a camera may cull by them.
    Q_PROPERTY(bool cullable READ isCullable NOTIFY cullableChanged)

public:
    explicit ModelProxies(QObject *parent = nullptr) : QObject(parent) { }
    ~ModelProxies() override { giveBack(m_proxies); }
    Q_DISABLE_COPY_MOVE(ModelProxies)

    void classBegin() override { }
    void componentComplete() override;

    [[nodiscard]] bool isCullable() const { return m_cullable; }
    void copyLights();

signals:
    void setupChanged();
    void depthBiasChanged();
    void cullableChanged();
    // Some proxy needs Qt's depth texture, which only an Effect can read. This is sent once.
    void depthEffectNeeded();

private:
    struct Proxy
    {
        QPointer<Object3D> original;
        SpareParts::Part node;
        // Beside a model's proxy that writes no depth, another that does.
        std::unique_ptr<Object3D> depth;
        QUrl source; // the original's, when the proxies were last given theirs
        bool isModel = false;
        bool isBorrowed = false; // from the view's SpareParts
    };
    using Proxies = std::unordered_map<const Object3D *, Proxy>;
    using Inherited = CasterMaterials::Inherited;

    // What stands for the ancestors of one of the content's roots.
    struct Root
    {
        Lineage lineage;
        // Opacity is given to each model's proxy alone, since under a faded node nothing writes depth.
        ProxyChain ancestors{Mirror::place};
    };

    [[nodiscard]] Proxy makeProxy(Object3D *original, bool isModel, bool followsPlace) const;
    void mirror(Object3D *original, Object3D *proxy, bool isModel, bool followsPlace) const;
    static void giveBack(Proxies &proxies);
    [[nodiscard]] Object3D *scene() const;
    void clear();
    void rebuild();
    Object3D *parentForRoot(Object3D *root, size_t index);
    void assignMaterials();
    bool assignToModel(Proxy &proxy, const Inherited &inherited);
    void followMesh(Object3D *model, Object3D *proxy, bool newSource) const;
    [[nodiscard]] Object3D *proxyOf(const Object3D *original) const;

    QPointer<ViewState> m_state;
    QPointer<SceneContent> m_sceneContent;
    QPointer<QQuickItem> m_view;
    QPointer<Selection> m_selection;
    QPointer<Object3D> m_overlay;
    float m_depthBias = 0;
    QPointer<SurfaceMaterials> m_surfaces;
    QPointer<QQmlComponent> m_opaqueMaterial;
    QPointer<QQmlComponent> m_skinnedMaterial;
    QPointer<QObject> m_casterRules;
    QPointer<QQmlComponent> m_solidMaterial;
    QPointer<QQmlComponent> m_closedMaterial;
    QPointer<Object3D> m_depthMaterial;
    QPointer<QQmlComponent> m_alphaMaterial;
    bool m_hasDepthEffect = false;
    bool m_translucentOnly = false;
    bool m_lit = false;
    bool m_cullable = false;
    int m_styleRevision = -1; // that the proxies have their materials from
    std::deque<Root> m_roots;
    CasterMaterials m_casterMaterials;
    ReceiverMaterials m_receiverMaterials;
    Proxies m_proxies;
    LightCopies m_lights;
};

} // namespace Shadows3D
