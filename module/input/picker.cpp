#include "input/picker.h"

#include "core/report.h"
#include "layers/layer.h"

#include <QJSEngine>

#include <algorithm>

namespace Shadows3D {
namespace {

QObject *member(const QVariant &result, const char *name)
{
    return memberOf(result, name).value<QObject *>();
}

QVariantList hitsIn(const Layer *layer, const CameraState::Ray &ray)
{
    QVariantList hits = toList(callView(layer->view(), "rayPickAll(QVector3D,QVector3D)", ray.origin, ray.direction));
    // Qt also lists the endless planes of 2D items, as empty results.
    hits.removeIf([](const QVariant &hit) { return !member(hit, "objectHit") && !member(hit, "itemHit"); });
    return hits;
}

QVariantList among(QVariantList hits, const QObjectList &models)
{
    hits.removeIf([&](const QVariant &hit) { return !models.contains(member(hit, "objectHit")); });
    return hits;
}

} // namespace

Picker::Picker(QObject *parent) : QObject(parent) { }

QVariant Picker::pick(float x, float y, QQuick3DObject *model) const
{
    const QVariantList hits = model ? hitsInLayers(x, y, {model}) : hitsInLayers(x, y);
    if (!hits.isEmpty())
        return hits.first();
    QQuickItem *view = m_compositor->view();
    if (!model)
        return callView(view, "pick(float,float)", x, y);
    if (movedAncestorOf(model) || !model->inherits("QQuick3DModel"))
        return miss();
    const QVariant hit = callView(view, "pick(float,float,QQuick3DModel*)", x, y, model);
    return hit.isValid() ? hit : among(pickAll(x, y), {model}).value(0, miss());
}

QVariantList Picker::pickAll(float x, float y) const
{
    return hitsInLayers(x, y) + toList(callView(m_compositor->view(), "pickAll(float,float)", x, y));
}

QVariantList Picker::pickSubset(float x, float y, const QJSValue &models) const
{
    QObjectList inLayers;
    QObjectList inBackground;
    QJSValue rest = qjsEngine(this)->newArray();
    for (quint32 i = 0, count = models.property(QStringLiteral("length")).toUInt(); i < count; ++i) {
        auto *model = qobject_cast<Object3D *>(models.property(i).toQObject());
        if (model && movedAncestorOf(model)) {
            inLayers.append(model);
        } else if (model) {
            rest.setProperty(quint32(inBackground.size()), models.property(i));
            inBackground.append(model);
        }
    }
    const QVariant hits = callView(m_compositor->view(), "pickSubset(float,float,QJSValue)", x, y, rest);
    return hitsInLayers(x, y, inLayers) + (hits.isValid() ? toList(hits) : among(pickAll(x, y), inBackground));
}

QVariant Picker::rayPick(const QVector3D &origin, const QVector3D &direction, QQuick3DObject *model) const
{
    if (model) {
        const QList<ShownView> views = viewsOf(model);
        const QVariant hit = views.isEmpty() ? miss() : rayPickModel(views.first().view, origin, direction, model);
        return hit.isValid() ? hit : among(rayPickAll(origin, direction), {model}).value(0, miss());
    }
    const QVariantList hits = hitsInLayers({origin, direction});
    return hits.isEmpty() ? callView(m_compositor->view(), "rayPick(QVector3D,QVector3D)", origin, direction)
                          : hits.first();
}

QVariantList Picker::rayPickAll(const QVector3D &origin, const QVector3D &direction) const
{
    return hitsInLayers({origin, direction})
        + toList(callView(m_compositor->view(), "rayPickAll(QVector3D,QVector3D)", origin, direction));
}

QVariantList Picker::pickInRect(const QPointF &start, const QPointF &end) const
{
    const QVariant found = Shadows3D::pickInRect(viewsOf(nullptr), {start, end});
    if (!found.isValid())
        warnOfOlderQt(QStringLiteral("pickInRect"));
    return found.toList();
}

QVariant Picker::closestPointPick(const QVector3D &origin, float radius, QQuick3DObject *model) const
{
    const QList<ShownView> views = viewsOf(model);
    const QVariant hit = views.isEmpty() ? miss() : Shadows3D::closestPointPick(views, origin, radius, model);
    if (!hit.isValid())
        warnOfOlderQt(QStringLiteral("closestPointPick"));
    return hit.isValid() ? hit : miss();
}

void Picker::warnOfOlderQt(const QString &function) const
{
    Report::warn(m_compositor->view(), function,
                 tr("%1 finds nothing, since View3D has it only from Qt 6.11.").arg(function));
}

QVariant Picker::miss() const
{
    return QVariant(callView(m_compositor->view(), "pick(float,float)", -1.F, -1.F).metaType());
}

QList<ShownView> Picker::viewsOf(const Object3D *model) const
{
    if (model && !model->inherits("QQuick3DModel"))
        return {};
    QQuickItem *view = m_compositor->view();
    const Object3D *holder = model ? movedAncestorOf(model) : nullptr;
    QList<ShownView> views;
    for (const Layer *layer : m_compositor->layers().sorted()) {
        if (!layer->isContentShown() || (model && layer->node() != holder))
            continue;
        const QRectF area = m_compositor->mapRectToItem(view, layer->area());
        const QSizeF size = layer->view()->size();
        views.prepend({layer->view(), area, {size.width() / area.width(), size.height() / area.height()}});
    }
    if (!holder)
        views.append({view, view->boundingRect()});
    return views;
}

bool Picker::hitsModel(const Layer *layer, QPointF texel)
{
    const QVariantList hits = hitsIn(layer, layer->state().camera().rayThrough(texel));
    return std::any_of(hits.begin(), hits.end(), [](const QVariant &hit) { return member(hit, "objectHit"); });
}

QVariantList Picker::hitsInLayers(const CameraState::Ray &ray) const
{
    QVariantList hits;
    for (auto it = m_compositor->layers().sorted().rbegin(); it != m_compositor->layers().sorted().rend(); ++it) {
        if ((*it)->isContentShown())
            hits += hitsIn(*it, ray);
    }
    return hits;
}

QVariantList Picker::hitsInLayers(float x, float y) const
{
    const QPointF texel = m_compositor->mapFromItem(m_compositor->view(), {x, y});
    return m_compositor->contains(texel) ? hitsInLayers(m_compositor->viewState()->camera().rayThrough(texel))
                                         : QVariantList();
}

QVariantList Picker::hitsInLayers(float x, float y, const QObjectList &models) const
{
    for (QObject *model : models) {
        if (movedAncestorOf(qobject_cast<Object3D *>(model)) && !read<bool>(model, "pickable")) {
            Report::warn(model, QStringLiteral("pickable"),
                         tr("A model in a ShadowLayer can only be picked if it is pickable. Set pickable: true."));
        }
    }
    return among(hitsInLayers(x, y), models);
}

} // namespace Shadows3D
