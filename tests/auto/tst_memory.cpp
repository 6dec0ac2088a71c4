// Makes and destroys each type again and again in a view that lives on, and animates its properties.
// SHADOWS3D_TIMES sets how many, and for how many frames.
#include "drawcounter.h"
#include "growth.h"
#include "memorysubjects.h"

#include <QMetaProperty>
#include <QQmlListReference>
#include <QQmlProperty>
#include <QtQuick3D/QQuick3DObject>

#include <cmath>

namespace {

constexpr int atOnce = 5;
constexpr int stretches = 6; // in a short run
constexpr int longer = 20; // how many more short runs decide a doubtful one
constexpr int refills = 4; // in a stretch
constexpr double bytesForEach = 1000;
constexpr double bytesForAFrame = 100;
// Each switch is flipped once in this many frames. A stretch is a multiple of it, so that it ends as it began.
constexpr int switchCycle = 40;

class Stage : public Scene
{
public:
    explicit Stage(const QString &delegate)
        : Scene(R"(ShadowView { id: view; property int count; property QtObject last
            OrthographicCamera { z: 200 } DirectionalLight { eulerRotation.x: -20 }
            PrincipledMaterial { id: paint; baseColor: 'red' }
            Model { source: '#Rectangle'; z: -20; materials: PrincipledMaterial {} }
            Model { id: post; source: '#Cube'; y: 9; scale: Qt.vector3d(0.1, 0.1, 0.1); materials: paint }
            ShadowLayer { id: lasting; x: 12; )"
                    + cube + R"( }
            Node { Repeater3D { model: view.count; Node { Component.onCompleted: view.last = subject
                )" + delegate
                    + "} } } }",
                {32, 32})
    {
    }

    void show(int count)
    {
        root()->setProperty("count", count);
        drawFrame(window());
    }

    void refill()
    {
        show(atOnce);
        drawFrame(window());
        show(0);
    }

    // The models of the hidden views that draw a depth texture, and their materials.
    QList<QPointer<QObject>> casterParts()
    {
        QList<QPointer<QObject>> parts;
        const std::function<void(QQuick3DObject *)> add = [&](QQuick3DObject *node) {
            const QQmlListReference materials(node, "materials");
            if (materials.isValid() && materials.count() > 0)
                parts << node << materials.at(0);
            for (QQuick3DObject *child : node->childItems())
                add(child);
        };
        for (const QObject *view : allViewsIn(window())) {
            if (QQmlListReference(view->property("environment").value<QObject *>(), "effects").count() > 0)
                add(view->property("scene").value<QQuick3DObject *>());
        }
        return parts;
    }

    // The pool that a window's views share is not under the root.
    qsizetype objects()
    {
        const QObjectList own = root()->findChildren<QObject *>();
        const QObjectList shared = window()->contentItem()->findChildren<QObject *>();
        return (QSet(own.begin(), own.end()) + QSet(shared.begin(), shared.end())).size();
    }

    // Those that have been made since the last call.
    int takeNewViews()
    {
        const qsizetype known = m_views.size();
        for (QObject *view : allViewsIn(window())) {
            if (!m_views.contains(view))
                m_views.append(view);
        }
        return int(m_views.size() - known);
    }

private:
    QList<QPointer<QObject>> m_views;
};

// Whether the row's shadow shares all its draw calls with the others of its kind.
bool isInCrowd()
{
    return QString(QTest::currentDataTag())
        .contains(QRegularExpression("^(Drop|Elevation|Css|Contact|Outline).* in the scene$"));
}

// The growth for each of the `perStep` things that a step makes, over the whole run after `warmUp` stretches.
double growthOfRun(Stage &stage, int perStep, int stretch, const std::function<void()> &step, int warmUp = 2)
{
    const int wanted = qEnvironmentVariableIntValue("SHADOWS3D_TIMES") / perStep;
    const int steps = std::max(wanted / stretches / stretch, 1) * stretch * stretches;
    for (int i = 0; i < std::max(steps / 5, warmUp * stretch); ++i)
        step();
    return growthOf(stage, steps, step) / perStep;
}

// The numbers, colours, vectors and switches that a type adds to Qt's.
QList<QQmlProperty> ownPropertiesOf(QObject *object)
{
    const QMetaObject *base = object->metaObject();
    while (!object->inherits(base->className()))
        base = base->superClass();
    QList<QQmlProperty> properties;
    for (int i = base->propertyCount(); i < object->metaObject()->propertyCount(); ++i) {
        const QMetaProperty property = object->metaObject()->property(i);
        if (property.isWritable() && !QByteArray(property.name()).startsWith("s3d"))
            properties.append({object, property.name()});
    }
    for (const char *name : {"x", "opacity"}) {
        if (const QQmlProperty property(object, name); property.isValid())
            properties.append(property);
    }
    return properties;
}

// A switch makes and destroys parts of a shadow. On Qt 6.4 that is judged by the test of making them. With Vulkan the
// heap then rises and falls over hundreds of frames, so only a long run can judge it.
bool flipsSwitches()
{
    return runsQt(5)
        && (QQuickWindow::graphicsApi() != QSGRendererInterface::Vulkan
            || qEnvironmentVariableIsSet("SHADOWS3D_TIMES"));
}

// A value that stays in the property's range, given its default; and that seldom repeats, if it is not a switch.
QVariant valueAt(const QQmlProperty &property, const QVariant &usual, int frame)
{
    // Each cycle ends with the same values, so that textures have the same sizes whenever memory is measured.
    const int phase = frame % switchCycle >= switchCycle - 10 ? frame % switchCycle : frame;
    const double share = 0.5 + 0.45 * std::sin(phase * (0.31 + 0.013 * property.index()));
    switch (property.propertyType()) {
    case QMetaType::Double:
    case QMetaType::Float:
        return share * (usual.toDouble() > 1 ? 2 * usual.toDouble() : 1);
    case QMetaType::QColor:
        return QColor::fromHsvF(float(share), 1, 1, float(share));
    case QMetaType::QVector2D:
        return usual.value<QVector2D>() + QVector2D(float(share), 0);
    case QMetaType::QVector3D:
        return usual.value<QVector3D>() + QVector3D(float(share), 0, 0);
    case QMetaType::Bool:
        return usual.toBool() != (flipsSwitches() && frame % switchCycle / 5 == property.index() % 8);
    default:
        return property.name() == "css"
            ? QString("%1px 2px %1px rgb(0 0 0 / %2); backdrop-filter: blur(%1px)").arg(8 * share).arg(share)
            : QVariant();
    }
}

struct Sender : QObject
{
    using QObject::receivers;
};

// How many connections there are to one setting of the textures in a scene's materials.
int listenersUnder(QQuick3DObject *node)
{
    int count = 0;
    const QQmlListReference materials(node, "materials");
    for (qsizetype i = 0; materials.isValid() && i < materials.count(); ++i) {
        for (const QObject *object : materials.at(i)->findChildren<QObject *>()) {
            if (object->inherits("QQuick3DTexture"))
                count += (object->*&Sender::receivers)(SIGNAL(minFilterChanged()));
        }
    }
    for (QQuick3DObject *child : node->childItems())
        count += listenersUnder(child);
    return count;
}

} // namespace

class TestMemory : public QObject
{
    Q_OBJECT

