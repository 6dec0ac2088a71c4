#include "layers/lowerlayers.h"

#include "render/paint.h"

#include <QQuickWindow>

#include <algorithm>

namespace Shadows3D {

void LowerLayers::place(const Below &below)
{
    if (!window())
        return;
    // A lower shadow's new colour or offset does not invalidate the compositor, so the quads are made in every frame.
    disconnect(m_beforeSync);
    m_beforeSync = connect(window(), &QQuickWindow::afterAnimating, this, &LowerLayers::makeQuads);

    below.backdrop->request(m_area);
    m_below = {below.layers.begin(), below.layers.end()};
}

void LowerLayers::makeQuads()
{
    if (!isLive())
        return;
    const auto touches = [this](const ShadowEffect *shadow) { return shadow->paintedArea().intersects(m_area); };
    QList<Quad> quads;
    for (Layer *layer : std::as_const(m_below)) {
        if (layer && layer->isAttached() && layer->item()
            && (layer->bounds().intersects(m_area)
                || std::any_of(layer->effects().shadows().begin(), layer->effects().shadows().end(), touches))) {
            addPaints(layer->faded() ? layer->faded() : layer->item(), 1, quads);
        }
    }
    setQuads(quads);
    if (assign(m_painting, !quads.isEmpty()))
        emit paintingChanged();
}

// Adds the Paint items under `item` in Qt Quick's drawing order. Offscreen items are skipped by their zero opacity.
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

} // namespace Shadows3D
