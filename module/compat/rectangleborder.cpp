#include "compat/rectangleborder.h"

#include <QMetaProperty>
#include <QQmlEngine>

#include <utility>

namespace Shadows3D {

RectangleBorder::RectangleBorder(QObject *pen, bool set) : QObject(pen), m_set(set)
{
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("markSet()"));
    for (const char *name : {"width", "color"}) {
        const QMetaObject *type = pen->metaObject();
        connect(pen, type->property(type->indexOfProperty(name)).notifySignal(), this, slot);
    }
}

RectangleBorder *RectangleBorder::of(QObject *rectangle)
{
    if (!rectangle)
        return nullptr;
    const qsizetype children = rectangle->children().size();
    auto *pen = rectangle->property("border").value<QObject *>();
    if (!pen)
        return nullptr;
    auto *known = pen->findChild<RectangleBorder *>();
    return known ? known : new RectangleBorder(pen, rectangle->children().size() == children);
}

void RectangleBorder::markSet()
{
    if (!std::exchange(m_set, true))
        emit isSetChanged();
}

} // namespace Shadows3D
