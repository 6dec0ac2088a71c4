// The steps of one frame. docs/architecture.md describes them under "One frame".
#include "frame/compositor.h"
#include "layers/layer.h"

#include <QQuickWindow>

#include <algorithm>

namespace Shadows3D {

// Runs before Qt synchronizes a frame in which anything has changed. Each step skips the work that is up to date.
void Compositor::prepareFrame()
{
    m_state->beginFrame();

    // Collect: move new layers into their hidden views, and list the nodes and lights of every view.
    collectContent();

    // Camera: compute the matrices for the coming frame.
    bool cameraChanged = false;
    if (!hasShadows())
        m_state->viewCamera().takeBack();
    else
        cameraChanged = m_state->followCamera(nodesInLayers(Inventory::Camera), window()->effectiveDevicePixelRatio());

    // Measure and crop: fit each layer's view to its content. Its filters and Paint items follow that view's region.
    measureAndCrop(cameraChanged);

    // Shadows in the scene: the crowds take those that can share an atlas. For each of the rest, a ScenePass selects
    // the casters and receivers, and fits the shadow's own hidden views to them.
    m_sceneShadows.measure();
    m_crowds.take(m_sceneShadows);
    m_sceneShadows.place();
    m_crowds.paint(m_sceneShadows);
    m_itemCover->request(m_sceneShadows.itemsArea());

    // Shadows in layers: from the bottom up, each shadow finds its receivers, and requests their depth or coverage.
    m_layers.sort();
    placeLayers();

    // Fit the shared views to the requests. Every region is then placed, so the LayerPasses can make their quads.
    fitSharedViews();
    for (Layer *layer : QList(m_layers.sorted()))
        layer->effects().makeQuads();

    // Aim the hidden views' cameras. Qt then synchronizes, and the rest happens on the render thread:
    // TextureSource draws the hidden views in DrawOrder, and Qt draws the filters and then the Paint items.
    aimHiddenViews();
    m_state->endFrame();
}

void Compositor::collectContent()
{
    ViewRepairs &repairs = m_state->repairs();
    bool restructured = m_layers.isStale();
    if (restructured) {
        m_layers.attach();
        repairs.noteLayersMoved();
        m_state->viewCamera().guard().noteAdjusted(m_state->clock());
    }
    const QList<Layer *> layers = m_layers.placed();

    // The background is listed only while there are shadows, and watched in detail only if it is held or masks exist.
    QList<Object3D *> roots;
    if (hasShadows()) {
        repairs.noteHiddenViewsInUse();
        roots = {m_scene};
        if (m_import && !lineageOf(m_import).contains(m_scene))
            roots.append(m_import);
    }
    SceneContent *background = m_state->background();
    const bool masked =
        std::any_of(layers.begin(), layers.end(), [](auto *layer) { return !layer->effects().masks().isEmpty(); });
    background->inventory().setRoots(roots, background->isHeld() || masked, m_backgroundLights.holder());
    if (background->collect()) {
        restructured = true;
        if (m_layers.isEnabled()) {
            repairs.noteRestructured(m_scene);
            repairs.noteRestructured(m_import);
        }
    }
    for (const Layer *layer : layers) {
        if (layer->content()->collect()) {
            restructured = true;
            repairs.noteRestructured(readObject(layer->view(), "scene"));
        }
    }

    m_sceneShadows.collect(restructured);

    if (restructured)
        m_state->lights().setLights(background->inventory().nodes(Inventory::Light) + nodesInLayers(Inventory::Light));
    m_backgroundLights.follow(m_state->lights(), nullptr, view(), this);
}

QList<Object3D *> Compositor::nodesInLayers(Inventory::Kind kind) const
{
    QList<Object3D *> nodes;
    for (const Layer *layer : m_layers.placed())
        nodes += layer->content()->inventory().nodes(kind);
    return nodes;
}

void Compositor::measureAndCrop(bool cameraChanged)
{
    if (m_state->background()->isHeld())
        m_state->background()->measure(m_state->clock());

    // A layer whose mesh is still loading takes the whole view. That is costly, so further such layers wait a frame.
    int guesses = 8;
    // A user's binding may remove a layer at any time.
    for (Layer *layer : QList<QPointer<Layer>>(m_layers.placed().begin(), m_layers.placed().end())) {
        if (!layer || !layer->isPlaced())
            continue;
        const bool moved = layer->measure(cameraChanged);
        if (layer->crop(layer->content()->extent().isLoading() && guesses-- > 0) || moved)
            layer->effects().redrawUsers();
        layer->copyLights();
    }
}

void Compositor::placeLayers()
{
    Below below{{}, m_depthView, m_coverage, m_backdrop};
    for (Layer *layer : QList(m_layers.sorted())) {
        layer->place(below);
        below.layers.append(layer);
    }
}

void Compositor::fitSharedViews()
{
    for (RegionUnion *shared : {m_depthView.data(), m_coverage.data(), m_backdrop.data(), m_itemCover.data()}) {
        if (shared)
            shared->fit(*m_state);
    }
    for (Layer *layer : m_layers.placed())
        layer->fitSharedViews();
}

void Compositor::aimHiddenViews()
{
    for (QQuickItem *borrower : m_state->repairs().borrowers()) {
        if (auto *view = qobject_cast<HiddenView *>(borrower); view->viewState() == m_state)
            view->aim();
    }
}

} // namespace Shadows3D
