#include "steps.h"

#include "scene.h"

#include <QDebug>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QScreen>
#include <QTest>

#include <algorithm>

namespace {

constexpr const char *holders = "^(ShadowLayer|Node|Anchor)$";
constexpr const char *placed = "^(ShadowLayer|Node|Model|Converted|Loaded|Sheet|Catcher)$";
constexpr const char *nodes = "^(ShadowLayer|Node|Model|Converted|Loaded|Sheet|Catcher|Anchor)$|3D|Light|Style";

bool matches(const QString &type, const QString &pattern)
{
    return type.contains(QRegularExpression(pattern));
}

void visit(QQuickItem *view, QQuickItem *host)
{
    QQuickItem *home = view->parentItem();
    view->setParentItem(host);
    drawFrame((host ? host : home)->window());
    view->setParentItem(home);
}

// tst_qtfaults shadersSurviveAViewThatSawResourcesReleased
void forgetShaders(World *world, QQuickWindow *window)
{
    if (!runsQt(5))
        return;
    drawFrame(window);
    world->rebuild([=] { window->releaseResources(); });
}

void releaseResources(World *world, QQuickWindow *window)
{
    window->releaseResources();
    forgetShaders(world, window);
}

void releaseSceneGraph(World *world, QQuickWindow *window)
{
    if (!renewSceneGraph(window))
        forgetShaders(world, window);
}

} // namespace

Steps::Steps(World *world, QQuickItem *away, quint32 seed, std::function<void(const QString &)> tell)
    : m_world(world), m_away(away), m_random(seed), m_tell(std::move(tell))
{
}

void Steps::take()
{
    const QList<bool (Steps::*)()> kinds{&Steps::create,    &Steps::create, &Steps::create,  &Steps::create,
                                         &Steps::create,    &Steps::set,    &Steps::set,     &Steps::set,
                                         &Steps::refer,     &Steps::refer,  &Steps::destroy, &Steps::reparent,
                                         &Steps::changeView};
    while (!std::invoke(oneOf(kinds), this)) { }
    if (m_random.bounded(2) == 0)
        record({"frame", {}, [this, id = m_lastId] {
                    drawFrame(m_world->item()->window());
                    m_lastDrawnId = id;
                }});
}

void Steps::rest()
{
    record({"frames", {}, [this, id = m_lastId] {
                for (int i = 0; i < 2; ++i)
                    drawFrame(m_world->item()->window());
                m_lastDrawnId = id;
            }});
}

bool Steps::take(const Step &step)
{
    const auto exists = [this](int id) { return id == World::nothing || m_world->things().count(id) > 0; };
    if (!std::all_of(step.things.begin(), step.things.end(), exists) || !step.isPossible())
        return false;
    m_tell(step.text);
    step.act();
    return true;
}

bool Steps::record(const Step &step)
{
    if (!take(step))
        return false;
    m_taken.append(step);
    return true;
}

int Steps::any(const QString &pattern)
{
    QList<int> found;
    for (const auto &[id, thing] : m_world->things()) {
        if (matches(thing.type, pattern))
            found.append(id);
    }
    return found.isEmpty() ? World::nothing : oneOf(found);
}

int Steps::holderFor(const QString &type)
{
    const bool atTheTop = !(matches(type, nodes) || type.endsWith("Material"))
        || m_random.bounded(matches(type, "Model|Converted|Loaded|Sheet|3D") ? 4 : 2) == 0;
    return atTheTop ? World::view : std::max(any(holders), World::view);
}

QString Steps::nameOf(int id) const
{
    return id == World::nothing ? "null" : m_world->things().at(id).type + '#' + QString::number(id);
}

