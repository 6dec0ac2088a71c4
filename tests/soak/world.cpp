#include "world.h"

#include "compat/renderthread.h"
#include "models.h"

#include <QQmlEngine>
#include <QQmlProperty>
#include <QTemporaryDir>
#include <QtQuick3D/QQuick3DObject>

#include <algorithm>

namespace {

// Where the imported models are.
QUrl folder()
{
    static const QTemporaryDir files;
    if (!QFile::exists(files.filePath("box.mesh"))) {
        writeMesh(files.filePath("box.mesh"), boxTriangles());
        writeGltf(files.filePath("box.gltf"), "halves", {});
    }
    return QUrl::fromLocalFile(files.path() + '/');
}

QString sourceOf(const QString &type)
{
    static const QHash<QString, QString> sources{
        {"ShadowView", R"(ShadowView { property SceneEnvironment sky; property Camera eye
            width: 96; height: 96; environment: sky ?? clear; camera: eye ?? first
            SceneEnvironment { id: clear } OrthographicCamera { id: first; z: 400 } DirectionalLight { eulerRotation.x: -20 }
            Model { source: '#Rectangle'; z: -90; scale.x: 0.7; materials: PrincipledMaterial { baseColor: 'silver'; roughness: 1 } } })"},
        {"Model",
         R"(Model { id: model; property Material look; property alias tint: own.baseColor; property bool mapped
            source: '#Cube'; scale: Qt.vector3d(0.24, 0.24, 0.002); materials: state ? other : look ?? own
            states: State { name: 'restyled'; PropertyChanges { target: other; diffuseColor: 'gold' } }
            PrincipledMaterial { id: own; baseColor: 'red'; roughness: 1; baseColorMap: model.mapped ? map : null }
            DefaultMaterial { id: other } Texture { id: map; source: 'qrc:/qt/qml/Shadows3D/effects/fills/crosses.png' } })"},
        // As Qt's converter writes it.
        {"Converted", R"(Node { Node { eulerRotation: Qt.vector3d(20, 30, 0); scale: Qt.vector3d(0.5, 0.5, 0.5)
            PrincipledMaterial { id: own; baseColor: 'orange'; roughness: 1 } Model { source: 'box.mesh'; materials: own } } })"},
        {"Loaded", R"(import QtQuick3D.AssetUtils; Node { RuntimeLoader { source: 'box.gltf'
            eulerRotation: Qt.vector3d(-20, 30, 0); scale: Qt.vector3d(0.5, 0.5, 0.5) } })"},
        {"Sheet",
         R"(Node { property alias css: shadow.css; property alias fade: sheet.opacity; property alias blur: glass.blur
            Rectangle { id: sheet; width: 20; height: 14; color: 'lime'; BoxShadow { id: shadow }
                Rectangle { x: 4; y: 4; width: 6; height: 6; ItemShadow { css: shadow.css.includes('inset') ? '' : shadow.css } }
                Item { x: 8; width: 12; height: 14; BackdropBlur { id: glass; blur: 4 } } } })"},
        {"Anchor", "ScreenAnchor3D { distance: 290.3 }"},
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
        {"CastShadow3D", R"(CastShadow3D { property Node chosen; property Node ground
            casters: chosen ? [chosen] : []; receivers: ground ? [ground] : [] })"},
        {"LongShadow3D", "LongShadow3D { property Node chosen; casters: chosen ? [chosen] : []; length: 16 }"},
        {"ToonStyle", "ToonStyle { property Node chosen; targets: chosen ? [chosen] : [] }"},
        {"VolumeFill", "VolumeFill { steps: 4 }"}};
    QString known = type == "Loaded" && !canImport() ? "Converted" : type;
    // tst_qtfaults theOrderOfLightsDoesNotMatter
    if (type.endsWith("Light") && runsQt(5) && !runsQt(9))
        known = "DirectionalLight";
    return "import QtQuick; import QtQuick3D; import Shadows3D; " + sources.value(known, type + " {}");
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

// tst_qtfaults anItemIsDestroyedDuringItsFirstFrame
void World::waitUntilSheetsAreDrawn() const
{
    const auto isSheet = [](const auto &each) { return each.second.type == "Sheet"; };
    if (runsQt(11) && item() && std::any_of(m_things.begin(), m_things.end(), isSheet))
        Shadows3D::betweenFrames(item()->window());
}

void World::destroy(int id, Order order)
{
    waitUntilSheetsAreDrawn();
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
    // tst_qtfaults aNodeLeavesAHiddenNode
    auto *node = qobject_cast<QQuick3DObject *>(m_objects[id]);
    const QQuick3DObject *holder = node->parentItem();
    while (holder && holder->property("visible").toBool())
        holder = holder->parentItem();
    if (holder && runsQt(10) && !runsQt(11))
        node->setParentItem(nullptr);
    place(id);
}

void World::set(int id, const QString &property, const QVariant &value)
{
    m_things[id].values[property] = value;
    if (!QQmlProperty::write(m_objects[id], property, value))
        qWarning() << "Cannot set" << property;
    // tst_qtfaults aStillViewShowsAChangeToAnItem
    if (m_things[id].type == "Sheet" && runsQt(9) && !runsQt(11) && !isInActiveLayer(id))
        item()->update();
}

void World::refer(int id, const QString &property, int target)
{
    m_things[id].references[property] = target;
    link(id, property, target);
}

void World::rebuild(const std::function<void()> &meanwhile)
{
    waitUntilSheetsAreDrawn();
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

void World::copy(const World &other)
{
    m_things = other.m_things;
    rebuild();
}

void World::clear()
{
    m_things = {{view, {"ShadowView", nothing, {}, {}, {}}}};
    rebuild();
}

QImage World::pictureIn(Scene &scene) const
{
    const auto isInBackground = [this](const auto &each) {
        return each.second.type == "Sheet" && !isInActiveLayer(each.first);
    };
    // tst_qtfaults twoItemsShowInTheirFirstFrame
    if (!runsQt(5) && std::count_if(m_things.begin(), m_things.end(), isInBackground) > 1) {
        scene.settled();
        item()->update();
    }
    return scene.settled();
}

bool World::holds(int holder, int id) const
{
    return id == holder || (id != view && holds(holder, m_things.at(id).parent));
}

bool World::isInActiveLayer(int id) const
{
    const Thing &thing = m_things.at(id);
    return (thing.type == "ShadowLayer" && thing.values.value("active", true).toBool())
        || (id != view && isInActiveLayer(thing.parent));
}

void World::build(int id)
{
    const Thing &thing = m_things[id];
    QQmlComponent &component = m_components.try_emplace(thing.type, m_engine).first->second;
    if (component.isNull())
        component.setData(sourceOf(thing.type).toUtf8(), folder().resolved(QUrl(thing.type + "Thing.qml")));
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
