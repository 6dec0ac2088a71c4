#pragma once

#include "compat/contextkeeper.h"
#include "compat/materialrebinder.h"
#include "compat/scenerootrepair.h"
#include "compat/treechanges.h"
#include "scene/camerastate.h"
#include "scene/scenecontent.h"
#include "scene/scenelights.h"
#include "scene/viewcamera.h"

#include <QQuickItem>

#include <optional>

namespace Shadows3D {

class Layer;

// The item inside a ShadowView that holds its layers' pictures, and brings them up to date before each frame.
// Its own coordinates are the texels of the view's texture.
class Compositor : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCompositor)
    Q_PROPERTY(QQuickItem *view READ view WRITE setView NOTIFY viewChanged)
    // The ShadowLayer nodes, bottom first.
    Q_PROPERTY(QVariantList layerNodes READ layerNodes NOTIFY stackChanged)
    // The texels that Qt gives an item for each logical pixel; those of the compositor to a px of the view, which an
    // explicit texture size changes; and the longest texture to ask for.
    Q_PROPERTY(double ratio READ ratio NOTIFY sizeChanged)
    Q_PROPERTY(QSizeF densities READ densities NOTIFY sizeChanged)
    Q_PROPERTY(int textureLimit READ textureLimit NOTIFY sizeChanged)
    // From the scene to texels and clip-space depth; the camera's place in the scene; and its projection.
    Q_PROPERTY(QMatrix4x4 toTexels READ toTexels NOTIFY lensChanged)
    Q_PROPERTY(QMatrix4x4 cameraPose READ cameraPose NOTIFY lensChanged)
    Q_PROPERTY(QMatrix4x4 projection READ projection NOTIFY lensChanged)
    Q_PROPERTY(QVariantList visibleLights READ visibleLights NOTIFY lightsChanged)
    Q_PROPERTY(Shadows3D::SceneContent *background READ background CONSTANT)

public:
    static constexpr int maximumLayers = 256;
    static constexpr int maximumNesting = 16;

    explicit Compositor(QQuickItem *parent = nullptr);
    ~Compositor() override;
    Q_DISABLE_COPY_MOVE(Compositor)

    // The compositor whose view shows a node, given the node and its ancestors.
    static Compositor *showing(const QList<Object3D *> &lineage);

    // Arithmetic on rectangles, which QML lacks. An empty one stays empty.
    Q_INVOKABLE static QRectF grown(const QRectF &area, double margin);
    Q_INVOKABLE static QRectF moved(const QRectF &area, double x, double y) { return area.translated(x, y); }
    Q_INVOKABLE static QRectF united(const QRectF &a, const QRectF &b) { return a | b; }
    Q_INVOKABLE static QRectF intersected(const QRectF &a, const QRectF &b) { return a & b; }
    // Whole texels around `area`, of a size that changes in steps.
    Q_INVOKABLE static QRectF coarse(const QRectF &area);
    // See fittedCrop().
    Q_INVOKABLE QRectF fitted(const QRectF &current, const QRectF &needed) const;

    // To be called before the view is destroyed.
    Q_INVOKABLE void retire();
    // Qt 6.10 frees what a destroyed View3D held only when another is next drawn, so this sees that one is.
    Q_INVOKABLE void tidyAfter(QQuickItem *hiddenView);

    [[nodiscard]] QQuickItem *view() const { return m_view; }
    void setView(QQuickItem *view);
    [[nodiscard]] QVariantList layerNodes() const;
    [[nodiscard]] QVariantList visibleLights() const;
    [[nodiscard]] double ratio() const { return m_lens.ratio; }
    [[nodiscard]] QSizeF densities() const { return m_lens.density; }
    [[nodiscard]] int textureLimit() const;
    [[nodiscard]] QMatrix4x4 toTexels() const { return m_lens.toTexels; }
    [[nodiscard]] QMatrix4x4 cameraPose() const { return m_lens.pose; }
    [[nodiscard]] QMatrix4x4 projection() const { return m_lens.projection; }
    [[nodiscard]] SceneContent *background() const { return m_background; }
    [[nodiscard]] ViewCamera &camera() { return m_camera; }
    [[nodiscard]] const SceneLights &lighting() const { return m_lighting; }
    [[nodiscard]] const CameraState &lens() const { return m_lens; }
    [[nodiscard]] QObject *environment() const { return m_environment; }
    // Whether antialiasing shakes the camera, which Qt does only to a PerspectiveCamera or an OrthographicCamera.
    [[nodiscard]] bool jitters() const { return m_jitters; }
    // Counts the frames that Qt has synchronized.
    [[nodiscard]] qint64 frame() const { return m_frame; }
    // The active layers in the view's tree, and those of them that are drawn, bottom first.
    [[nodiscard]] const QList<Layer *> &members() const { return m_members; }
    [[nodiscard]] const QList<Layer *> &stack() const { return m_stack; }

    void add(Layer *layer);
    void remove(Layer *layer);
    // Takes a layer that is being detached out of the stack.
    void forget(Layer *layer);
    Q_SLOT void invalidate();
    void invalidateTree();
    // Asks for another update after the coming frame.
    void revisit() { m_revisit = true; }
    // Once the frame `changedAt` is over, has Qt look again at the 2D items under `roots`, resets it and returns true.
    bool settleSheets(qint64 &changedAt, QList<Object3D *> roots);

