#include "scene/scenecontent.h"

#include "core/beam.h"

#include <algorithm>

namespace Shadows3D {
namespace {

QList<QVector3D> cornersOf(const Box &box)
{
    return box.isEmpty() ? QList<QVector3D>() : QList<QVector3D>{box.minimum, box.maximum};
}

} // namespace

SceneContent::SceneContent(QObject *parent) : QObject(parent)
{
    connect(&m_inventory, &Inventory::changed, this, &SceneContent::invalidate);
}

QList<QVector3D> SceneContent::boundsIn(const QMatrix4x4 &transform, const QVector3D &centre, float guess) const
{
    Box box = m_extent.boundsIn(transform);
    if (const QVector3D reach(guess, guess, guess); guess > 0)
        box.include(projected({centre - reach, centre + reach}, transform));
    return cornersOf(box);
}

QList<QVector3D> SceneContent::shapeIn(const QMatrix4x4 &transform) const
{
    return cornersOf(m_extent.boundsIn(transform, false));
}

float SceneContent::distanceTo(const QVector3D &minimum, const QVector3D &maximum) const
{
    float nearest = isUnbounded() ? 0 : Box::infinity;
    for (const Extent::Part &part : m_extent.parts())
        nearest = std::min(nearest, distance(projected(part.box, part.transform), {minimum, maximum}));
    return nearest;
}

QRectF SceneContent::areaInBeam(const QMatrix4x4 &toLight, float start, const QRectF &section, const QRectF &widening,
                                const QMatrix4x4 &toTexels, const QVariantList &frames) const
{
    if (isUnbounded())
        return {-1e6, -1e6, 2e6, 2e6};
    constexpr float vast = 1e5;
    QList<Extent::Part> parts = m_extent.parts();
    for (const QVariant &frame : frames)
        parts.append({{{-vast, -vast, 0}, {vast, vast, 0}}, frame.value<QMatrix4x4>(), nullptr});

    const Beam beam{start, section, widening};
    const QMatrix4x4 fromLight = toTexels * toLight.inverted();
    QRectF area;
    for (const Extent::Part &part : std::as_const(parts))
        area |= seenArea(beam.cut(part.box, toLight * part.transform), fromLight);
    return area;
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

bool SceneContent::refresh()
{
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

bool SceneContent::measure(qint64 frame)
{
    if (!std::exchange(m_stale, false) && !m_extent.isLoading())
        return false;
    m_extent.measure(m_inventory, frame);
    ++m_revision;
    emit revised();
    return true;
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
