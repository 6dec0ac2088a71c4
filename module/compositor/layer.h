#pragma once

#include "compat/incubation.h"
#include "compat/itemclipper.h"
#include "compositor/castergroup.h"
#include "compositor/croplog.h"
#include "mirror/lightcopies.h"
#include "mirror/proxychain.h"
#include "render/hiddenview.h"
#include "render/regionunion.h"

#include <QQmlParserStatus>

Q_MOC_INCLUDE("compositor/compositor.h")

namespace Shadows3D {

class Compositor;
class MaskEffect;
class ShadowEffect;

// What a ShadowLayer holds to be one. It moves the layer's node, whole, into a hidden view of its own, and crops that
// view to what the node covers on screen. Rectangles and points are in the texels of the user's view.
class Layer : public Shadows3D::CasterGroup, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dLayer)
    Q_PROPERTY(QQuick3DObject *node MEMBER m_node NOTIFY setupChanged)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)
    Q_PROPERTY(double order MEMBER m_order NOTIFY setupChanged)
    Q_PROPERTY(bool contentVisible MEMBER m_contentVisible NOTIFY contentVisibleChanged)
    Q_PROPERTY(bool depthTest MEMBER m_depthTest NOTIFY setupChanged)
    Q_PROPERTY(double solidAlpha MEMBER m_solidAlpha NOTIFY solidAlphaChanged)
    // A Loader, which is put into the compositor. It must hold the next four for as long as `attached` is true.
    Q_PROPERTY(QQuickItem *item MEMBER m_item NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::HiddenView *hiddenView MEMBER m_hiddenView NOTIFY partsChanged)
    // That view's picture, with the alpha that casts.
    Q_PROPERTY(Shadows3D::TextureRegion *silhouette MEMBER m_silhouette NOTIFY silhouetteChanged)
    // The layer's depth, for the shadows that fall on it; and the part of the background that is nearer than it.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY partsChanged)
    Q_PROPERTY(Shadows3D::RegionUnion *occluder MEMBER m_occluder NOTIFY partsChanged)

    // `compositor` is there for as long as `attached` is true, and a little longer.
    Q_PROPERTY(bool attached READ isAttached NOTIFY attachedChanged)
    Q_PROPERTY(Shadows3D::Compositor *compositor READ compositor NOTIFY compositorChanged)
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent READ content CONSTANT)
    // The distance of the node's origin in front of the camera.
    Q_PROPERTY(double depth READ depth NOTIFY measured)

