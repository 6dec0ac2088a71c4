#pragma once

#include "core/objects.h"

#include <QRectF>
#include <QVector3D>

#include <array>

// Calls to View3D's own methods, which ShadowView's functions of the same names hide. Each method is looked up at run
// time, and the call returns an invalid QVariant if the running Qt lacks the method.
namespace Shadows3D {

template <typename... Arguments>
QVariant callView(QObject *view, const char *signature, Arguments... arguments)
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

QVariantList toList(const QVariant &results);
// Reads a property of a PickResult.
QVariant memberOf(const QVariant &result, const char *name);

// A view, the area of the user's view that it shows, and its own pixels per pixel of the user's view.
struct ShownView
{
    QObject *view;
    QRectF area;
    QSizeF scale{1, 1};
};

// These calls need Qt 6.11. pickInRect() lists hits in the order of `views`. closestPointPick() allows a null `model`.
QVariant pickInRect(const QList<ShownView> &views, const QRectF &rect);
QVariant closestPointPick(const QList<ShownView> &views, const QVector3D &origin, float radius, QObject *model);
QVariant rayPickModel(QObject *view, const QVector3D &origin, const QVector3D &direction, QObject *model);

} // namespace Shadows3D
