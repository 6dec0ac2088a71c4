// Outline3D's silhouetteOnly and tint, a material's outlineWidthMap, and the order of ink among glass and other ink.
#include "materialscenes.h"
#include "meshforms.h"
#include "reference.h"
#include "scene.h"

#include <QTemporaryDir>

namespace {

QString inked(const QString &way, const QString &ink, const QString &content, const QString &others = {})
{
    // An instanced caster, which draws nothing here, gives the outline views of its own.
    const QString apart = "Model { source: '#Rectangle'; scale: Qt.vector3d(0, 0, 0); materials: white;"
                          "instancing: InstanceList { instances: [InstanceListEntry {}] } }";
    const QString holder =
        "{ Outline3D { id: ink; " + ink + "}" + content + (way == "alone" ? apart : QString()) + "}" + others;
    return "import Boxes;" + (way == "layer" ? flatView("ShadowLayer " + holder) : plainView("Node " + holder));
}

} // namespace

class TestInkControls : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString textureOf(const QColor &color) const
    {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(color);
        const QString file = m_folder.filePath(color.name().mid(1) + ".png");
        return image.save(file) ? QUrl::fromLocalFile(file).toString() : QString();
    }

    static void addForms()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("form");
        for (const QString &form : meshForms()) {
            for (const char *way : {"scene", "layer"})
                QTest::addRow("%s, in a %s", qPrintable(form), way) << way << form;
        }
    }

    static void addWays()
    {
        QTest::addColumn<QString>("way");
        QTest::newRow("in a crowd") << "scene";
        QTest::newRow("alone") << "alone";
    }

