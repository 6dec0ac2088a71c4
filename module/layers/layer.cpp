#include "layers/layer.h"

#include "compat/item2d.h"
#include "content/itembounds.h"
#include "content/views.h"
#include "core/nodes.h"
#include "core/report.h"
#include "layers/cardfades.h"

#include <algorithm>

namespace Shadows3D {

Layer::Layer(QObject *parent)
    : CasterGroup(parent), m_content(new SceneContent(this)), m_ancestors(Mirror::place + QByteArrayList{"visible"})
{
    m_content->inventory().setFadedAsWhole();
    connect(m_content, &SceneContent::changed, this, &Layer::invalidate);
    connect(m_content, &SceneContent::restructured, this,
            [this] { m_restructuredIn = m_stack ? state().clock().frame() : 0; });
    connect(m_content, &SceneContent::itemRootsChanged, this, [this] {
        if (m_stack)
            m_itemUpdate.schedule(state().clock());
    });
    connect(&m_content->inventory(), &Inventory::repainted, this, [this] {
        if (m_hiddenView)
            m_hiddenView->redraw();
    });
    connect(&m_content->inventory(), &Inventory::skeletonMoved, this, [this] {
        if (m_stack)
            state().repairs().noteSkeletonMoved();
    });
    connect(&m_lineage, &Lineage::changed, m_content, &SceneContent::invalidate);
    connect(this, &Layer::setupChanged, this, &Layer::invalidate);
    connect(this, &Layer::contentVisibleChanged, this, &Layer::invalidate);
    connect(this, &Layer::solidAlphaChanged, this, [this] {
        invalidate();
        if (m_stack)
            m_effects.redrawUsers();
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

QList<QVector3D> Layer::boundsIn(const QMatrix4x4 &transform, bool tight) const
{
    if (!m_casts || !m_stack)
        return {};
    return cornersOf(tight ? castingContent()->shapeIn(transform, state().camera())
                           : castingContent()->boundsIn(transform, state().camera()));
}

void Layer::componentComplete()
{
    m_lineage.setNode(m_node);
    connect(m_node, &QObject::destroyed, this, &Layer::release);
    connect(&m_lineage, &Lineage::rearranged, this, &Layer::locate);
    // Giving the node its old parent again takes it out of its view, and leaves the lineage as it was.
    connect(m_node, &Object3D::parentChanged, this, &Layer::attachAgain);
    connect(this, &Layer::activeChanged, this, &Layer::locate);
    locate();
}

const Box &Layer::hull() const
{
    if (m_hull)
        return *m_hull;
    Box hull;
    for (const Extent::Part &part : m_content->extent().parts())
        hull.include(part.inScene);
    const QVector3D origin = m_transform.column(3).toVector3D();
    const QVector3D normal =
        QVector3D::crossProduct(m_transform.column(0).toVector3D(), m_transform.column(1).toVector3D());
    bool bounded = !m_content->isUnbounded();
    for (const QPointF &corner :
         {m_bounds.topLeft(), m_bounds.topRight(), m_bounds.bottomLeft(), m_bounds.bottomRight()}) {
        const CameraState::Ray ray = state().camera().rayThrough(corner);
        const float along =
            QVector3D::dotProduct(origin - ray.origin, normal) / QVector3D::dotProduct(ray.direction, normal);
        bounded = bounded && along > 0 && std::isfinite(along);
        hull.include(ray.origin + along * ray.direction);
    }
    const QVector3D vast(1e30F, 1e30F, 1e30F);
    return m_hull.emplace(bounded ? hull : Box{-vast, vast});
}

void Layer::locate()
{
    if (m_stack && !m_active)
        m_stack->arrivals().watch(m_node, isPlaced());
    setStack(m_active ? LayerStack::of(m_lineage.nodes()) : nullptr);
    if (m_stack)
        m_stack->invalidate();
    else if (m_active)
        QMetaObject::invokeMethod(this, &Layer::warnIfLost, Qt::QueuedConnection);
}

void Layer::invalidate()
{
    m_stale = true;
    if (m_stack)
        emit m_stack->invalidated();
}

void Layer::setStack(LayerStack *stack)
{
    if (stack == m_stack)
        return;
    detach();
    LayerStack *before = std::exchange(m_stack, stack);
    setViewState(stack ? &stack->state() : nullptr);
    emit viewChanged();
    if (before) {
        before->state().disconnect(&m_content->inventory());
        before->remove(this);
    }
    if (stack) {
        connect(&state(), &ViewState::extensionsDrawn, &m_content->inventory(), &Inventory::repaintProvided);
        stack->add(this);
    }
}

void Layer::warnIfLost()
{
    if (!m_active || m_stack)
        return;
    if (Object3D *xrView = xrViewAround(m_lineage.nodes())) {
        warnOfXrView(xrView);
    } else if (m_lineage.isInScene()) {
        Report::warn(m_node, QStringLiteral("view"),
                     tr("It is not inside a ShadowView, so it draws as a plain Node, with no shadows. Replace the "
                        "View3D around it with a ShadowView."));
    }
}

void Layer::release()
{
    m_active = false;
    m_effects.removeAll();
    setStack(nullptr);
}

void Layer::attachAgain()
{
    if (m_attached && !isPlaced())
        m_stack->invalidate();
}

void Layer::attach(Layer *holder)
{
    m_holder = holder;
    // QML loads the item, and with it the hidden view, before the signal returns.
    if (assign(m_attached, true))
        emit attachedChanged();
    if (!view() || !m_item)
        return;
    m_item->setParentItem(compositor());
    if (!m_ancestors.follow(m_lineage.nodes().mid(1), readObject(view(), "scene"), this) && isPlaced())
        return;
    m_node->setParentItem(m_ancestors.end());
    m_content->inventory().setRoots({m_node}, true);
    m_content->inventory().invalidate();
    m_content->invalidate();
}

void Layer::detach()
{
    if (!std::exchange(m_attached, false))
        return;
    m_effects.stop();
    m_stack->forget(this);
    emit aboutToDetach();
    m_pictures.clear();
    // The next item must not start with a FadedLayer that it loses in the same frame, or the layer stays hidden.
    if (assign(m_fade, 1.0))
        emit fadeChanged();
    for (QQuickItem *itemRoot : m_content->itemRoots())
        markRearmost(itemRoot, false);
    if (m_hiddenView)
        m_hiddenView->setTakesInput(false);
    if (isPlaced())
        m_node->setParentItem(homeOf(m_node));
    state().viewCamera().guard().followScene();
    m_content->inventory().setRoots({}, false);
    m_content->collect();
    if (m_casters) {
        m_casters->inventory().setRoots({}, false);
        m_casters->collect();
    }
    m_lights.clear();
    m_ancestors.clear();
    emit attachedChanged();
    if (m_item) {
        unload(m_item);
        m_item->setParentItem(nullptr);
    }
}

void Layer::poll()
{
    m_content->poll();
    if (m_casters)
        m_casters->poll();
}

void Layer::collectCasters()
{
    if (!m_casters && m_content->inventory().hasCastings()) {
        // The shadows' hidden views read their SceneContent only once, so they are made again.
        m_effects.stop();
        m_casters = new SceneContent(this);
        m_casters->inventory().setPurpose(Inventory::Shadows);
        m_casters->inventory().setFadedAsWhole();
        m_casters->startFrom(*m_content);
        connect(m_casters, &SceneContent::changed, this, &Layer::invalidate);
        connect(&m_lineage, &Lineage::changed, m_casters, &SceneContent::invalidate);
        connect(&m_lineage, &Lineage::rearranged, &m_casters->inventory(), &Inventory::invalidate);
        emit contentChanged();
    }
    if (m_casters) {
        m_casters->inventory().setRoots({m_node}, true);
        m_casters->collect();
    }
}

bool Layer::measure(bool cameraChanged)
{
    collectCasters();
    const bool castersChanged = m_casters && m_casters->measure(state().clock());
    const bool contentChanged = m_content->measure(state().clock()) || castersChanged;
    if (!contentChanged && !cameraChanged)
        return false;
    m_stale = true;
    const CameraState &camera = state().camera();
    m_transform = sceneTransform(m_node);
    const QVector3D origin = m_transform.column(3).toVector3D();
    const auto shows = [&](const SceneContent &content) {
        return camera.isValid() && content.inventory().isShown(m_node) && !content.isEmpty()
            && std::isfinite(m_transform.determinant());
    };
    m_shown = shows(*m_content);
    const bool castsChanged = assign(m_casts, m_casters ? shows(*m_casters) : m_shown);
    if (assign(m_castsDifferently, m_content->inventory().castsDifferently()))
        emit castsDifferentlyChanged();
    m_depth = m_shown || m_casts ? camera.depthOf(origin) : 0;
    if (m_shown || m_casts) {
        followOpacities();
        markRearmostPanels();
    } else {
        m_pictures.clear();
    }
    setOrigin(m_shown || m_casts ? &camera : nullptr, origin);
    if (contentChanged || castsChanged || castingContent()->isUnbounded())
        revise();
    return true;
}

void Layer::followOpacities()
{
    const CameraState &camera = state().camera();
    const CardFades fades(*m_content, camera.toTexels, m_pictures);
    m_pictures.update(fades.pictures, camera.toTexels, camera.grid(), m_itemPicture);
    if (assign(m_cards, fades.cards))
        emit cardsChanged();

    // The proxy of the node's parent cancels the node's own opacity, so that Qt draws the models without it.
    const float own = NodeProperty::opacity.read(m_node);
    NodeProperty::opacity.write(m_ancestors.end(), 1 / std::max(own, 1e-6F));
    double fade = fades.whole;
    for (const Object3D *node : m_lineage.nodes())
        fade *= NodeProperty::opacity.read(node);
    if (assign(m_fade, std::min(fade, 1.0)))
        emit fadeChanged();
}

void Layer::markRearmostPanels()
{
    const QList<Extent::Part> &parts = m_content->extent().parts();
    for (const Extent::Part &panel : parts) {
        if (!panel.itemRoot)
            continue;
        const QMatrix4x4 toPanel = panel.transform.inverted();
        const float eye = toPanel.map(state().eye()).z();
        const auto isBehind = [&](const Extent::Part &other) {
            return &other != &panel && toPanel.map(other.inScene.centre()).z() * eye < (other.itemRoot ? 1e-3F : 0);
        };
        markRearmost(panel.itemRoot, std::none_of(parts.begin(), parts.end(), isBehind));
    }
}

bool Layer::crop(bool mayGuess)
{
    if (m_itemUpdate.takeIfDue(state().clock())) {
        updateItem2DNodes({m_node});
        m_stale = true;
    }
    if (!m_stale)
        return false;
    m_stale = !m_effects.start();
    if (assign(m_frosted, m_effects.hasGlass()))
        emit frostedChanged();

    const CameraState &camera = state().camera();
    // The effects may read past the view's edge.
    const QRectF wanted = (m_contentVisible ? state().whole() : QRectF()) | m_effects.sourceRect();
    const QRect needed = m_shown ? neededArea(*m_content, wanted, mayGuess) : QRect();
    if (m_castersView)
        m_castersView->cover(m_casts ? neededArea(*m_casters, m_effects.sourceRect(), mayGuess) : QRect());
    const QRect before = m_hiddenView->area().toRect();
    m_takesInput = isContentShown() && m_content->inventory().inputSurface();
    const QRect area = (m_takesInput || state().jitters()) && !needed.isEmpty()
        ? centredCrop(needed, camera.grid())
        : fittedCrop(before, needed, camera.grid());
    m_bounds = needed & area;
    m_hull.reset();
    m_hiddenView->setTakesInput(m_takesInput);
    m_hiddenView->setAlwaysDrawn(area.isEmpty() && mustBeDrawnOffScreen());
    m_hiddenView->output()->setArea(m_bounds);
    m_hiddenView->setArea(area);
    m_cropLog.note(m_node, whyUncropped());
    emit cropped();
    return area != before;
}

// The part of `wanted` that the content covers.
QRect Layer::neededArea(const SceneContent &content, QRectF wanted, bool mayGuess) const
{
    if (content.extent().isLoading() && !mayGuess)
        return {};
    if (!content.isUnbounded()) {
        // The border is for antialiasing, and leaves the texture's edge transparent for whatever samples past it.
        const Box box = content.extent().boundsIn(state().camera().toTexels);
        const bool inRange = box.minimum.z() <= 1 && box.maximum.z() >= -1;
        wanted &= inRange ? box.rect().adjusted(-2, -2, 2, 2) : QRectF();
    }
    return wanted.isEmpty() ? QRect() : wanted.toAlignedRect();
}

// Rays hit a model where it was last drawn, and Qt 6.4 crashes on closing if a 2D item was never drawn.
bool Layer::mustBeDrawnOffScreen() const
{
    const QList<Object3D *> models = m_content->inventory().nodes(Inventory::Model);
    return m_restructuredIn == state().clock().frame()
        || (m_shown
            && std::any_of(models.begin(), models.end(), [](auto *model) { return read<bool>(model, "pickable"); }));
}

Extent::Unbounded Layer::whyUncropped() const
{
    if (state().jitters())
        return {state().environment(), "has progressive or temporal antialiasing, which needs the whole view"};
    if (m_takesInput)
        return {m_content->inventory().inputSurface(), "is pickable, and its texture is an item that takes input"};
    return m_content->extent().unbounded();
}

void Layer::copyLights()
{
    if (!m_hiddenView->area().isEmpty())
        m_lights.follow(state().lights(), &m_lineage, view(), this);
}

void Layer::place(const Below &below)
{
    m_item->setZ(double(below.layers.size()));
    if (RegionUnion *nearer = occluder())
        nearer->request(m_bounds);
    m_effects.place(below);
    if (m_faded && assign(m_paintedArea, (m_bounds | m_effects.paintedArea()) & state().whole()))
        emit paintedAreaChanged();
}

void Layer::fitSharedViews()
{
    m_depthView->fit(state());
    m_occluder->fit(state());
}

} // namespace Shadows3D
