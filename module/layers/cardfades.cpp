#include "layers/cardfades.h"

#include "content/itembounds.h"
#include "core/rects.h"
#include "render/boxpaint.h"
#include "render/paint.h"

#include <algorithm>

namespace Shadows3D {
namespace {

bool isShown(const QQuickItem *item)
{
    return item->isVisible() && item->opacity() > 0 && !ItemPictures::isPicture(item);
}

bool holds(const QQuickItem *holder, const QQuickItem *item)
{
    return item && (item == holder || holder->isAncestorOf(item));
}

// Whether other things can lie on this item or model. Nothing lies on a shadow.
bool isSurface(const QQuickItem *item)
{
    return !item || (draws(item) && !qobject_cast<const BoxPaint *>(item) && !qobject_cast<const Paint *>(item));
}

QMatrix4x4 toScene(QQuickItem *item, const Extent::Part &part)
{
    return part.transform * transformBetween(item, part.itemRoot);
}

} // namespace

CardFades::CardFades(const SceneContent &content, const QMatrix4x4 &toTexels, const ItemPictures &drawer)
    : pictures(content.extent().clips()), m_toTexels(toTexels), m_drawer(drawer)
{
    const QList<Extent::Part> &parts = content.extent().parts();
    const auto hasFadedNode = [&](const Extent::Part &part) { return part.itemRoot && part.opacity < 1; };
    if (!content.extent().hasFadedItems() && std::none_of(parts.begin(), parts.end(), hasFadedNode))
        return;
    for (const Extent::Part &part : parts) {
        if (part.itemRoot)
            list(part.itemRoot, part);
        else
            m_drawn.append({nullptr, projected(part.box, toTexels * part.transform).rect()});
    }
    if (content.isUnbounded() && !qobject_cast<QQuickItem *>(content.extent().unbounded().object))
        m_drawn.append({nullptr, {}});

    // Qt does not apply a Node's opacity to its items, so nothing needs to be taken off them.
    const bool alone = parts.size() == 1 && parts.constFirst().itemRoot
        && std::all_of(m_drawn.cbegin(), m_drawn.cend(), [](const Drawn &each) { return each.item; });
    if (alone)
        whole = parts.constFirst().opacity;
    for (const Extent::Part &part : parts) {
        if (part.itemRoot)
            search(part.itemRoot, part, alone ? 1 : part.opacity);
    }
}

void CardFades::list(QQuickItem *item, const Extent::Part &part)
{
    // Under perspective, a corner that is behind the camera has no place, and QTransform clips the rectangle.
    if (item->flags().testFlag(QQuickItem::ItemHasContents))
        m_drawn.append({item, (m_toTexels * toScene(item, part)).toTransform().mapRect(item->boundingRect())});
    for (QQuickItem *child : item->childItems()) {
        if (isShown(child))
            list(child, part);
    }
}

// `inherited` is the opacity of the nodes above the children of `holder`, where Qt has left it out.
void CardFades::search(QQuickItem *holder, const Extent::Part &part, double inherited)
{
    for (QQuickItem *item : holder->childItems()) {
        if (!isShown(item))
            continue;
        if (item->opacity() >= 1 && inherited >= 1) {
            search(item, part, 1);
            continue;
        }
        QList<Drawn> own = m_drawn;
        own.removeIf([&](const Drawn &each) { return !holds(item, each.item); });
        if (own.size() == m_drawn.size() && inherited >= 1 && m_drawer.canDraw(item)) {
            whole *= item->opacity();
            addPicture(item, part, 1 / item->opacity());
            search(item, part, 1);
        } else if (inherited < 1 && !m_drawer.canDraw(item)) {
            // An item with no size has no picture, but its children may have.
            search(item, part, inherited);
        } else {
            addCard(item, part, inherited, own);
        }
    }
}

void CardFades::addCard(QQuickItem *item, const Extent::Part &part, double inherited, const QList<Drawn> &own)
{
    QRectF area;
    QRectF seen;
    for (const Drawn &each : own) {
        if (isSurface(each.item) && (each.item == item || !item->clip())) {
            area |= transformBetween(each.item, item).mapRect(each.item->boundingRect());
            seen |= each.seen;
        }
    }
    const QTransform toTexels = (m_toTexels * toScene(item, part)).toTransform();
    if (item->clip()) {
        area = item->clipRect();
        seen = toTexels.mapRect(area);
    }
    const auto carries = [&](const Drawn &other) {
        return !holds(item, other.item) && isSurface(other.item) && other.seen.contains(seen.center())
            && other.seen.width() * other.seen.height() >= seen.width() * seen.height();
    };
    const bool isCard = !area.isEmpty() && std::none_of(m_drawn.cbegin(), m_drawn.cend(), carries);
    if (inherited < 1 || (isCard && own.size() > 1))
        addPicture(item, part, inherited);
    if (isCard) {
        // The margin takes in the antialiased edge.
        cards.append(QVariantMap{{QStringLiteral("area"), grown(area, 1.5)},
                                 {QStringLiteral("toTexels"), QMatrix4x4(toTexels)},
                                 {QStringLiteral("opacity"), inherited * item->opacity()}});
    }
}

void CardFades::addPicture(QQuickItem *item, const Extent::Part &part, double gain)
{
    pictures.removeIf([&](const ItemPictures::Picture &each) { return each.item == item; });
    pictures.append({item, toScene(item, part),
                     item->clip() ? item->clipRect() : ItemBounds(item, ItemBounds::PaintedOnly).estimate(), gain});
}

} // namespace Shadows3D
