#include "flat/backdropwatch.h"

#include "compat/item2d.h"
#include "content/itembounds.h"
#include "core/report.h"

#include <QQuickWindow>

namespace Shadows3D {
namespace {

bool mayErase(QQuickItem *glass)
{
    const QQuickItem *panel = itemRootAbove(glass);
    if (!panel)
        return glass->window()->color().alpha() < 255;
    for (const QQuickItem *item = glass; item != panel; item = item->parentItem()) {
        if (read<bool>(readObject<QObject>(item, "layer"), "enabled"))
            return true;
    }
    return isRearmost(panel);
}

} // namespace

void BackdropWatch::watchItems(Watcher &watcher)
{
    for (QQuickItem *item = subject(); item; item = item->parentItem()) {
        for (QQuickItem *sibling : item->parentItem() ? item->parentItem()->childItems() : QList{item})
            watcher.watchItem(sibling, Watcher::Geometry);
    }
    for (QQuickItem *item = owner(); item; item = item->parentItem())
        watcher.watchItem(item, Watcher::Geometry);
}

QQuickItem *BackdropWatch::findSpace()
{
    QQuickItem *panel = itemRootAbove(this);
    return panel ? panel : window()->contentItem();
}

// Glass can see the window, or else the outermost item of its panel that has a size.
QRectF BackdropWatch::findExtent()
{
    QQuickItem *panel = itemRootAbove(this);
    if (!panel)
        return {{}, window()->size()};
    QRectF extent;
    for (QQuickItem *item = owner(); item != panel; item = item->parentItem())
        extent |= transformBetween(item, panel).mapRect(QRectF({}, item->size()));
    return extent;
}

bool BackdropWatch::canDraw()
{
    if (!ItemWatch::canDraw())
        return false;
    if (!window()->inherits("QQuickPopupWindow"))
        return true;
    Report::warn(owner(), QStringLiteral("window"),
                 tr("Its Popup is a window of its own, and cannot see what is behind it. Set the Popup's popupType "
                    "to Popup.Item."));
    return false;
}

void BackdropWatch::updatePolish()
{
    if (owner() && owner()->window() && assign(m_seeThrough, mayErase(owner())))
        emit seeThroughChanged();
    ItemWatch::updatePolish();
}

} // namespace Shadows3D
