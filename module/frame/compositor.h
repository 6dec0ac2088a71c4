#pragma once

#include "compat/incubation.h"
#include "crowd/crowds.h"
#include "layers/layerstack.h"
#include "proxies/lightcopies.h"
#include "render/regionunion.h"

namespace Shadows3D {

// Serves one View3D, as its child item. Holds the items of the view's layers and shadows, and updates them before each
// frame: see prepareFrame(). The compositor's coordinates are the texels of the view's texture.
class Compositor : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCompositor)
    // Any View3D. Set once.
    Q_PROPERTY(QQuickItem *view READ view WRITE setView NOTIFY viewChanged)
    // The background's depth for cast shadows, its alpha for clipped shadows, and its colours for glass.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY partsChanged)
    Q_PROPERTY(Shadows3D::RegionUnion *coverage MEMBER m_coverage NOTIFY partsChanged)
    Q_PROPERTY(Shadows3D::RegionUnion *backdrop MEMBER m_backdrop NOTIFY partsChanged)
    // The scene's 2D items with the opaque models that they overlap; and the view that draws this selection.
    Q_PROPERTY(Shadows3D::Selection *atItems READ atItems CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *itemCover MEMBER m_itemCover NOTIFY partsChanged)
    Q_PROPERTY(Shadows3D::ViewState *viewState READ viewState CONSTANT)
    // The ShadowLayer nodes, bottom first.
    Q_PROPERTY(QVariantList layerNodes READ layerNodes NOTIFY layerNodesChanged)

public:
    explicit Compositor(QQuickItem *parent = nullptr);
    ~Compositor() override;
    Q_DISABLE_COPY_MOVE(Compositor)

    // The compositor of the view that shows a node, given the node and its ancestors. Null if the view has none.
    static Compositor *of(const QList<Object3D *> &lineage);
    // Makes a compositor for a plain View3D. It serves no layers, and is destroyed with the last shadow in the scene.
    static void makeFor(QQuickItem *view, const QUrl &type);

    // Call before the view is destroyed, while the bindings of the layers' items can still be evaluated.
    Q_INVOKABLE void close();

    [[nodiscard]] QQuickItem *view() const { return m_state->view(); }
    void setView(QQuickItem *view);
    [[nodiscard]] ViewState *viewState() const { return m_state; }
    [[nodiscard]] LayerStack &layers() { return m_layers; }
    [[nodiscard]] const LayerStack &layers() const { return m_layers; }
    [[nodiscard]] SceneShadowList &sceneShadows() { return m_sceneShadows; }
    [[nodiscard]] Selection *atItems() { return m_sceneShadows.atItems(); }
    [[nodiscard]] QVariantList layerNodes() const;

    // Writes layerNodes into a list property that QML has declared on this item. A script cannot: once there is a
    // second engine, Qt 6.12 checks the nodes against that engine's ShadowLayer.
    Q_INVOKABLE void writeLayerNodes(const QString &property);

    void invalidate();
    // Looks for the few changes that send no signal, and prepares the frame again if there are any.
    void noticeChanges();

signals:
    void viewChanged();
    void partsChanged();
    void layerNodesChanged();
    void importChanged();
    void aboutToBeDestroyed();

protected:
    void componentComplete() override;
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    // In frame.cpp.
    void prepareFrame();
    void collectContent();
    [[nodiscard]] QList<Object3D *> nodesInLayers(Inventory::Kind kind) const;
    void measureAndCrop(bool cameraChanged);
    void placeLayers();
    void fitSharedViews();
    void aimHiddenViews();

    [[nodiscard]] bool hasShadows() const { return !m_layers.placed().isEmpty() || !m_sceneShadows.isEmpty(); }
    void leaveIfIdle();
    Q_SLOT void followImport();
    void destroyHiddenViews();
    void renewHiddenViews();
    void followPixelRatio();
    void beforeSync();
    void afterSync();

    ViewState *m_state; // a child
    QPointer<Object3D> m_scene;
    QPointer<Object3D> m_import;
    LayerStack m_layers{m_state};
    SceneShadowList m_sceneShadows{m_state};
    Crowds m_crowds{m_state};
    LightCopies m_backgroundLights; // proxies of the lights that are declared in layers
    QPointer<RegionUnion> m_depthView;
    QPointer<RegionUnion> m_coverage;
    QPointer<RegionUnion> m_backdrop;
    QPointer<RegionUnion> m_itemCover;
    QList<QMetaObject::Connection> m_windowConnections;
    Incubation m_incubation;
    bool m_closed = false;
    bool m_stale = false;
    bool m_hasNewWindow = false; // the view has moved here from another window since the last polish
    bool m_hasExtensions = false;
};

} // namespace Shadows3D
