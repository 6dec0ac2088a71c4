#include "scene/watcher.h"

#include "core/objects.h"

#include <QMetaProperty>

namespace Shadows3D {
namespace {

enum class Effect { None, Change, Restructure };

Effect effectOf(const QMetaProperty &property, Watcher::Scope scope)
{
    static const QSet<QByteArrayView> pose{"position", "rotation", "scale", "pivot", "opacity", "visible"};
    // A node works these out eagerly for as long as anything listens.
    static const QSet<QByteArrayView> derived{"forward",       "up",         "right",         "scenePosition",
                                              "sceneRotation", "sceneScale", "sceneTransform"};
    const QByteArrayView name(property.name());
    if (scope == Watcher::Children)
        return name == QByteArrayView("children") ? Effect::Restructure : Effect::None;
    if (scope == Watcher::Pose) {
        if (name == QByteArrayView("parent"))
            return Effect::Restructure;
        return pose.contains(name) ? Effect::Change : Effect::None;
    }
    if (derived.contains(name) && qstrcmp(property.enclosingMetaObject()->className(), "QQuick3DNode") == 0)
        return Effect::None;
    return holdsObjects(property) ? Effect::Restructure : Effect::Change;
}

} // namespace

void Watcher::watch(QObject *object, Scope scope)
{
    if (!object)
        return;
    Watched &watched = m_watched[object];
    watched.renewed = true;
    if (watched.object && watched.scope == scope)
        return;
    if (watched.object)
        object->disconnect(this);
    watched.object = object;
    watched.scope = scope;

    static const QMetaMethod changedSignal = QMetaMethod::fromSignal(&Watcher::changed);
    static const QMetaMethod restructuredSignal = QMetaMethod::fromSignal(&Watcher::restructured);
    const QMetaObject *type = scope == Declared ? object->metaObject() : nativeType(object);
    for (int i = 0; i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        const Effect effect = property.hasNotifySignal() ? effectOf(property, scope) : Effect::None;
        if (effect != Effect::None) {
            connect(object, property.notifySignal(), this,
                    effect == Effect::Change ? changedSignal : restructuredSignal);
        }
    }
    connect(object, &QObject::destroyed, this, &Watcher::restructured);
}

void Watcher::sweep()
{
    for (auto it = m_watched.begin(); it != m_watched.end();) {
        if (std::exchange(it->renewed, false)) {
            ++it;
            continue;
        }
        if (it->object)
            it->object->disconnect(this);
        it = m_watched.erase(it);
    }
}

} // namespace Shadows3D
