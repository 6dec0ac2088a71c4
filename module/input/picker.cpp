#include "input/picker.h"

#include "compositor/layer.h"
#include "core/report.h"

#include <QJSEngine>
#include <QMetaProperty>
#include <QSequentialIterable>

#include <algorithm>
#include <array>

namespace Shadows3D {
namespace {

// Calls View3D's own method, which ShadowView's function of the same name hides. Invalid if this Qt has none.
template <typename... Arguments>
QVariant call(QQuickItem *view, const char *signature, Arguments... arguments)
{
    const QMetaObject *type = nativeType(view);
    const int index = type->indexOfMethod(signature);
    if (index < 0)
        return {};
    QVariant result(type->method(index).returnMetaType());
    std::array<void *, sizeof...(Arguments) + 1> pointers{result.data(), &arguments...};
    QMetaObject::metacall(view, QMetaObject::InvokeMetaMethod, index, pointers.data());
    return result;
}

QVariantList toList(const QVariant &results)
{
    QVariantList list;
    if (results.isValid()) {
        for (const QVariant &result : results.value<QSequentialIterable>())
            list.append(result);
    }
    return list;
}

QObject *member(const QVariant &result, const char *name)
{
    const QMetaObject *type = result.metaType().metaObject();
    const int index = type->indexOfProperty(name);
    return index < 0 ? nullptr : type->property(index).readOnGadget(result.constData()).value<QObject *>();
}

QVariantList hitsIn(const Layer *layer, const CameraState::Ray &ray)
{
    QVariantList hits = toList(call(layer->view(), "rayPickAll(QVector3D,QVector3D)", ray.origin, ray.direction));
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
        return call(view, "pick(float,float)", x, y);
    const QVariant miss(call(view, "pick(float,float)", -1.F, -1.F).metaType());
    if (movedAncestorOf(model) || !model->inherits("QQuick3DModel"))
        return miss;
    const QVariant hit = call(view, "pick(float,float,QQuick3DModel*)", x, y, model);
    return hit.isValid() ? hit : among(pickAll(x, y), {model}).value(0, miss);
}

QVariantList Picker::pickAll(float x, float y) const
{
    return hitsInLayers(x, y) + toList(call(m_compositor->view(), "pickAll(float,float)", x, y));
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
    const QVariant hits = call(m_compositor->view(), "pickSubset(float,float,QJSValue)", x, y, rest);
    return hitsInLayers(x, y, inLayers) + (hits.isValid() ? toList(hits) : among(pickAll(x, y), inBackground));
}

QVariant Picker::rayPick(const QVector3D &origin, const QVector3D &direction) const
{
    const QVariantList hits = hitsInLayers({origin, direction});
    return hits.isEmpty() ? call(m_compositor->view(), "rayPick(QVector3D,QVector3D)", origin, direction)
                          : hits.first();
}

QVariantList Picker::rayPickAll(const QVector3D &origin, const QVector3D &direction) const
{
    return hitsInLayers({origin, direction})
        + toList(call(m_compositor->view(), "rayPickAll(QVector3D,QVector3D)", origin, direction));
}

bool Picker::hitsModel(const Layer *layer, QPointF texel)
{
    const QVariantList hits = hitsIn(layer, layer->compositor()->viewState()->camera().rayThrough(texel));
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
