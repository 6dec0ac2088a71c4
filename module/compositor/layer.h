#pragma once

#include "compat/itemclipper.h"
#include "compositor/compositor.h"
#include "compositor/croplog.h"
#include "input/inputforwarder.h"
#include "mirror/lightcopies.h"
#include "mirror/proxychain.h"
#include "scene/lineage.h"
#include "scene/scenecontent.h"

#include <QQmlParserStatus>

namespace Shadows3D {

class LayerEffect;

// The handle inside a ShadowLayer. It moves the layer's node, whole, into a view of its own, and fits that view to
// what the node covers on screen. Rectangles and points are in the compositor's texels.
class Layer : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dLayer)
    Q_PROPERTY(QQuick3DObject *node MEMBER m_node NOTIFY setupChanged)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged)
    Q_PROPERTY(double order MEMBER m_order NOTIFY setupChanged)
    Q_PROPERTY(bool contentVisible MEMBER m_contentVisible NOTIFY setupChanged)
    // Is put on the compositor. It must hold `view` for as long as `attached` is true.
    Q_PROPERTY(QQuickItem *picture MEMBER m_picture NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged)

    // `compositor` is there for as long as `attached` is true, and a little longer.
    Q_PROPERTY(bool attached READ isAttached NOTIFY attachedChanged)
    Q_PROPERTY(Shadows3D::Compositor *compositor READ compositor NOTIFY compositorChanged)
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent READ sceneContent CONSTANT)
    // Visible, with something to draw, on screen or not.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY measured)
    // The node's origin: on screen, its distance in front of the camera, and the texels per scene unit there.
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY measured)
    Q_PROPERTY(double depth MEMBER m_depth NOTIFY measured)
    Q_PROPERTY(double unitScale MEMBER m_unitScale NOTIFY measured)
    Q_PROPERTY(QMatrix4x4 transform MEMBER m_transform NOTIFY moved)
    // What the view shows, and what the content covers of that. Both are empty while nothing of it is needed.
    Q_PROPERTY(QRectF crop READ crop NOTIFY cropChanged)
    Q_PROPERTY(QRectF bounds READ bounds NOTIFY boundsChanged)
    // Whether the view must be drawn, and when: see TextureSource.
    Q_PROPERTY(bool drawn MEMBER m_drawn NOTIFY roleChanged)
    Q_PROPERTY(int rank MEMBER m_rank NOTIFY roleChanged)
    // Whether the view takes input itself, for items that are textures on models.
    Q_PROPERTY(bool takesInput MEMBER m_takesInput NOTIFY roleChanged)

public:
    static constexpr int maximumShadows = 32;

    explicit Layer(QObject *parent = nullptr);
    ~Layer() override;
    Q_DISABLE_COPY_MOVE(Layer)

    // The handle of a ShadowLayer node, or null for any other node.
    static Layer *of(const Object3D *node);
    // The layer in whose view a node is drawn, or null for the background.
    static Layer *drawing(const Object3D *node);
    // Has every layer look for its compositor again.
    static void locateAll();

    void classBegin() override { }
    void componentComplete() override;

    [[nodiscard]] Object3D *node() const { return m_node; }
    [[nodiscard]] const Lineage &lineage() const { return m_lineage; }
    [[nodiscard]] Compositor *compositor() const { return m_compositor; }
    [[nodiscard]] Layer *holder() const { return m_holder; }
    [[nodiscard]] SceneContent *sceneContent() const { return m_sceneContent; }
    [[nodiscard]] QQuickItem *view() const { return m_view; }
    [[nodiscard]] const QList<LayerEffect *> &passes() const { return m_passes; }
    [[nodiscard]] double order() const { return m_order; }
    [[nodiscard]] double depth() const { return m_depth; }
    [[nodiscard]] QRectF crop() const { return m_crop; }
    [[nodiscard]] QRectF bounds() const { return m_bounds; }
    [[nodiscard]] bool isAttached() const { return m_attached; }
    [[nodiscard]] bool isPlaced() const { return m_node && m_proxies.end() && m_node->parentItem() == m_proxies.end(); }
    [[nodiscard]] bool isContentShown() const { return m_shown && m_contentVisible; }
    // Whether Qt has not synchronized a frame since the content last gained or lost anything.
    [[nodiscard]] bool isFresh() const { return m_compositor && m_restructuredAt == m_compositor->frame(); }
    [[nodiscard]] bool hasNewSheets() const { return m_sheetsChangedAt >= 0; }
    [[nodiscard]] bool takesInput() const { return m_takesInput; }
    [[nodiscard]] InputForwarder *forwarder() const { return m_forwarder; }

    void add(LayerEffect *pass);
    void remove(LayerEffect *pass);
    void invalidate();

    // The compositor's steps for a frame, in their order.
    void attach(Layer *holder);
    void detach();
    // Tells whether the picture changes.
    bool measure(bool lensChanged);
    bool fit(bool mayGuess);
    void light(const SceneLights &lighting);
    void stack(const QList<Layer *> &below);

signals:
    void setupChanged();
    void activeChanged();
    void attachedChanged();
    void compositorChanged();
    void measured();
    void moved();
    void cropChanged();
    void boundsChanged();
    void roleChanged();

private:
    void locate();
    void setCompositor(Compositor *compositor);
    void warnIfLost();
    void release();
    void startPasses();
    [[nodiscard]] Extent::Unbounded whyUncropped() const;

    QPointer<Object3D> m_node;
    bool m_active = true;
    double m_order = 0;
    bool m_contentVisible = true;
    QPointer<QQuickItem> m_picture;
    QPointer<QQuickItem> m_view;

    Lineage m_lineage;
    Compositor *m_compositor = nullptr; // which calls locateAll() before it goes
    QPointer<Layer> m_holder;
    SceneContent *m_sceneContent; // a child
    QList<LayerEffect *> m_passes;
    ProxyChain m_proxies;
    LightCopies m_lights;
    int m_lightsRevision = -1;
    ItemClipper m_clipper;
    CropLog m_cropLog;
    QPointer<InputForwarder> m_forwarder; // owned
    bool m_attached = false;
    bool m_stale = true;
    qint64 m_restructuredAt = 0;
    qint64 m_sheetsChangedAt = -1;

    bool m_shown = false;
    QPointF m_origin;
    double m_depth = 0;
    double m_unitScale = 1;
    QMatrix4x4 m_transform;
    QRect m_crop;
    QRectF m_bounds;
    bool m_drawn = false;
    int m_rank = 0;
    bool m_takesInput = false;
};

} // namespace Shadows3D
