#include "input/viewcalls.h"

#include <QMetaProperty>
#include <QSequentialIterable>

#include <algorithm>

namespace Shadows3D {

QVariantList toList(const QVariant &results)
{
    QVariantList list;
    if (results.isValid()) {
        for (const QVariant &result : results.value<QSequentialIterable>())
            list.append(result);
    }
    return list;
}

QVariant memberOf(const QVariant &result, const char *name)
{
    const QMetaObject *type = result.metaType().metaObject();
    const int index = type ? type->indexOfProperty(name) : -1;
    return index < 0 ? QVariant() : type->property(index).readOnGadget(result.constData());
}

QVariant pickInRect(const QList<ShownView> &views, const QRectF &rect)
{
    const char *signature = "pickInRect(QPointF,QPointF)";
    const QRectF wanted = rect.normalized();
    QVariantList found;
    for (const ShownView &shown : views) {
        if (nativeType(shown.view)->indexOfMethod(signature) < 0)
            return {};
        const QRectF &area = shown.area;
        // QRectF::intersects() is always false for a rectangle with no size, so the edges are compared.
        if (area.isEmpty() || wanted.right() < area.left() || wanted.left() > area.right()
            || wanted.bottom() < area.top() || wanted.top() > area.bottom())
            continue;
        const auto inView = [&](QPointF point) {
            return QPointF(std::clamp(point.x() - area.x(), 0.0, area.width()) * shown.scale.width(),
                           std::clamp(point.y() - area.y(), 0.0, area.height()) * shown.scale.height());
        };
        found += toList(callView(shown.view, signature, inView(wanted.topLeft()), inView(wanted.bottomRight())));
    }
    return found;
}

QVariant closestPointPick(const QList<ShownView> &views, const QVector3D &origin, float radius, QObject *model)
{
    const auto isHit = [](const QVariant &result) { return memberOf(result, "objectHit").value<QObject *>(); };
    const auto distance = [](const QVariant &result) { return memberOf(result, "distance").toFloat(); };
    QVariant closest;
    for (const ShownView &shown : views) {
        const QVariant result =
            callView(shown.view, "closestPointPick(QVector3D,float,QQuick3DModel*)", origin, radius, model);
        if (!isHit(closest) || (isHit(result) && distance(result) < distance(closest)))
            closest = result;
    }
    return closest;
}

QVariant rayPickModel(QObject *view, const QVector3D &origin, const QVector3D &direction, QObject *model)
{
    return callView(view, "rayPick(QVector3D,QVector3D,QQuick3DModel*)", origin, direction, model);
}

} // namespace Shadows3D