    double m_plain = 0;

private slots:
    void initTestCase()
    {
        if (!canMeasureMemory())
            QSKIP("Only glibc's own malloc tells what it has handed out");
        Stage stage("Node { id: subject; " + cube + "}");
        m_plain = std::max(growthOfRun(stage, atOnce, refills, [&] { stage.refill(); }), 0.0);
        qInfo("plain Nodes: %.0f bytes each", m_plain);
    }

    void aLeakIsSeenInEitherHeap()
    {
        Stage stage("Node { id: subject }");
        QByteArrayList kept;
        QCOMPARE_GT(growthOf(stage, 120, [&] { kept.append(QByteArray(2000, 'x')); }), 1500);
        stage.show(1);
        QJSValue keep = stage.engine()->evaluate(
            "{ let kept = null; () => { for (let i = 0; i < 400; ++i) kept = { before: kept } } }");
        QCOMPARE_GT(growthOf(stage, 120, [&] { keep.call(); }), 10000);
    }

    void makingAndDestroyingLeavesNothing_data() { addSubjects(); }
    void makingAndDestroyingLeavesNothing()
    {
        QFETCH(QString, delegate);
        // Qt 6.4 keeps more for a new model, by chance, than a shadow in a crowd may.
        if (isInCrowd() && !runsQt(5))
            delegate.remove(cube).replace("id: subject;", "id: subject; casters: [post];");
        Stage stage(delegate);
        stage.show(atOnce);
        const QImage first = stage.settled();
        stage.show(0);
        for (int i = 0; i < 3; ++i)
            stage.refill();
        stage.takeNewViews();
        int newViews = 0;
        const qsizetype objects = stage.objects();
        const double growth = growthOfRun(stage, atOnce, refills, [&] {
            stage.refill();
            newViews += stage.takeNewViews();
        });
        qInfo("%.0f bytes each", growth);
        QCOMPARE(newViews, 0);
        QCOMPARE_LE(stage.objects(), objects);
        stage.show(atOnce);
        QCOMPARE_LE(difference(stage.settled(), first), 1);
        QCOMPARE_LE(growth, m_plain + bytesForEach + (isInCrowd() ? 0 : onQt64(8)));
    }