bool Steps::create()
{
    const QString type = any("ShadowLayer") == World::nothing
        ? "ShadowLayer"
        : oneOf(oneOf<QStringList>(
            {{"ShadowLayer", "ShadowLayer", "ShadowLayer", "ShadowLayer", "Node", "Node", "Anchor"},
             {"Model"},
             {"Model", "Sheet"},
             {"Converted", "Loaded"},
             {"DropShadow3D", "InnerShadow3D", "LongShadow3D", "ElevationShadow3D"},
             {"DropShadow3D", "CastShadow3D", "ContactShadow3D", "Catcher"},
             {"Outline3D", "ToonStyle", "Casting3D"},
             {"CssShadow3D", "BackdropBlur3D"},
             {"HalftoneFill", "HatchFill", "TextureFill", "GradientFill", "VolumeFill", "ToonMaterial"},
             {"PrincipledMaterial", "DefaultMaterial", "ShadowCatcherMaterial"},
             {"DirectionalLight", "PointLight", "SpotLight", "OrthographicCamera", "PerspectiveCamera",
              "SceneEnvironment"}}));
    // The newest Qt warns of more than four directional lights, and the view has one from the start.
    const auto isOfType = [&](const auto &each) { return each.second.type == type; };
    if (type == "DirectionalLight" && std::count_if(m_world->things().begin(), m_world->things().end(), isOfType) == 3)
        return false;
    const int holder = holderFor(type);
    const int id = ++m_lastId;
    QVariantMap place;
    if (matches(type, placed)) {
        place["x"] = m_random.bounded(-20, 20);
        place["y"] = m_random.bounded(-20, 20);
        // No two things are equally far, which would leave their order open.
        place["z"] = m_random.bounded(40.0) - 20;
    }
    return record({QString("create %1#%2 in %3").arg(type).arg(id).arg(nameOf(holder)), {holder}, [=] {
                       m_world->create(id, type, holder);
                       for (const QString &axis : place.keys())
                           m_world->set(id, axis, place[axis]);
                   }});
}

bool Steps::destroy()
{
    const int id = any("^(?!ShadowView)");
    if (id == World::nothing)
        return false;
    const auto order = World::Order(m_random.bounded(3));
    return record({"destroy " + nameOf(id), {id}, [=] { m_world->destroy(id, order); }});
}

bool Steps::reparent()
{
    const int id = any(nodes);
    if (id == World::nothing)
        return false;
    const int holder = holderFor(m_world->things().at(id).type);
    return record({"move " + nameOf(id) + " into " + nameOf(holder),
                   {id, holder},
                   [=] {
                       // tst_qtfaults aNodeEntersANodeThatWasNeverDrawn
                       if (matches(m_world->things().at(holder).type, "Node|Anchor") && holder > m_lastDrawnId)
                           drawFrame(m_world->item()->window());
                       m_world->reparent(id, holder);
                   },
                   [=] { return !m_world->holds(id, holder) && holder != m_world->things().at(id).parent; }});
}

bool Steps::set()
{
    struct Setting
    {
        QString types;
        QString property;
        QVariantList values;
    };
    const auto setting = oneOf<Setting>({{nodes, "visible", {false, true, true}},
                                         {nodes, "opacity", {0, 0.5, 1}},
                                         {placed, "x", {-25, 0, 25, 3000}},
                                         {"ShadowLayer", "order", {-1, 0, 1}},
                                         {"ShadowLayer|ToonStyle", "active", {false, true}},
                                         {"ShadowLayer", "contentVisible", {false, true}},
                                         {"ShadowLayer", "depthTest", {false, true}},
                                         {"^(?!Casting).*3D", "color", {"black", "#800000ff"}},
                                         {"^(?!Backdrop|Casting).*3D", "blendMode", {0, 1, 2, 3}},
                                         {"^(?!Inner|Outline|Backdrop|Casting).*3D", "clipToScene", {false, true}},
                                         {"^(Drop|Inner|Backdrop|Sheet)", "blur", {0, 6, 20}},
                                         {"Sheet", "fade", {0, 0.5, 1}},
                                         {"^(Drop|Inner)", "spread", {-2, 0, 5}},
                                         {"ShadowLayer", "solidAlpha", {0.5, 1}},
                                         {"CssShadow3D|Sheet",
                                          "css",
                                          {"none", "6px 0 4px teal", "0 -5px navy, inset 0 4px 2px black",
                                           "drop-shadow(3px 3px) drop-shadow(3px 0 red)"}},
                                         {"Casting3D", "mode", {0, 1, 2}},
                                         {"^Model$", "castsShadows", {false, true}},
                                         {"^Model$", "state", {"", "restyled"}},
                                         {"^Model$", "tint", {"red", "teal"}},
                                         {"^Model$", "mapped", {false, true}},
                                         {"^(Principled|Default)", "opacity", {0.5, 1}},
                                         {"^(Principled|Default)", "lighting", {0, 1}},
                                         {"CastShadow3D", "formShade", {0, 1}},
                                         {"CastShadow3D", "overpaint", {false, true}},
                                         {"Outline3D", "width", {0, 2, 9}},
                                         {"Outline3D", "hiddenColor", {"transparent", "yellow"}},
                                         {"ShadowView", "width", {0, 1, 61, 96, 96, 96}},
                                         {"ShadowView", "height", {0, 1, 61, 96, 96, 96}}});
    const int id = any(setting.types);
    if (id == World::nothing)
        return false;
    const QVariant value = oneOf(setting.values);
    return record({nameOf(id) + '.' + setting.property + " = " + value.toString(), {id}, [=] {
                       m_world->set(id, setting.property, value);
                   }});
}

