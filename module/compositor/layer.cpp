#include "compositor/layer.h"

#include "compositor/layereffect.h"
#include "core/crop.h"
#include "core/report.h"
#include "mirror/mirror.h"

#include <algorithm>

namespace Shadows3D {
namespace {

QList<Layer *> &allLayers()
{
    static QList<Layer *> layers;
    return layers;
}

template <typename T>
bool assign(T &member, const T &value)
{
    return std::exchange(member, value) != value;
}

} // namespace

Layer::Layer(QObject *parent) : QObject(parent), m_sceneContent(new SceneContent(this)), m_proxies(Mirror::pose)
{
    connect(m_sceneContent, &SceneContent::changed, this, &Layer::invalidate);
    connect(m_sceneContent, &SceneContent::restructured, this,
            [this] { m_restructuredAt = m_compositor ? m_compositor->frame() : 0; });
    connect(m_sceneContent, &SceneContent::itemRootsChanged, this,
            [this] { m_sheetsChangedAt = m_compositor ? m_compositor->frame() : -1; });
    connect(&m_lineage, &Lineage::changed, m_sceneContent, &SceneContent::invalidate);
    connect(this, &Layer::setupChanged, this, [this] {
        if (m_attached && !isPlaced())
            m_compositor->invalidateTree();
        invalidate();
    });
    connect(&m_sceneContent->inventory(), &Inventory::repainted, this, [this] {
        if (m_view && m_drawn)
            m_view->update();
    });
}

Layer::~Layer()
{
    release();
}

Layer *Layer::of(const Object3D *node)
{
    auto *layer = node->findChild<Layer *>(QString(), Qt::FindDirectChildrenOnly);
    return layer && layer->m_node == node ? layer : nullptr;
}

Layer *Layer::drawing(const Object3D *node)
{
    for (; node; node = node->parentItem()) {
        if (Layer *layer = of(node); layer && layer->isPlaced())
            return layer;
    }
    return nullptr;
}

void Layer::locateAll()
{
    const QList<QPointer<Layer>> layers(allLayers().begin(), allLayers().end());
    for (Layer *layer : layers) {
        if (layer)
            layer->locate();
    }
}

void Layer::componentComplete()
{
    allLayers().append(this);
    m_lineage.setNode(m_node);
    connect(m_node, &QObject::destroyed, this, &Layer::release);
    connect(&m_lineage, &Lineage::rearranged, this, &Layer::locate);
    // Giving the node its old parent again takes it out of its view, and leaves the lineage as it was.
    connect(m_node, &Object3D::parentChanged, this, [this] {
        if (m_attached && !isPlaced())
            m_compositor->invalidateTree();
    });
    connect(this, &Layer::activeChanged, this, &Layer::locate);
    locate();
}

void Layer::add(LayerEffect *pass)
{
    m_passes.append(pass);
    invalidate();
}

void Layer::remove(LayerEffect *pass)
{
    m_passes.removeOne(pass);
    invalidate();
}

void Layer::invalidate()
{
    m_stale = true;
    if (m_compositor)
        m_compositor->invalidate();
}

void Layer::locate()
{
    setCompositor(m_active ? Compositor::showing(m_lineage.nodes()) : nullptr);
    if (m_compositor)
        m_compositor->invalidateTree();
    else if (m_active)
        QMetaObject::invokeMethod(this, &Layer::warnIfLost, Qt::QueuedConnection);
}

void Layer::setCompositor(Compositor *compositor)
{
    if (compositor == m_compositor)
        return;
    detach();
    Compositor *before = std::exchange(m_compositor, compositor);
    emit compositorChanged();
    if (before) {
        before->disconnect(&m_sceneContent->inventory());
        before->remove(this);
    }
    if (compositor) {
        connect(compositor, &Compositor::extensionsDrawn, &m_sceneContent->inventory(), &Inventory::repaintProvided);
        compositor->add(this);
    }
}

void Layer::warnIfLost()
{
    if (m_active && !m_compositor && m_lineage.isInScene()) {
        Report::warn(m_node, QStringLiteral("view"),
                     tr("It is not inside a ShadowView, so it draws as a plain Node, with no shadows. Replace the "
                        "View3D around it with a ShadowView."));
    }
}

void Layer::release()
{
    allLayers().removeOne(this);
    m_active = false;
    while (!m_passes.isEmpty())
        m_passes.constLast()->leave();
    setCompositor(nullptr);
}

void Layer::attach(Layer *holder)
{
    m_holder = holder;
    if (assign(m_attached, true))
        emit attachedChanged();
    if (!m_view || !m_picture)
        return;
    m_picture->setParentItem(m_compositor);
    if (!m_forwarder)
        m_forwarder = new InputForwarder(this, m_picture);
    if (!m_proxies.follow(m_lineage.nodes().mid(1), readObject(m_view, "scene"), this) && isPlaced())
        return;
    m_node->setParentItem(m_proxies.end());
    m_sceneContent->inventory().setRoots({m_node}, true);
    m_sceneContent->inventory().invalidate();
    m_sceneContent->invalidate();
}

void Layer::detach()
{
    if (!m_attached)
        return;
    m_attached = false;
    for (LayerEffect *pass : QList(m_passes))
        pass->stop();
    m_compositor->forget(this);
    delete m_forwarder;
    m_clipper.clear();
    if (isPlaced())
        m_node->setParentItem(homeOf(m_node));
    m_compositor->camera().rehome();
    m_sceneContent->inventory().setRoots({}, false);
    m_sceneContent->refresh();
    m_lights.clear();
    m_lightsRevision = -1;
    m_proxies.clear();
    emit attachedChanged();
    if (m_picture) {
        unload(m_picture);
        m_picture->setParentItem(nullptr);
    }
}

bool Layer::measure(bool lensChanged)
{
    const bool revised = m_sceneContent->measure(m_compositor->frame());
    if (!revised && !lensChanged)
        return false;
    m_stale = true;
    const CameraState &lens = m_compositor->lens();
    if (assign(m_transform, sceneTransform(m_node)))
        emit moved();
    const QVector3D origin = m_transform.column(3).toVector3D();
    const double opacity = m_lineage.opacityBelow(nullptr);
    m_shown = lens.isValid() && opacity > 0 && !m_sceneContent->isEmpty() && std::isfinite(m_transform.determinant());
    m_origin = m_shown ? lens.toTexels.map(origin).toPointF() : QPointF();
    m_depth = m_shown ? lens.depthOf(origin) : 0;
    m_unitScale = m_shown ? lens.scaleAt(origin) : 0;
    if (m_shown)
        m_clipper.update(m_sceneContent->extent().clips(), lens);
    emit measured();
    return true;
}

void Layer::startPasses()
{
    const QList<Inventory::Entry> &entries = m_sceneContent->inventory().entries();
    const auto position = [&](const LayerEffect *pass) {
        const auto isOwner = [&](const Inventory::Entry &entry) { return entry.node == pass->owner(); };
        return std::find_if(entries.begin(), entries.end(), isOwner) - entries.begin();
    };
    QList<LayerEffect *> passes = m_passes;
    std::stable_sort(passes.begin(), passes.end(),
                     [&](LayerEffect *a, LayerEffect *b) { return position(a) < position(b); });

    int shadows = 0;
    for (LayerEffect *pass : std::as_const(passes)) {
        if (!pass->maskOutput() && ++shadows > maximumShadows) {
            Report::warn(m_node, QStringLiteral("shadows"),
                         tr("A layer draws its first %1 shadows only. Remove some.").arg(maximumShadows));
            pass->stop();
        } else if (pass->maskOutput() && m_sceneContent->inventory().sampledItems().contains(pass->maskOutput())) {
            Report::warn(pass->owner(), QStringLiteral("loop"),
                         tr("It is used inside its own source, so it stays empty. Move the model that uses it out of "
                            "that ShadowLayer."));
            pass->stop();
        } else {
            pass->start(m_picture, shadows);
        }
    }
}

bool Layer::fit(bool mayGuess)
{
    // The forwarder waits for this before it touches a new item root.
    if (m_compositor->settleSheets(m_sheetsChangedAt, {m_node}))
        m_stale = true;
    if (!m_stale)
        return false;
    startPasses();
    m_stale = false;

    const CameraState &lens = m_compositor->lens();
    const Extent &extent = m_sceneContent->extent();
    const QRect view({}, lens.size);
    QRectF bounds = m_contentVisible ? view : QRect();
    for (const LayerEffect *pass : std::as_const(m_passes))
        bounds |= pass->sourceRect();
    if (!m_shown || (extent.isLoading() && !mayGuess)) {
        bounds = {};
    } else if (!m_sceneContent->isUnbounded()) {
        // The border is for antialiasing, and leaves the texture's edge transparent for whatever samples past it.
        const Box box = extent.boundsIn(lens.toTexels);
        const bool inRange = box.minimum.z() <= 1 && box.maximum.z() >= -1;
        bounds &= inRange ? box.rect().adjusted(-2, -2, 2, 2) : QRectF();
    }

    const bool takesInput = isContentShown() && m_sceneContent->inventory().inputSurface();
    const QRect needed = bounds.isEmpty() ? QRect() : bounds.toAlignedRect();
    const QRect crop = (takesInput || m_compositor->jitters()) && !needed.isEmpty()
        ? centredCrop(needed, lens.size, lens.ratio)
        : fittedCrop(m_crop, needed, lens.size, lens.ratio);

    // Off screen it is drawn into one pixel when Qt must see it: rays hit a model where it was last drawn, and Qt 6.4
    // crashes on closing if a 2D item was never drawn.
    const QList<Object3D *> models = m_sceneContent->inventory().nodes(Inventory::Model);
    const bool drawn = !crop.isEmpty() || isFresh()
        || (m_shown && std::any_of(models.begin(), models.end(), [](auto *m) { return read<bool>(m, "pickable"); }));
    const bool roleHasChanged = drawn != m_drawn || takesInput != m_takesInput;
    m_drawn = drawn;
    m_takesInput = takesInput;
    if (roleHasChanged)
        emit roleChanged();
    const bool cropHasChanged = assign(m_crop, crop);
    if (cropHasChanged)
        emit cropChanged();
    if (assign(m_bounds, QRectF(needed & crop)))
        emit boundsChanged();
    m_forwarder->follow();
    m_cropLog.note(m_node, whyUncropped());
    return cropHasChanged;
}

Extent::Unbounded Layer::whyUncropped() const
{
    if (m_compositor->jitters())
        return {m_compositor->environment(), "has progressive or temporal antialiasing, which needs the whole view"};
    if (m_takesInput)
        return {m_sceneContent->inventory().inputSurface(), "is pickable, and its texture is an item that takes input"};
    return m_sceneContent->extent().unbounded();
}

void Layer::light(const SceneLights &lighting)
{
    if (!m_crop.isEmpty() && assign(m_lightsRevision, lighting.revision()))
        m_lights.update(lighting.copiesFor(this), readObject(m_view, "scene"), this);
}

void Layer::stack(const QList<Layer *> &below)
{
    m_picture->setZ(double(below.size()));
    // A mask's source comes first, and the upper of two before the lower, on which its shadow may fall.
    const bool masked =
        std::any_of(m_passes.begin(), m_passes.end(), [](LayerEffect *pass) { return pass->maskOutput(); });
    if (assign(m_rank, masked ? -2 * int(below.size()) - 2 : 0))
        emit roleChanged();
    for (LayerEffect *pass : QList(m_passes))
        pass->setLayersBelow(below);
}

} // namespace Shadows3D