    void animatingLevelsOff_data() { addSubjects(); }
    void animatingLevelsOff()
    {
        QFETCH(const QString, delegate);
        Stage stage(delegate);
        stage.show(1);
        const QList<QQmlProperty> properties = ownPropertiesOf(stage.object("last"));
        QVariantList usual;
        for (const QQmlProperty &property : properties)
            usual.append(property.read());
        int frame = 0;
        int changes = 0;
        const auto step = [&] {
            for (int i = 0; i < properties.size(); ++i) {
                const QVariant value = valueAt(properties[i], usual[i], frame);
                changes += int(value.isValid() && properties[i].write(value));
            }
            drawFrame(stage.window());
            ++frame;
        };
        // Qt's caches go on growing for the first few flips of a switch.
        const bool flips = flipsSwitches() && std::any_of(usual.cbegin(), usual.cend(), [](const QVariant &value) {
                               return value.typeId() == QMetaType::Bool;
                           });
        const double bound = bytesForAFrame + (isInCrowd() ? 0 : onQt64(2));
        double growth = growthOfRun(stage, 1, switchCycle, step, flips ? 8 : 2);
        // Qt 6.4 may keep 20 kB once, for a state that the values reach late. With Vulkan the heap rises and falls by
        // 200 kB while textures change size. Unlike these, a leak stays over the bound in the whole of a longer run.
        if (growth > bound && !qEnvironmentVariableIsSet("SHADOWS3D_TIMES"))
            growth = (growth + longer * growthOf(stage, longer * stretches * switchCycle, step)) / (1 + longer);
        qInfo("%.0f bytes a frame", growth);
        QCOMPARE_GE(changes, frame);
        QCOMPARE_LE(growth, bound);
    }

    // Qt keeps 20 kB for about every eighth new one, which is too seldom for a short run to tell.
    void castersAreDrawnWithTheSameParts()
    {
        Stage stage("ShadowLayer { id: subject; CastShadow3D {} " + cube + "Node { opacity: 0.5; " + cube
                    + "} Node { Rectangle { width: 8; height: 8 } } }");
        stage.show(atOnce);
        stage.settled();
        const QList<QPointer<QObject>> first = stage.casterParts();
        QCOMPARE(first.size(), atOnce * 3 * 2);
        stage.show(0);
        stage.settled();
        stage.show(atOnce);
        stage.settled();
        const QList<QPointer<QObject>> second = stage.casterParts();
        QVERIFY(std::is_permutation(first.begin(), first.end(), second.begin(), second.end()));
    }

    // A Model keeps buffers for each material that it has had, which shows only if a new one gets a new address.
    void aStyleReturnsWithTheSameCopies()
    {
        Stage stage("Node { " + cube + "ToonStyle { id: subject } }");
        stage.show(1);
        const auto copiesWhen = [&](const QString &active) {
            stage.run("last.active = " + active);
            stage.settled();
            QList<QPointer<QObject>> copies;
            for (QObject *child : stage.run("last").value<QQuick3DObject *>()->childItems()) {
                if (child->property("s3dOriginal").isValid())
                    copies.append(child);
            }
            return copies;
        };
        const QList<QPointer<QObject>> copies = copiesWhen("true");
        QCOMPARE(copies.size(), 1);
        copiesWhen("false");
        QVERIFY(copiesWhen("true") == copies);
    }

    // Too few bytes for a short run to tell, so the connections are counted.
    void aChangeOfShaderLeavesNoConnections()
    {
        Stage stage("Node { " + cube + "DropShadow3D { id: subject } }");
        stage.show(1);
        const auto switchAndCount = [&] {
            for (const char *state : {"true", "false"}) {
                stage.run(QString("last.clipToScene = ") + state);
                stage.settled();
            }
            return listenersUnder(qobject_cast<QQuick3DObject *>(stage.object("scene")));
        };
        const int first = switchAndCount();
        QCOMPARE_GT(first, 0);
        QCOMPARE(switchAndCount(), first);
    }

    void aCasterThatComesAndGoesLeavesNoConnections()
    {
        Stage stage("Node { " + cube + "DropShadow3D { id: subject } }");
        stage.show(1);
        const auto leaveAndCount = [&] {
            for (const char *x : {"900", "0"}) {
                stage.run(QString("last.parent.x = ") + x);
                stage.settled();
            }
            int count = 0;
            for (const QObject *view : allViewsIn(stage.window())) {
                for (QQuick3DObject *part : view->property("scene").value<QQuick3DObject *>()->childItems()) {
                    if (part->inherits("QQuick3DCustomMaterial"))
                        count += (part->*&Sender::receivers)(SIGNAL(destroyed(QObject *)));
                }
            }
            return count;
        };
        const int first = leaveAndCount();
        QCOMPARE_GT(first, 0);
        QCOMPARE(leaveAndCount(), first);
    }
};

QTEST_MAIN(TestMemory)
#include "tst_memory.moc"
