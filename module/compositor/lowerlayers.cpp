#include "compositor/lowerlayers.h"

#include "compositor/compositor.h"
#include "render/paint.h"

#include <QQuickWindow>

#include <algorithm>

namespace Shadows3D {

LowerLayers::LowerLayers(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

void LowerLayers::componentComplete()
{
    QQuickItem::componentComplete();
    if (!m_effect || !m_effect->isLive())
        return;
    const ViewState *state = m_effect->layer()->compositor()->viewState();
    connect(this, &LowerLayers::areaChanged, state, &ViewState::requestFrame);
    connect(m_effect, &ShadowEffect::placing, this, &LowerLayers::place);
    connect(state, &ViewState::prepared, this, &LowerLayers::gather);
    // A Loader that lets go of this item destroys it only later.
    connect(m_effect, &LayerEffect::liveChanged, this, [this] {
        if (!m_effect->isLive())
            m_effect->disconnect(this);
        m_below.clear();
    });
}

void LowerLayers::place(const QList<Layer *> &below)
{
    if (!window())
        return;
    // A change of a shadow's colour or offset has no frame prepared.
    disconnect(m_beforeSync);
    m_beforeSync = connect(window(), &QQuickWindow::afterAnimating, this, &LowerLayers::gather);

    const Layer *own = m_effect->layer();
    own->compositor()->backdrop()->request(m_area);
    m_below = {below.begin(), below.end()};
    if (assign(m_layerOpacity, own->lineage().opacityBelow(nullptr)))
        emit layerOpacityChanged();
}

void LowerLayers::gather()
{
    const auto touches = [this](const ShadowEffect *shadow) {
        return shadow->amount() && shadow->amount()->area().intersects(m_area);
    };
    QList<Quad> quads;
    for (const Layer *layer : std::as_const(m_below)) {
        if (layer && layer->isAttached() && layer->item()
            && (layer->bounds().intersects(m_area)
                || std::any_of(layer->shadows().begin(), layer->shadows().end(), touches))) {
            addPaints(layer->item(), 1, quads);
        }
    }
    if (assign(m_quads, quads))
        update();
    if (assign(m_painting, !quads.isEmpty()))
        emit paintingChanged();
}

// In the order in which Qt Quick draws them. What is drawn only into a texture is hidden, or has no opacity.
void LowerLayers::addPaints(const QQuickItem *item, double opacity, QList<Quad> &quads) const
{
    opacity *= item->opacity();
    if (!item->isVisible() || opacity <= 0)
        return;
    if (const auto *paint = qobject_cast<const Paint *>(item)) {
        for (const Quad &quad : paint->quads(float(opacity))) {
            if (m_area.intersects(quad.area))
                quads.append(quad);
        }
        return;
    }
    QList<QQuickItem *> children = item->childItems();
    std::stable_sort(children.begin(), children.end(), [](auto *a, auto *b) { return a->z() < b->z(); });
    for (const QQuickItem *child : std::as_const(children))
        addPaints(child, opacity, quads);
}

QSGNode *LowerLayers::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    return QuadNode::updateAll(old, m_quads);
}

} // namespace Shadows3D
