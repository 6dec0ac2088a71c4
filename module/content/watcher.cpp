#include "content/watcher.h"

#include "core/objects.h"

#include <QMetaProperty>

#include <map>

namespace Shadows3D {
namespace {

enum class Effect { None, Move, Restyle, Restructure };

Effect effectOf(const QMetaProperty &property, Watcher::Scope scope)
{
    static const QSet<QByteArrayView> place{"position", "rotation", "pivot"};
    static const QSet<QByteArrayView> restOfPose{"scale", "opacity", "visible"};
    static const QList<QByteArray> geometry =
        QByteArray(
            "x y z width height scale rotation transformOrigin opacity visible clip parent children boundingRect "
            "contentWidth contentHeight paintedWidth paintedHeight effectiveHorizontalAlignment "
            "verticalAlignment cursorRectangle leftPadding topPadding")
            .split(' ');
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
    if (scope == Watcher::Geometry && !geometry.contains(property.name()))
        return Effect::None;
    const bool ofNode = qstrcmp(property.enclosingMetaObject()->className(), "QQuick3DNode") == 0;
    if (ofNode && place.contains(name))
        return Effect::Move;
    if (scope == Watcher::Pose) {
        if (name == QByteArrayView("parent"))
            return Effect::Restructure;
        return restOfPose.contains(name) ? Effect::Restyle : Effect::None;
    }
    if (ofNode && derived.contains(name))
        return Effect::None;
    return holdsObjects(property) ? Effect::Restructure : Effect::Restyle;
}

// The indexes of one of the object's signals and of a Listener's slot.
using Wire = std::pair<int, int>;

void addWires(QList<Wire> &wires, const QMetaObject *type, int firstProperty, Watcher::Scope scope)
{
    static const std::array slotFor{-1, Listener::staticMetaObject.indexOfSlot("move()"),
                                    Listener::staticMetaObject.indexOfSlot("restyle()"),
                                    Listener::staticMetaObject.indexOfSlot("restructure()")};
    for (int i = firstProperty; i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        const Effect effect = property.hasNotifySignal() ? effectOf(property, scope) : Effect::None;
        if (effect != Effect::None)
            wires.append({property.notifySignalIndex(), slotFor.at(size_t(effect))});
    }
}

QList<Wire> wiresFor(const QObject *object, Watcher::Scope scope)
{
    // The wires of a C++ class are worked out once. QML's own meta-objects come and go, so they cannot be keys.
    thread_local std::map<std::pair<QByteArray, Watcher::Scope>, QList<Wire>> known;
    const QMetaObject *native = nativeType(object);
    QList<Wire> &ofClass = known[{native->className(), scope}];
    if (ofClass.isEmpty()) {
        ofClass.append({QMetaMethod::fromSignal(&QObject::destroyed).methodIndex(),
                        Listener::staticMetaObject.indexOfSlot("restructure()")});
        addWires(ofClass, native, 0, scope);
    }
    QList<Wire> wires = ofClass;
    if (scope == Watcher::Declared)
        addWires(wires, object->metaObject(), native->propertyCount(), scope);
    return wires;
}

} // namespace

void Listener::move()
{
    emit m_watcher->moved(m_object);
}

void Listener::restyle()
{
    emit m_watcher->restyled(m_object);
}

void Listener::restructure()
{
    emit m_watcher->restructured();
}

Watcher::Watcher(QObject *parent) : QObject(parent)
{
    connect(this, &Watcher::moved, this, &Watcher::changed);
    connect(this, &Watcher::restyled, this, &Watcher::changed);
}

void Watcher::watch(QObject *object, Scope scope)
{
    if (!object)
        return;
    Watched &watched = m_watched[object];
    watched.renewed = true;
    if (watched.listener && watched.listener->object() && watched.scope == scope)
        return;
    watched.listener = std::make_unique<Listener>(this, object);
    watched.scope = scope;
    for (const auto &[signal, slot] : wiresFor(object, scope))
        QMetaObject::connect(object, signal, watched.listener.get(), slot);
}

void Watcher::watchItem(QObject *item, Scope scope)
{
    watch(item, scope);
    for (QObject *transform : readList(item, "transform"))
        watch(transform, Native);
}

void Watcher::sweep()
{
    for (auto it = m_watched.begin(); it != m_watched.end();)
        it = std::exchange(it->second.renewed, false) ? std::next(it) : m_watched.erase(it);
}

} // namespace Shadows3D
