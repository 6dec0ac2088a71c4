#include "content/watcher.h"

#include "core/objects.h"

#include <QMetaProperty>

namespace Shadows3D {
namespace {

enum class Effect { None, Move, Restyle, Restructure };

Effect effectOf(const QMetaProperty &property, Watcher::Scope scope)
{
    static const QSet<QByteArrayView> place{"position", "rotation", "pivot"};
    static const QSet<QByteArrayView> restOfPose{"scale", "opacity", "visible"};
    // These derive from other properties. A node also computes the last seven eagerly while anything listens to them.
    static const QSet<QByteArrayView> derived{"x",
                                              "y",
                                              "z",
                                              "eulerRotation",
                                              "forward",
                                              "up",
                                              "right",
                                              "scenePosition",
                                              "sceneRotation",
                                              "sceneScale",
                                              "sceneTransform"};
    const QByteArrayView name(property.name());
    // An asynchronous Loader3D has its child before it has its `item`.
    if (scope == Watcher::Children)
        return name == QByteArrayView("children") || name == QByteArrayView("item") ? Effect::Restructure
                                                                                    : Effect::None;
    const bool ofNode = qstrcmp(property.enclosingMetaObject()->className(), "QQuick3DNode") == 0;
    if (ofNode && place.contains(name))
        return Effect::Move;
    if (scope == Watcher::Pose) {
        if (name == QByteArrayView("parent"))
            return Effect::Restructure;
        return restOfPose.contains(name) ? Effect::Restyle : Effect::None;
    }
    // A ToonMaterial's s3dMaskLight uniforms describe a cast shadow's light, and affect nothing that is watched.
    if ((ofNode && derived.contains(name)) || name.startsWith("s3dMaskLight"))
        return Effect::None;
    return holdsObjects(property) ? Effect::Restructure : Effect::Restyle;
}

} // namespace

Watcher::Watcher(QObject *parent) : QObject(parent)
{
    connect(this, &Watcher::restyled, this, &Watcher::changed);
}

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

    static const std::array signalFor{QMetaMethod(), QMetaMethod::fromSignal(&Watcher::changed),
                                      QMetaMethod::fromSignal(&Watcher::restyled),
                                      QMetaMethod::fromSignal(&Watcher::restructured)};
    const QMetaObject *type = scope == Declared ? object->metaObject() : nativeType(object);
    for (int i = 0; i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        const Effect effect = property.hasNotifySignal() ? effectOf(property, scope) : Effect::None;
        if (effect != Effect::None)
            connect(object, property.notifySignal(), this, signalFor.at(size_t(effect)));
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