public:
    static constexpr int maximumShadows = 32;

    explicit Layer(QObject *parent = nullptr);
    ~Layer() override;
    Q_DISABLE_COPY_MOVE(Layer)

    // That of a ShadowLayer node, or null for any other node.
    static Layer *of(const Object3D *node);

    [[nodiscard]] QList<QVector3D> boundsIn(const QMatrix4x4 &transform, bool tight) const override;

    void classBegin() override { }
    void componentComplete() override;

    [[nodiscard]] Object3D *node() const { return m_node; }
    [[nodiscard]] const Lineage &lineage() const { return m_lineage; }
    [[nodiscard]] Compositor *compositor() const { return m_compositor; }
    // The nearest layer around it.
    [[nodiscard]] Layer *holder() const { return m_holder; }
    [[nodiscard]] SceneContent *content() const { return m_content; }
    [[nodiscard]] QQuickItem *item() const { return m_item; }
    [[nodiscard]] HiddenView *hiddenView() const { return m_hiddenView; }
    // What its hidden view shows.
    [[nodiscard]] QRectF area() const { return m_hiddenView->area(); }
    [[nodiscard]] QQuickItem *view() const { return m_hiddenView ? m_hiddenView->view() : nullptr; }
    [[nodiscard]] RegionUnion *depthView() const { return m_depthView; }
    // Null without `depthTest`.
    [[nodiscard]] RegionUnion *occluder() const { return m_depthTest ? m_occluder.data() : nullptr; }
    [[nodiscard]] const QList<ShadowEffect *> &shadows() const { return m_shadows; }
    [[nodiscard]] const QList<MaskEffect *> &masks() const { return m_masks; }
    [[nodiscard]] double order() const { return m_order; }
    [[nodiscard]] double depth() const { return m_depth; }
    [[nodiscard]] const QMatrix4x4 &transform() const { return m_transform; }
    // What the content covers of the hidden view. It is empty while nothing of it is needed.
    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    // A box in the scene around the content, and around the part of the layer's plane that is seen in bounds().
    [[nodiscard]] const Box &hull() const;
    [[nodiscard]] bool isAttached() const { return m_attached; }
    [[nodiscard]] bool isPlaced() const
    {
        return m_node && m_ancestors.end() && m_node->parentItem() == m_ancestors.end();
    }
    // Visible, with something to draw, on screen or not.
    [[nodiscard]] bool isShown() const { return m_shown; }
    [[nodiscard]] bool isContentShown() const { return m_shown && m_contentVisible; }
    // Whether its 2D items have not been drawn yet, and must not be touched.
    [[nodiscard]] bool hasNewItemRoots() const { return m_itemUpdate.isPending(); }
    // Whether the hidden view takes input itself, for items that are textures on models.
    [[nodiscard]] bool takesInput() const { return m_takesInput; }

    // A layer is not attached before the QML that declares it has been loaded.
    bool isLoaded(FrameClock &clock) { return m_incubation.isOver(this, clock); }
    // Looks for the compositor whose view shows the node.
    void locate();
    void add(ShadowEffect *shadow);
    void add(MaskEffect *mask);
    void remove(const QObject *effect);
    void invalidate();

    // Moves the node into the hidden view, and back.
    void attach(Layer *holder);
    void detach();

    // The compositor's steps for a frame, in their order. The first two tell whether the layer's picture changes.
    bool measure(bool cameraChanged);
    bool crop(bool mayGuess);
    // For the 3D materials that sample it: Qt would notice only after the frame.
    void redrawUsers();
    void copyLights();
    void placeEffects(const QList<Layer *> &below);
    void fitSharedViews();

signals:
    void setupChanged();
    void activeChanged();
    void contentVisibleChanged();
    void solidAlphaChanged();
    void partsChanged();
    void silhouetteChanged();
    void attachedChanged();
    void aboutToDetach();
    void compositorChanged();
    void cropped();

private:
    [[nodiscard]] ViewState &state() const;
    void setCompositor(Compositor *compositor);
    void warnIfLost();
    void release();
    void attachAgain();
    // Tells whether all have been started, or some are still being loaded.
    bool startEffects();
    [[nodiscard]] QRect neededArea(bool mayGuess) const;
    [[nodiscard]] bool mustBeDrawnOffScreen() const;
    [[nodiscard]] Extent::Unbounded whyUncropped() const;

    QPointer<Object3D> m_node;
    bool m_active = true;
    double m_order = 0;
    bool m_contentVisible = true;
    bool m_depthTest = false;
    double m_solidAlpha = 1;
    QPointer<QQuickItem> m_item;
    QPointer<TextureRegion> m_silhouette;
    QPointer<HiddenView> m_hiddenView;
    QPointer<RegionUnion> m_depthView;
    QPointer<RegionUnion> m_occluder;

    Lineage m_lineage;
    Compositor *m_compositor = nullptr; // which calls locate() before it goes
    QPointer<Layer> m_holder;
    SceneContent *m_content; // a child
    QList<ShadowEffect *> m_shadows; // each removes itself before it goes
    QList<MaskEffect *> m_masks; // likewise
    ProxyChain m_ancestors;
    LightCopies m_lights;
    ItemClipper m_clipper;
    CropLog m_cropLog;
    Incubation m_incubation;
    bool m_attached = false;
    bool m_stale = true;
    qint64 m_restructuredIn = 0;
    NextFrameTask m_itemUpdate;

    bool m_shown = false;
    double m_depth = 0;
    QMatrix4x4 m_transform;
    QRectF m_bounds;
    mutable std::optional<Box> m_hull;
    bool m_takesInput = false;
};

} // namespace Shadows3D
