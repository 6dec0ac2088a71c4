#include "flat/itemwatch.h"

#include "compat/itempictures.h"
#include "content/itembounds.h"
#include "content/views.h"
#include "core/crop.h"
#include "core/rects.h"
#include "core/report.h"

#include <QQuickWindow>

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

bool isShadowOf(const QQuickItem *item, const QQuickItem *caster)
{
    return readObject<QQuickItem>(item, "s3dCaster") == caster;
}

QQuickItem *topOf(QQuickItem *item)
{
    while (item->parentItem())
        item = item->parentItem();
    return item;
}

// The area that glass can see: the window, or else the outermost item of its panel that has a size.
QRectF extentAround(QQuickItem *glass)
{
    QQuickItem *top = topOf(glass);
    if (top == glass->window()->contentItem())
        return {{}, glass->window()->size()};
    QRectF extent;
    for (QQuickItem *item = glass; item != top; item = item->parentItem())
        extent |= transformBetween(item, top).mapRect(QRectF({}, item->size()));
    return extent;
}

// The sibling that draws an item through its `layer.effect`, or else the item.
QQuickItem *drawerOf(QQuickItem *item)
{
    const QObject *layer = readObject<QObject>(item, "layer");
    if (!item->parentItem() || !read<bool>(layer, "enabled"))
        return item;
    const auto sampler = read<QByteArray>(layer, "samplerName");
    for (QQuickItem *sibling : item->parentItem()->childItems()) {
        const QObject *source =
            ItemPictures::isPicture(sibling) ? nullptr : readObject<QObject>(sibling, sampler.constData());
        if (source && readObject<QQuickItem>(source, "sourceItem") == item)
            return sibling;
    }
    return item;
}

bool mayErase(QQuickItem *glass)
{
    QQuickItem *top = topOf(glass);
    if (top == glass->window()->contentItem())
        return glass->window()->color().alpha() < 255;
    for (const QQuickItem *item = glass; item != top; item = item->parentItem()) {
        if (read<bool>(readObject<QObject>(item, "layer"), "enabled"))
            return true;
    }
    return isRearmost(top);
}

} // namespace

ItemWatch::ItemWatch(QQuickItem *parent) : QQuickItem(parent)
{
    connect(this, &ItemWatch::setupChanged, this, &ItemWatch::invalidate);
    connect(&m_watcher, &Watcher::restructured, this, &ItemWatch::invalidate);
    connect(&m_watcher, &Watcher::changed, this, &QQuickItem::polish);
}

QRectF ItemWatch::boundsOf(QQuickItem *item, bool withShadows)
{
    if (!item)
        return {};
    const ItemBounds bounds(item, ItemBounds::PaintedOnly,
                            [&](const QQuickItem *each) { return !withShadows && isShadowOf(each, item); });
    return bounds.estimate();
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
    m_windowConnections = {connect(data.window, &QQuickWindow::afterAnimating, this, &ItemWatch::beforeSync),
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
    if (std::exchange(m_restructured, false))
        rewatch();
    const bool usable = m_owner && m_subject && m_caster && canDraw();
    if (usable) {
        m_extent = m_around ? extentAround(m_owner) : boundsOf(m_caster, false);
        followScreen();
    }
    ++m_revision;
    emit revised();
    setUsable(usable);
}

// No signal tells of a new stacking order or gradient, and the ancestors of a shadow are too many to listen to.
void ItemWatch::beforeSync()
{
    if (m_around && isVisible())
        updatePolish();
    else if (m_usable && m_caster && isVisible())
        followScreen();
}

void ItemWatch::rewatch()
{
    m_caster = m_subject && !m_around && !m_subject->isAncestorOf(this) ? drawerOf(m_subject) : m_subject.data();
    for (QQuickItem *item = m_subject; item && (m_around || !item->isAncestorOf(this)); item = item->parentItem()) {
        watch(item);
        for (QQuickItem *sibling :
             m_around && item->parentItem() ? item->parentItem()->childItems() : QList<QQuickItem *>())
            watch(sibling);
    }
    for (QQuickItem *item = m_owner; item; item = item->parentItem()) {
        watch(item);
        if (!m_around && m_subject && (item == m_subject || item->isAncestorOf(m_subject)))
            break;
    }
    if (!m_around && m_subject) {
        watchTree(m_caster);
        // A shadow that is declared after its source still lies under it.
        const QList<QQuickItem *> siblings =
            m_owner && m_owner->parentItem() ? m_owner->parentItem()->childItems() : QList<QQuickItem *>();
        if (siblings.contains(m_subject) && siblings.indexOf(m_subject) < siblings.indexOf(m_owner))
            m_owner->stackBefore(m_subject);
    }
    m_watcher.sweep();
}

void ItemWatch::watch(QQuickItem *item)
{
    m_watcher.watch(item, Watcher::Geometry);
    for (QObject *transform : readList(item, "transform"))
        m_watcher.watch(transform, Watcher::Native);
}

void ItemWatch::watchTree(QQuickItem *item)
{
    watch(item);
    for (QQuickItem *child : item->childItems()) {
        if (!isShadowOf(child, m_subject))
            watchTree(child);
    }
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
    if (topOf(m_subject) != topOf(this) || (!m_around && m_owner == m_subject)) {
        Report::warn(m_owner, QStringLiteral("source"),
                     tr("Its source is not another item of the same window or 3D panel, so nothing is drawn. Move it "
                        "next to its source."));
        return false;
    }
    if (m_around && window()->inherits("QQuickPopupWindow")) {
        Report::warn(m_owner, QStringLiteral("window"),
                     tr("Its Popup is a window of its own, and cannot see what is behind it. Set the Popup's popupType "
                        "to Popup.Item."));
        return false;
    }
    return true;
}

// Gives the grid the resolution that its space has on screen.
void ItemWatch::followScreen()
{
    QQuickItem *space = m_around ? topOf(this) : m_caster.data();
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
    m_grid.set(m_around ? QRectF({}, (m_extent.size() * density).toSize()) : QRectF(-vast, -vast, 2 * vast, 2 * vast),
               ratio, density, limit);

    QMatrix4x4 toTexels;
    toTexels.scale(float(density), float(density));
    toTexels.translate(m_around ? QVector3D(-m_extent.topLeft()) : QVector3D());
    const bool seeThrough = m_around && mayErase(m_owner);
    if (space != m_space || toTexels != m_toTexels || seeThrough != m_seeThrough) {
        m_space = space;
        m_toTexels = toTexels;
        m_seeThrough = seeThrough;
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