private slots:
    void initTestCase() { qmlRegisterType<BoxGeometry>("Boxes", 1, 0, "BoxGeometry"); }

    void silhouetteOnlyGoesRoundTheWhole_data() { addForms(); }
    void silhouetteOnlyGoesRoundTheWhole()
    {
        QFETCH(const QString, way);
        QFETCH(const QString, form);
        Scene scene(inked(way, "width: 4", boxAs(form, "white") + slab(30, 0, 80, 30, "z: -40; materials: white")));
        COMPARE_COLOR(at(scene.settled(), 35, 0), Qt::black, 0);
        scene.run("ink.silhouetteOnly = true");
        const QImage picture = scene.settled();
        QCOMPARE(Plane::darkness(picture.copy(70, 64, 96, 22)).sum(), 0);
        for (const QPoint point : {QPoint(-36, 0), {0, 30}, {36, 23}, {55, 15}, {70, 0}})
            COMPARE_COLOR(at(picture, point.x(), point.y()), Qt::black, 0);
    }

    void tintMultipliesByTheCastersColour_data() { addForms(); }
    void tintMultipliesByTheCastersColour()
    {
        QFETCH(const QString, way);
        QFETCH(const QString, form);
        const QString paint = "PrincipledMaterial { id: paint; baseColor: '#ff80ff'; baseColorMap: Texture { source: '"
            + textureOf({255, 255, 64}) + "' } }";
        Scene scene(inked(way, "width: 8; color: '#c8c8c8'",
                          boxAs(form, paint) + slab(30, 0, 100, 30, "z: -40; materials: red"),
                          "HatchFill { id: lines; color: '#646464'; coverage: 1 }"));
        const auto check = [&](int grey, double tint, const QColor &base) {
            const auto mixed = [&](int level) { return qRound(grey * (1 - tint + tint * level / 255)); };
            const QImage picture = scene.settled();
            // Both halves of a line have the colour of the nearer caster, also over the other one.
            for (const int x : {-39, -34, 33, 38})
                COMPARE_COLOR(at(picture, x, 0), QColor(mixed(base.red()), mixed(base.green()), mixed(base.blue())), 2);
            COMPARE_COLOR(at(picture, 82, 0), QColor(grey, mixed(0), mixed(0)), 2);
        };
        check(200, 0, {255, 128, 64});
        scene.run("ink.tint = 1");
        check(200, 1, {255, 128, 64});
        scene.run("ink.tint = 0.5; paint.baseColor = '#40ffff'");
        check(200, 0.5, {64, 255, 64});
        scene.run("ink.fill = lines; paint.baseColorMap = null");
        check(100, 0.5, {64, 255, 255});
    }

    void tintTakesTheColoursOfInstancesAndItems()
    {
        Scene scene(inked(
            "scene", "width: 8; color: 'white'; tint: 1",
            slab(-50, 0, 40, 40,
                 "materials: white; instancing: InstanceList { instances: [InstanceListEntry { color: 'lime' }] }")
                + "Node { Rectangle { x: 30; y: -20; width: 40; height: 40; color: 'blue' } }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(at(picture, -73, 0), Qt::green, 1);
        COMPARE_COLOR(at(picture, 72, 0), Qt::blue, 1);
    }

    void aWidthMapScalesTheLine_data() { addForms(); }
    void aWidthMapScalesTheLine()
    {
        QFETCH(const QString, way);
        QFETCH(const QString, form);
        Scene scene(inked(way, "width: 10",
                          boxAs(form, "ToonMaterial { id: toon; shadowColor: 'white' }")
                              + slab(75, 0, 30, 60, "materials: white"),
                          "Texture { id: map }"));
        scene.settled();
        for (const int red : {128, 255, 64, 200, 0}) {
            scene.run("map.source = '" + textureOf({red, 255 - red, 0}) + "'; toon.outlineWidthMap = map");
            const QImage picture = scene.settled();
            COMPARE_NEAR(Plane::darkness(picture.copy(50, 75, 30, 1)).sum(), 10 * red / 255.0, 0.35);
            COMPARE_NEAR(Plane::darkness(picture.copy(150, 75, 25, 1)).sum(), 10, 0.1);
        }
        scene.run("toon.outlineWidthMap = null");
        COMPARE_NEAR(Plane::darkness(scene.settled().copy(50, 75, 30, 1)).sum(), 10, 0.1);
    }

    void aStyleHasAWidthMapToo()
    {
        Scene scene(inked("scene", "width: 6", slab(0, 0, 100, 60, "materials: white"),
                          "ToonStyle { material: ToonMaterial { shadowColor: 'white'; outlineWidthMap: Texture { "
                          "tilingModeHorizontal: Texture.ClampToEdge; sourceItem: Rectangle {"
                          "width: 64; height: 64; color: 'white'; Rectangle { id: half; width: 32; height: 64; color: "
                          "'black' } } } } }"));
        QImage picture = scene.settled();
        QCOMPARE(Plane::darkness(picture.copy(0, 0, 92, 150)).sum(), 0);
        COMPARE_NEAR(Plane::darkness(picture.copy(120, 0, 1, 150)).sum(), 12, 0.1);
        scene.run("half.color = 'white'");
        COMPARE_NEAR(Plane::darkness(scene.settled().copy(80, 0, 1, 150)).sum(), 12, 0.1);
    }

    void glassTintsTheInkBehindIt_data()
    {
        addWays();
        QTest::newRow("in a layer") << "layer";
    }
    void glassTintsTheInkBehindIt()
    {
        QFETCH(const QString, way);
        const QString content =
            slab(0, 0, 100, 60, "materials: white") + slab(-50, 0, 40, 100, "z: -50; opacity: 0.8; materials: red");
        // A third pane, which is no caster, lies between the casters.
        Scene scene(inked(way, "width: 6",
                          content + slab(50, 0, 50, 100, "id: pane; z: 50; opacity: 0.4; materials: red"),
                          slab(0, 30, 20, 20, "z: 20; opacity: 0.5; materials: red")));
        for (const double opacity : {0.4, 0.8}) {
            scene.run(QString("pane.opacity = %1").arg(opacity));
            const QImage picture = scene.settled();
            keep(picture, "ink behind glass " + way);
            for (const int x : {48, 51}) {
                COMPARE_COLOR(at(picture, x, 0), QColor(qRound(255 * opacity), 0, 0), 1);
                // The glass behind a line does not tint it.
                COMPARE_COLOR(at(picture, -x, 0), Qt::black, 0);
            }
            // A layer lies over all that is outside it.
            COMPARE_COLOR(at(picture, 0, 31), QColor(way == "layer" ? 0 : 128, 0, 0), 1);
            // The pane has its own line, over the other caster too.
            const int left = qRound(255 * (1 - opacity));
            COMPARE_COLOR(at(picture, 23, 0), QColor(left, left, left), 3);
        }
        scene.run("pane.z = -20");
        const QImage picture = scene.frame();
        COMPARE_COLOR(at(picture, 51, 0), Qt::black, 0);
        COMPARE_COLOR(at(picture, 23, 0), Qt::white, 0);
    }

    void aWindowTintsTheInkOfItsOwnModel_data() { addWays(); }
    void aWindowTintsTheInkOfItsOwnModel()
    {
        QFETCH(const QString, way);
        // Each half of the box takes each material in turn. Its front is glass in one of the two.
        Scene scene(inked(way, "width: 6",
                          "Model { id: box; y: -45; scale: Qt.vector3d(3, 3, 3); geometry: BoxGeometry { form: "
                          "'halves' } materials: [window, white] }"
                              + slab(0, 0, 40, 40, "materials: white"),
                          "PrincipledMaterial { id: window; lighting: PrincipledMaterial.NoLighting; baseColor: 'red'; "
                          "opacity: 0.8 }"));
        const QColor first = at(scene.settled(), 20, 0);
        scene.run("box.materials = [white, window]");
        const QColor second = at(scene.settled(), 20, 0);
        QCOMPARE((QSet{first.name(), second.name()}), (QSet<QString>{"#cc0000", "#ffffff"}));
    }

    void theLaterOutlineIsOnTop_data() { addWays(); }
    void theLaterOutlineIsOnTop()
    {
        QFETCH(const QString, way);
        const QString whole = "Outline3D { color: 'blue' }" + slab(-70, 0, 20, 20, "z: 300; materials: white");
        const QString hero = inked(way, "width: 8; color: 'red'", slab(0, 0, 60, 60, "materials: white"), "%1");
        COMPARE_COLOR(at(Scene(hero.arg(whole)).settled(), 30, 0), Qt::blue, 0);
        const QImage picture = Scene(hero.arg("").replace("Node { Outline3D", whole + "Node { Outline3D")).settled();
        COMPARE_COLOR(at(picture, 30, 0), Qt::red, 0);
        COMPARE_COLOR(at(picture, -60, 0), Qt::blue, 0);
    }
};

QTEST_MAIN(TestInkControls)
#include "tst_inkcontrols.moc"
