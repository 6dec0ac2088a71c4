#include "flat/casterwatch.h"

#include "compat/itempictures.h"
#include "content/itembounds.h"
#include "core/objects.h"

namespace Shadows3D {
namespace {

bool isShadowOf(const QQuickItem *item, const QQuickItem *caster)
{
    return readObject<QQuickItem>(item, "s3dCaster") == caster;
}

} // namespace

void CasterWatch::watchItems(Watcher &watcher)
{
    QQuickItem *source = subject();
    // An item with a layer is drawn by its `layer.effect`, unless that is our own picture of it.
    QQuickItem *effect = source && !source->isAncestorOf(this) ? layerEffectOf(source) : nullptr;
    m_caster = effect && !ItemPictures::isPicture(effect) ? effect : source;
    for (QQuickItem *item = source; item && !item->isAncestorOf(this); item = item->parentItem())
        watcher.watchItem(item, Watcher::Geometry);
    for (QQuickItem *item = owner(); item; item = item->parentItem()) {
        watcher.watchItem(item, Watcher::Geometry);
        if (source && (item == source || item->isAncestorOf(source)))
            break;
    }
    if (!source)
        return;
    watchTree(watcher, m_caster);
    // A shadow that is declared after its source still lies under it.
    const QList<QQuickItem *> siblings =
        owner() && owner()->parentItem() ? owner()->parentItem()->childItems() : QList<QQuickItem *>();
    if (siblings.contains(source) && siblings.indexOf(source) < siblings.indexOf(owner()))
        owner()->stackBefore(source);
}

void CasterWatch::watchTree(Watcher &watcher, QQuickItem *item)
{
    watcher.watchItem(item, Watcher::Geometry);
    for (QQuickItem *child : item->childItems()) {
        if (!isShadowOf(child, subject()))
            watchTree(watcher, child);
    }
}

QRectF CasterWatch::findExtent()
{
    const auto isOwnShadow = [this](const QQuickItem *each) { return isShadowOf(each, m_caster); };
    return ItemBounds(m_caster, ItemBounds::PaintedOnly, isOwnShadow).estimate();
}

// The ancestors of a shadow, which decide its scale on screen, are too many to listen to.
void CasterWatch::beforeSync()
{
    if (isUsable() && m_caster)
        followScreen();
}

} // namespace Shadows3D
