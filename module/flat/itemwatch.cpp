#include "flat/itemwatch.h"

#include "compat/item2d.h"
#include "content/itembounds.h"
#include "content/views.h"
#include "core/crop.h"
#include "core/rects.h"
#include "core/report.h"

#include <QQuickWindow>

#include <algorithm>
#include <cmath>

namespace Shadows3D {

ItemWatch::ItemWatch(QQuickItem *parent) : QQuickItem(parent)
{
    connect(this, &ItemWatch::setupChanged, this, &ItemWatch::invalidate);
    connect(&m_watcher, &Watcher::restructured, this, &ItemWatch::invalidate);
    connect(&m_watcher, &Watcher::changed, this, &QQuickItem::polish);
}

QRectF ItemWatch::boundsOf(QQuickItem *item)
{
    return item ? ItemBounds(item, ItemBounds::PaintedOnly).estimate() : QRectF();
}

bool ItemWatch::hasContents(QQuickItem *item, bool withChildren)
{
    if (!item)
        return false;
    const QList<QQuickItem *> children = withChildren ? item->childItems() : QList<QQuickItem *>();
    return item->flags().testFlag(ItemHasContents)
        || std::any_of(children.begin(), children.end(),
                       [](QQuickItem *child) { return child->isVisible() && hasContents(child, true); });
}

QMatrix4x4 ItemWatch::transformFrom(QQuickItem *item, QQuickItem *to)
{
    return transformBetween(item, to);
}

double ItemWatch::opacityOf(QQuickItem *item) const
{
    return item && !item->isAncestorOf(this) ? item->opacity() * opacityOf(item->parentItem()) : 1;
}

void ItemWatch::invalidate()
{
    m_restructured = true;
    polish();
}

void ItemWatch::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemSceneChange)
        return;
    disconnectAll(m_windowConnections);
    m_device = {};
    if (!data.window)
        return;
    const auto look = [this] {
        if (isVisible())
            beforeSync();
    };
    m_windowConnections = {connect(data.window, &QQuickWindow::afterAnimating, this, look),
                           connect(data.window, &QWindow::screenChanged, this, &QQuickItem::polish)};
    invalidate();
}

void ItemWatch::updatePolish()
{
    if (!window() || !isComponentComplete())
        return;
    if (FrameClock clock; !m_incubation.isOver(this, clock)) {
        QMetaObject::invokeMethod(this, &QQuickItem::polish, Qt::QueuedConnection);
        return;
    }
    if (std::exchange(m_restructured, false)) {
        watchItems(m_watcher);
        m_watcher.sweep();
    }
    const bool usable = m_owner && m_subject && findSpace() && canDraw();
    if (usable) {
        if (assign(m_extent, findExtent()))
            emit extentChanged();
        followScreen();
    }
    ++m_revision;
    emit revised();
    setUsable(usable);
}

bool ItemWatch::canDraw()
{
    if (!draws3D(m_owner))
        return false;
    if (!m_device.isKnown)
        m_device = Device::of(window());
    if (m_device.level == Device::Basic) {
        warnOfDevice(m_owner, m_device.level);
        return false;
    }
    if (m_subject->window() != window() || itemRootAbove(m_subject) != itemRootAbove(this) || m_owner == findSpace()) {
        Report::warn(m_owner, QStringLiteral("source"),
                     tr("Its source is not another item of the same window or 3D panel, so nothing is drawn. Move it "
                        "next to its source."));
        return false;
    }
    return true;
}

// Gives the grid the resolution that its space has on screen.
void ItemWatch::followScreen()
{
    QQuickItem *space = findSpace();
    const double ratio = window()->effectiveDevicePixelRatio();
    const int limit = std::min(m_device.textureLimit, 8192);
    const double scale = steppedScale(space->itemTransform(nullptr, nullptr), m_extent.center(), 1);
    const double longest = std::max({m_extent.width(), m_extent.height(), 1.0});
    const double density =
        std::min(ratio * std::clamp(scale, 1.0, 4.0), std::exp2(std::floor(2 * std::log2((limit - 64) / longest)) / 2));

    // An item's layer keeps its texture's size when the pixel ratio changes.
    const bool wasUsable = m_usable;
    if (ratio != m_grid.ratio())
        setUsable(false);
    constexpr double vast = 1e6;
    m_grid.set(hasEdge() ? QRectF({}, (m_extent.size() * density).toSize()) : QRectF(-vast, -vast, 2 * vast, 2 * vast),
               ratio, density, limit);

    QMatrix4x4 toTexels;
    toTexels.scale(float(density), float(density));
    toTexels.translate(hasEdge() ? QVector3D(-m_extent.topLeft()) : QVector3D());
    if (space != m_space || toTexels != m_toTexels) {
        m_space = space;
        m_toTexels = toTexels;
        emit spaceChanged();
    }
    setUsable(wasUsable);
}

void ItemWatch::setUsable(bool usable)
{
    if (assign(m_usable, usable))
        emit usableChanged();
}

} // namespace Shadows3D
