#pragma once

#include "compat/incubation.h"
#include "compat/itempictures.h"
#include "content/nodekind.h"
#include "layers/croplog.h"
#include "layers/layereffects.h"
#include "layers/layerstack.h"
#include "proxies/lightcopies.h"
#include "proxies/proxychain.h"
#include "render/hiddenview.h"

namespace Shadows3D {

// The C++ part of a ShadowLayer: moves its content into a hidden view, and crops that view to the content's bounds on
// screen. Rectangles and points are in the texels of the user's view.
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
    // A Loader, which is put into the compositor. While `attached` is true, it must hold the next three objects.
    Q_PROPERTY(QQuickItem *item MEMBER m_item NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::HiddenView *hiddenView MEMBER m_hiddenView NOTIFY partsChanged)
    // The layer's depth, for the shadows that fall on the layer.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY partsChanged)
    // The part of the background that is nearer than the layer, for `depthTest`.
    Q_PROPERTY(Shadows3D::RegionUnion *occluder MEMBER m_occluder NOTIFY partsChanged)
    // While `castsDifferently` is true, the item must also hold a view of the casters, which gives `picture`.
    Q_PROPERTY(Shadows3D::HiddenView *castersView MEMBER m_castersView NOTIFY partsChanged)

    // While `fade` is below 1, the item must also hold an item that paints it as one picture.
    Q_PROPERTY(QQuickItem *faded MEMBER m_faded NOTIFY partsChanged)
    // Makes an ItemPicture.qml.
    Q_PROPERTY(QQmlComponent *itemPicture MEMBER m_itemPicture NOTIFY partsChanged)

    // The opacity of the layer as a whole. Its hidden views and its shadows are drawn without it.
    Q_PROPERTY(double fade READ fade NOTIFY fadeChanged)
    // The items that are faded by themselves: see CardFades.
    Q_PROPERTY(QVariantList cards MEMBER m_cards NOTIFY cardsChanged)
    // Whether the layer has glass, which hides its shadows under its content.
    Q_PROPERTY(bool frosted MEMBER m_frosted NOTIFY frostedChanged)
    // The part of the view that the content and the shadows cover. It is kept up to date only while `fade` is below 1.
    Q_PROPERTY(QRectF paintedArea MEMBER m_paintedArea NOTIFY paintedAreaChanged)
    // All that the layer shows; and whether a Casting3D makes the casters differ from that.
    Q_PROPERTY(Shadows3D::SceneContent *shownContent READ content CONSTANT)
    Q_PROPERTY(bool castsDifferently MEMBER m_castsDifferently NOTIFY castsDifferentlyChanged)
    Q_PROPERTY(bool attached READ isAttached NOTIFY attachedChanged)
    // The distance of the node's origin in front of the camera.
    Q_PROPERTY(double depth READ depth NOTIFY measured)

public:
    explicit Layer(QObject *parent = nullptr);
    ~Layer() override;
    Q_DISABLE_COPY_MOVE(Layer)

    // The Layer of a ShadowLayer node, or null for any other node.
    static Layer *of(const Object3D *node);

    [[nodiscard]] QList<QVector3D> boundsIn(const QMatrix4x4 &transform, bool tight) const override;
    [[nodiscard]] SceneContent *content() const override { return m_content; }
    [[nodiscard]] SceneContent *castingContent() const override { return m_casters ? m_casters : m_content; }
    [[nodiscard]] bool followsPaintedArea() const override { return occluder() || m_faded; }
    void invalidate() override;
    void remove(const Effect *effect) override { m_effects.remove(effect); }

    void classBegin() override { declareKind(parent(), NodeKind::Layer); }
    void componentComplete() override;

