#include "content/scenecontent.h"

#include "core/nodes.h"

#include <algorithm>

namespace Shadows3D {

SceneContent::SceneContent(QObject *parent) : QObject(parent)
{
    connect(&m_inventory, &Inventory::changed, this, &SceneContent::invalidate);
}

Box SceneContent::boundsIn(const QMatrix4x4 &transform, const CameraState &camera, const Extent::Filter &only) const
{
    Box bounds = m_extent.boundsIn(transform, true, only);
    if (!isUnbounded() || m_inventory.entries().isEmpty())
        return bounds;
    const Box known = m_extent.boundsIn({}, false, only);
    const QVector3D centre = known.isEmpty()
        ? sceneTransform(m_inventory.entries().constFirst().node).column(3).toVector3D()
        : known.centre();
    const float scale = camera.scaleAt(centre);
    const QVector3D reach =
        QVector3D(1, 1, 1) * float(std::max(camera.size.width(), camera.size.height())) / 2 / (scale > 0 ? scale : 1);
    bounds.include(projected({centre - reach, centre + reach}, transform));
    return bounds;
}

Box SceneContent::shapeIn(const QMatrix4x4 &transform, const CameraState &camera, const Extent::Filter &only) const
{
    const Box shape = m_extent.boundsIn(transform, false, only);
    return shape.isEmpty() ? boundsIn(transform, camera, only) : shape;
}

float SceneContent::distanceTo(const Box &box) const
{
    float nearest = isUnbounded() ? 0 : Box::infinity;
    for (const Extent::Part &part : m_extent.parts())
        nearest = std::min(nearest, distance(part.inScene, box));
    return nearest;
}

const Traits &SceneContent::traitsOf(qsizetype entry) const
{
    if (m_traitsRevision != m_inventory.styleRevision()) {
        updateTraits(m_traits, m_inventory, std::exchange(m_traitsRevision, m_inventory.styleRevision()),
                     Classifier(m_readsImages));
    }
    return m_traits.at(entry);
}

void SceneContent::readImages()
{
    if (assign(m_readsImages, true))
        m_traitsRevision = -1;
}

void SceneContent::hold(QObject *holder)
{
    ++m_holders;
    connect(holder, &QObject::destroyed, this, [this] { --m_holders; });
    invalidate();
}

void SceneContent::invalidate()
{
    m_stale = true;
    emit changed();
}

void SceneContent::poll()
{
    m_inventory.pollLists();
    if (m_extent.isOutdated())
        invalidate();
    emit polled();
}

bool SceneContent::collect()
{
    // poll() is not called before a frame that is grabbed.
    if (m_stale || m_inventory.missesRestyling())
        m_inventory.pollLists();
    if (!m_inventory.refresh())
        return false;
    m_stale = true;
    emit restructured();
    const QList<QQuickItem *> found = itemRoots();
    if (const QList<QPointer<QQuickItem>> guarded(found.begin(), found.end()); guarded != m_itemRoots) {
        m_itemRoots = guarded;
        emit itemRootsChanged();
    }
    return true;
}

bool SceneContent::measure(FrameClock &clock)
{
    if (!std::exchange(m_stale, false) && !m_extent.isLoading())
        return false;
    m_extent.measure(m_inventory, clock.frame());
    if (m_extent.isLoading())
        clock.requestNext();
    ++m_revision;
    emit revised();
    return true;
}

bool SceneContent::itemCasts(QQuickItem *itemRoot) const
{
    const QList<Inventory::Entry> &entries = m_inventory.entries();
    return !m_inventory.hasCastings() || std::any_of(entries.begin(), entries.end(), [&](const auto &entry) {
        return entry.itemRoot == itemRoot && entry.casts;
    });
}

bool SceneContent::mixesGlass() const
{
    bool hasGlass = false;
    bool hasOther = false;
    for (qsizetype i = 0; i < m_inventory.entries().size(); ++i) {
        const Traits &traits = traitsOf(i);
        hasGlass = hasGlass || traits.hasGlass;
        hasOther = hasOther || ((traits.opaque || traits.translucent) && !traits.isAllGlass);
    }
    return hasGlass && hasOther;
}

Extent::Part SceneContent::partOf(const QQuickItem *itemRoot) const
{
    for (const Extent::Part &part : m_extent.parts()) {
        if (itemRoot && part.itemRoot == itemRoot)
            return part;
    }
    return {};
}

} // namespace Shadows3D
