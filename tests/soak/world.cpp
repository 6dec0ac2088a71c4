#include "world.h"

#include <QQmlEngine>
#include <QQmlProperty>
#include <QtQuick3D/QQuick3DObject>

namespace {

QString sourceOf(const QString &type)
{
    static const QHash<QString, QString> sources{
        {"ShadowView", R"(ShadowView { property SceneEnvironment sky; property Camera eye
            width: 96; height: 96; environment: sky ?? clear; camera: eye ?? first
            SceneEnvironment { id: clear } OrthographicCamera { id: first; z: 400 } DirectionalLight { eulerRotation.x: -20 }
            Model { source: '#Rectangle'; z: -90; scale.x: 0.7; materials: PrincipledMaterial { baseColor: 'silver'; roughness: 1 } } })"},
        {"Model",
         R"(Model { property Material look; source: '#Cube'; scale: Qt.vector3d(0.24, 0.24, 0.002); materials: look ?? own
            PrincipledMaterial { id: own; baseColor: 'red'; roughness: 1 } })"},
        {"Sheet", R"(Node { property alias css: shadow.css
            Rectangle { width: 20; height: 14; color: 'lime'; BoxShadow { id: shadow } } })"},
        {"Catcher",
         R"(Model { property alias caster: shadow.source; property alias fill: shadow.fill; source: '#Rectangle'
            materials: DropShadowMaterial { id: shadow; color: 'blue'; horizontalOffset: -8 } })"},
        {"SceneEnvironment", "SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: 'skyblue' }"},
        {"OrthographicCamera", "OrthographicCamera { z: 300; x: 8 }"},
        {"PerspectiveCamera", "PerspectiveCamera { z: 300; fieldOfView: 20 }"},
        {"DirectionalLight", "DirectionalLight { eulerRotation.y: 20; brightness: 0.3 }"},
        {"PointLight", "PointLight { x: 60; z: 200; brightness: 0.5 }"},
        {"SpotLight", "SpotLight { y: 30; z: 200; brightness: 0.5; coneAngle: 60 }"},
        {"ContactShadow3D", "ContactShadow3D { eulerRotation.x: 90; z: -10; range: 100 }"},
        {"CastShadow3D", R"(CastShadow3D { property Node only; property Node ground
            casters: only ? [only] : []; receivers: ground ? [ground] : [] })"},
        {"LongShadow3D", "LongShadow3D { property Node only; casters: only ? [only] : []; length: 16 }"},
        {"ToonStyle", "ToonStyle { property Node only; targets: only ? [only] : [] }"},
        {"VolumeFill", "VolumeFill { steps: 4 }"}};
    return "import QtQuick; import QtQuick3D; import Shadows3D; " + sources.value(type, type + " {}");
}

} // namespace

World::World(QQmlEngine *engine, QQuickItem *home) : m_engine(engine), m_home(home)
{
    clear();
}

World::~World()
{
    delete item();
}

void World::create(int id, const QString &type, int parent)
{
    m_things[id] = {type, parent, {}, {}, {}};
    m_things[parent].children.append(id);
    build(id);
}

void World::destroy(int id, Order order)
{
    for (const auto &[other, thing] : m_things) {
        if (order == Order::With && other != id && holds(id, other) && m_objects.value(other))
            m_objects[other]->setParent(m_objects[thing.parent]);
    }
    if (order != Order::Before)
        delete m_objects.take(id);
    for (const int child : QList(m_things[id].children))
        destroy(child, order);
    delete m_objects.take(id);
    m_things[m_things[id].parent].children.removeOne(id);
    m_things.erase(id);
}

void World::reparent(int id, int parent)
{
    m_things[m_things[id].parent].children.removeOne(id);
    m_things[parent].children.append(id);
    m_things[id].parent = parent;
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    // In a plain View3D too, a node that is moved straight out of a hidden one stays hidden.
    auto *node = qobject_cast<QQuick3DObject *>(m_objects[id]);
    const QQuick3DObject *holder = node->parentItem();
    while (holder && holder->property("visible").toBool())
        holder = holder->parentItem();
    if (holder)
        node->setParentItem(nullptr);
#endif
    place(id);
}

void World::set(int id, const QString &property, const QVariant &value)
{
    m_things[id].values[property] = value;
    if (!QQmlProperty::write(m_objects[id], property, value))
        qWarning() << "Cannot set" << property;
}

void World::refer(int id, const QString &property, int target)
{
    m_things[id].references[property] = target;
    link(id, property, target);
}

void World::rebuild(const std::function<void()> &meanwhile)
{
    delete item();
    m_objects.clear();
    if (meanwhile)
        meanwhile();
    build(view);
    for (const auto &[id, thing] : m_things) {
        for (const QString &property : thing.references.keys())
            link(id, property, thing.references[property]);
    }
}

void World::clear()
{
    m_things = {{view, {"ShadowView", nothing, {}, {}, {}}}};
    rebuild();
}

bool World::holds(int holder, int id) const
{
    return id == holder || (id != view && holds(holder, m_things.at(id).parent));
}

void World::build(int id)
{
    const Thing &thing = m_things[id];
    QQmlComponent &component = m_components.try_emplace(thing.type, m_engine).first->second;
    if (component.isNull())
        component.setData(sourceOf(thing.type).toUtf8(), QUrl("file:///" + thing.type + ".qml"));
    QObject *object = component.beginCreate(m_engine->rootContext());
    if (!object)
        qFatal("%s", qPrintable(component.errorString()));
    m_objects[id] = object;
    object->setParent(id == view ? m_home : item());
    place(id);
    component.completeCreate();
    for (const QString &property : thing.values.keys())
        QQmlProperty::write(object, property, thing.values[property]);
    for (const int child : thing.children)
        build(child);
}

void World::place(int id)
{
    const int parent = m_things[id].parent;
    if (id == view) {
        item()->setParentItem(m_home);
    } else if (auto *object = qobject_cast<QQuick3DObject *>(m_objects[id])) {
        QObject *holder = parent == view ? item()->property("scene").value<QObject *>() : m_objects[parent].data();
        object->setParentItem(qobject_cast<QQuick3DObject *>(holder));
    }
}

void World::link(int id, const QString &property, int target)
{
    QObject *object = m_objects.value(target);
    if (!QQmlProperty::write(m_objects[id], property,
                             object ? QVariant::fromValue(object) : QVariant::fromValue(nullptr)))
        qWarning() << "Cannot set" << property;
}