    [[nodiscard]] Object3D *node() const { return m_node; }
    [[nodiscard]] const Lineage &lineage() const { return m_lineage; }
    [[nodiscard]] LayerStack *stack() const { return m_stack; }
    [[nodiscard]] LayerEffects &effects() { return m_effects; }
    // The nearest enclosing layer, or null.
    [[nodiscard]] Layer *holder() const { return m_holder; }
    [[nodiscard]] QQuickItem *item() const { return m_item; }
    [[nodiscard]] QQuickItem *faded() const { return m_faded; }
    [[nodiscard]] double fade() const { return m_fade; }
    [[nodiscard]] HiddenView *hiddenView() const { return m_hiddenView; }
    [[nodiscard]] QRectF area() const { return m_hiddenView->area(); }
    [[nodiscard]] QQuickItem *view() const { return m_hiddenView ? m_hiddenView->view() : nullptr; }
    [[nodiscard]] RegionUnion *depthView() const { return m_depthView; }
    [[nodiscard]] RegionUnion *occluder() const { return m_depthTest ? m_occluder.data() : nullptr; }
    [[nodiscard]] double order() const { return m_order; }
    [[nodiscard]] double depth() const { return m_depth; }
    [[nodiscard]] const QMatrix4x4 &transform() const { return m_transform; }
    // The part of area() that the content covers. Empty while nothing of the layer is needed.
    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    // A box in the scene around the content, and around the part of the layer's plane that is seen in bounds().
    [[nodiscard]] const Box &hull() const;
    [[nodiscard]] bool isAttached() const { return m_attached; }
    [[nodiscard]] bool isPlaced() const
    {
        return m_node && m_ancestors.end() && m_node->parentItem() == m_ancestors.end();
    }
    // Whether the layer has anything that casts, on screen or not.
    [[nodiscard]] bool casts() const { return m_casts; }
    [[nodiscard]] bool isContentShown() const { return m_shown && m_contentVisible; }
    // Whether the layer has 2D items that Qt has not drawn yet. Such items must not be touched.
    [[nodiscard]] bool hasNewItemRoots() const { return m_itemUpdate.isPending(); }
    // Whether the hidden view takes input itself, for items that are textures on models.
    [[nodiscard]] bool takesInput() const { return m_takesInput; }

    // A layer is not attached before the QML that declares it has been loaded.
    bool isLoaded(FrameClock &clock) { return m_incubation.isOver(this, clock); }
    // Joins the LayerStack of the view that shows the node.
    void locate();

    // Moves the node into the hidden view, and back.
    void attach(Layer *holder);
    void detach();

    // Notices the changes that send no signal.
    void poll();
    // The steps of a frame, in order. measure() and crop() return whether the layer's picture changes.
    bool measure(bool cameraChanged);
    // `mayGuess` lets a layer whose mesh is still loading take the whole view.
    bool crop(bool mayGuess);
    void copyLights();
    void place(const Below &below);
    void fitSharedViews();

signals:
    void setupChanged();
    void activeChanged();
    void contentVisibleChanged();
    void partsChanged();
    void attachedChanged();
    void castsDifferentlyChanged();
    void fadeChanged();
    void cardsChanged();
    void frostedChanged();
    void paintedAreaChanged();
    void aboutToDetach();
    void cropped();

private:
    void setStack(LayerStack *stack);
    void warnIfLost();
    void release();
    void attachAgain();
    void collectCasters();
    void followOpacities();
    void markRearmostPanels();
    [[nodiscard]] QRect neededArea(const SceneContent &content, QRectF wanted, bool mayGuess) const;
    [[nodiscard]] bool mustBeDrawnOffScreen() const;
    [[nodiscard]] Extent::Unbounded whyUncropped() const;

    QPointer<Object3D> m_node;
    bool m_active = true;
    double m_order = 0;
    bool m_contentVisible = true;
    bool m_depthTest = false;
    QPointer<QQuickItem> m_item;
    QPointer<QQuickItem> m_faded;
    QPointer<QQmlComponent> m_itemPicture;
    QPointer<HiddenView> m_hiddenView;
    QPointer<HiddenView> m_castersView;
    QPointer<RegionUnion> m_depthView;
    QPointer<RegionUnion> m_occluder;

    Lineage m_lineage;
    LayerStack *m_stack = nullptr; // cleared before the compositor is destroyed
    QPointer<Layer> m_holder;
    SceneContent *m_content; // a child
    SceneContent *m_casters = nullptr; // a child, made once the content has a Casting3D
    LayerEffects m_effects{this};
    ProxyChain m_ancestors;
    LightCopies m_lights;
    ItemPictures m_pictures;
    CropLog m_cropLog;
    Incubation m_incubation;
    bool m_attached = false;
    bool m_stale = true;
    qint64 m_restructuredIn = 0;
    NextFrameTask m_itemUpdate;

    bool m_shown = false; // visible, and with something to draw
    bool m_casts = false;
    bool m_castsDifferently = false;
    double m_depth = 0;
    double m_fade = 1;
    QVariantList m_cards;
    bool m_frosted = false;
    QRectF m_paintedArea;
    QMatrix4x4 m_transform;
    QRectF m_bounds;
    mutable std::optional<Box> m_hull;
    bool m_takesInput = false;
};

} // namespace Shadows3D