signals:
    void viewChanged();
    void membersChanged();
    void stackChanged();
    void sizeChanged();
    void lensChanged();
    void lightsChanged();
    void environmentChanged();
    // Anything at all has changed, for the coming frame.
    void updated();
    // The view has been drawn with render extensions. What they provide as textures may have changed, which no hidden
    // view can notice.
    void extensionsDrawn();
    // Every hidden view is about to be destroyed.
    void vacated();

protected:
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private slots:
    void followImport();
    void reorder();

private:
    void redrawView();
    void vacate();
    void admit();
    [[nodiscard]] bool canDraw() const;
    void takeInventory();
    void rescopeLights();
    bool followCamera();
    void updateLayers(bool lensHasChanged);
    void redrawMaskUsers(const QList<Layer *> &changed);
    void startAfresh();
    void refresh();
    void followRatio();
    void beforeFrame();
    void afterFrame();

    QPointer<QQuickItem> m_view;
    QPointer<QQuickWindow> m_window;
    QPointer<Object3D> m_scene;
    QPointer<Object3D> m_import;
    QPointer<QObject> m_environment;
    QList<QMetaObject::Connection> m_windowConnections;
    QList<QMetaObject::Connection> m_modelConnections;

    QList<Layer *> m_members;
    QList<Layer *> m_placed; // in tree order
    QList<Layer *> m_stack;
    SceneContent *m_background; // a child
    ViewCamera m_camera;
    CameraState m_lens;
    qint64 m_cameraChangedAt = -1;
    SceneLights m_lighting;
    LightCopies m_backgroundLights;
    int m_lightsRevision = -1;
    QObjectList m_visibleLights;

    QPointer<QQuickWindow> m_lastWindow;
    std::optional<ContextKeeper> m_keeper;
    SceneRootRepair m_rooting;
    MaterialRebinder m_borrowing;
    TreeChanges m_treeChanges;
    qint64 m_frame = 0;
    qint64 m_sheetsChangedAt = -1; // in the background
    bool m_hasMoved = false; // to another window, since the last polish
    qint64 m_admittedAt = -1;
    bool m_cameraWasEarly = false;
    bool m_jitters = false;
    bool m_hasExtensions = false;
    bool m_stale = false;
    bool m_treeStale = false;
    bool m_inventoryStale = false;
    bool m_revisit = false;
    bool m_retired = false;
};

} // namespace Shadows3D