bool Steps::refer()
{
    // The types that have a property, its name, and the types that it takes.
    const auto reference = oneOf<QStringList>({{"^(Drop|Inner|Long|Elevation|Css|Catcher|CastShadow)", "fill", "Fill"},
                                               {"ToonMaterial", "shadowFill", "Fill"},
                                               {"Model", "look", "Material$"},
                                               {"ToonStyle", "material", "ToonMaterial"},
                                               {"CastShadow3D", "light", "Light"},
                                               {"^(CastShadow|Long|ToonStyle)", "chosen", placed},
                                               {"CastShadow3D", "ground", placed},
                                               {"^Catcher$", "caster", "ShadowLayer"},
                                               {"ShadowView", "eye", "Camera"},
                                               {"ShadowView", "sky", "SceneEnvironment"}});
    const int id = any(reference[0]);
    const int target = any(reference[2]);
    if (id == World::nothing || target == World::nothing)
        return false;
    const int value = m_random.bounded(5) == 0 ? World::nothing : target;
    return record({nameOf(id) + '.' + reference[1] + " = " + nameOf(value), {id, value}, [=] {
                       m_world->refer(id, reference[1], value);
                   }});
}

bool Steps::changeView()
{
    QQuickWindow *window = m_world->item()->window();
    const auto hasNoSheet = [this] { return any("Sheet") == World::nothing; };
    switch (m_random.bounded(7)) {
    case 0:
        return record({"unload and load the view", {}, [=] { m_world->rebuild(); }});
    case 1:
        return record({"hide the view for a frame", {}, [=] {
                           m_world->item()->setVisible(false);
                           drawFrame(window);
                           m_world->item()->setVisible(true);
                       }});
    case 2:
        return record({"take the view out of its window for a frame", {}, [=] { visit(m_world->item(), nullptr); }});
    case 3:
        return record({"release the window's resources", {}, [=] { releaseResources(m_world, window); }});
    case 4:
        // tst_qtfaults theSceneGraphGoesBeforeAnItemIsDrawn
        return record({"release the scene graph",
                       {},
                       [=] { releaseSceneGraph(m_world, window); },
                       [=] { return runsQt(5) || hasNoSheet(); }});
    case 5: {
        QScreen *screen = oneOf(QGuiApplication::screens());
        return record(
            {QString("move the window to a screen with a device pixel ratio of %1").arg(screen->devicePixelRatio()),
             {},
             [=] { moveTo(window, screen); }});
    }
    default:
        // tst_qtfaults anItemFollowsItsViewToAnotherWindow
        return record(
            {"move the view to another window for a frame", {}, [=] { visit(m_world->item(), m_away); }, hasNoSheet});
    }
}
