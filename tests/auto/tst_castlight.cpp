// What a CastShadow3D in the scene does to each light of a pixel, with a colour and without, on each kind of receiver.
#include "materialscenes.h"
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QLoggingCategory>
#include <QTemporaryDir>

namespace {

// A sun that meets the wall at 45°, and one that does from the other side. The card's shadow from the first lies around
// (50, 0), and from the second around (-50, 0). The wall at (0, 50) is lit by both.
const QString sun = "DirectionalLight { id: sun; eulerRotation.y: -45; %1 }";
const QString otherSun = "DirectionalLight { eulerRotation.y: 45; %1 }";
const QString matte = "DefaultMaterial { diffuseColor: 'white'; %1 }";
constexpr double slant = M_SQRT1_2;

QString shadow(const QString &members = {})
{
    return "CastShadow3D { softness: 0; " + members + " }";
}

QString stage(const QString &lights, const QString &material = matte.arg(""), const QString &environment = {})
{
    return litView(lights + wall(material)
                       + slab(0, 0, 40, 40, "z: 50; receivesShadows: false; materials: DefaultMaterial {}"),
                   environment);
}

QColor colorOf(double red, double green, double blue)
{
    const auto level = [](double light) { return float(std::min(encoded(light), 1.0)); };
    return QColor::fromRgbF(level(red), level(green), level(blue));
}

QColor greyOf(double light)
{
    return colorOf(light, light, light);
}

QColor mixed(const QColor &under, const QColor &over, double alpha)
{
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * alpha); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

} // namespace

class TestCastLight : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qmlRegisterType<BoxGeometry>("Testing", 1, 0, "BoxGeometry"); }

    void theUmbra_data()
    {
        QTest::addColumn<QString>("qml");
        QTest::addColumn<QColor>("expected");
        const auto add = [](const char *name, const QString &qml, const QColor &expected) {
            QTest::newRow(name) << qml << expected;
        };
        const QString ambient = "ambientColor: '#808080';";
        const double grey = decoded(128 / 255.0);
        const QString glowing = matte.arg("emissiveFactor: Qt.vector3d(0, 0.5, 0)");
        const QString half = "color: '#80ff0000'";

        add("nothing is left of one light", stage(sun.arg(shadow())), Qt::black);
        add("ambient light stays", stage(sun.arg(ambient + shadow())), greyOf(grey));
        add("under a very bright sun too", stage(sun.arg("brightness: 50;" + ambient + shadow())), greyOf(grey));
        add("emission stays", stage(sun.arg(shadow()), glowing), colorOf(0, 0.5, 0));
        add("another light stays",
            stage(sun.arg("color: 'red';" + shadow()) + otherSun.arg("color: 'blue';" + shadow())),
            colorOf(0, 0, slant));
        add("opacity weakens it", stage(sun.arg(shadow("opacity: 0.75"))), greyOf(slant / 4));
        add("two shadows of one light", stage(sun.arg(shadow("opacity: 0.5").repeated(2))), greyOf(slant / 4));

        add("a colour", stage(sun.arg(shadow(half))), mixed(greyOf(slant), Qt::red, 128 / 255.0));
        add("the default colour, when it is set", stage(sun.arg(shadow("color: '#40000000'"))),
            mixed(greyOf(slant), Qt::black, 64 / 255.0));
        add("a colour covers the ambient light", stage(sun.arg(ambient + shadow("color: '#305070'"))), "#305070");
        add("a colour under a very bright sun", stage(sun.arg("brightness: 50;" + shadow(half))),
            mixed(Qt::white, Qt::red, 128 / 255.0));
        add("a colour under a tone curve",
            stage(sun.arg(shadow("color: '#305070'")), matte.arg(""), "tonemapMode: SceneEnvironment.TonemapModeAces"),
            "#305070");
        add("a colour leaves emission", stage(sun.arg(shadow("color: 'black'")), glowing), colorOf(0, 0.5, 0));
        // The sun has a quarter of the direct light, and so of the ambient light and of the colour.
        add("a colour leaves another light",
            stage(sun.arg("brightness: 0.2;" + ambient + shadow("color: 'red'")) + otherSun.arg("brightness: 0.6")),
            colorOf(0.6 * slant + 0.75 * grey + 0.25, 0.6 * slant + 0.75 * grey, 0.6 * slant + 0.75 * grey));
        add("two colours of one light", stage(sun.arg(shadow("color: 'blue'") + shadow(half))),
            mixed(Qt::blue, Qt::red, 128 / 255.0));
        add("a light that is off paints nothing",
            stage(sun.arg("brightness: 0;" + shadow("color: 'red'")) + otherSun.arg("color: 'black';" + ambient)),
            greyOf(grey));
        add("a far lamp in daylight paints nothing",
            stage("PointLight { x: -5000; z: 5000; quadraticFade: 1;" + shadow("color: 'black'") + "}"
                  + otherSun.arg("")),
            greyOf(slant));
        add("a fill", stage(sun.arg(shadow("fill: HatchFill { coverage: 1; color: 'lime' }"))), Qt::green);
        add("Multiply", stage(sun.arg(shadow("color: '#ff00ff'; blendMode: CastShadow3D.Multiply"))),
            colorOf(slant, 0, slant));

        const QString overpaint = shadow("overpaint: true;" + half);
        add("overpaint covers emission", stage(sun.arg("brightness: 0;" + overpaint), glowing),
            mixed(colorOf(0, 0.5, 0), Qt::red, 128 / 255.0));
        add("overpaint covers a ToonMaterial", stage(sun.arg(overpaint), "ToonMaterial { baseColor: 'blue' }"),
            mixed(Qt::blue, Qt::red, 128 / 255.0));
        add("overpaint with a fill covers a ToonMaterial",
            stage(sun.arg(shadow("overpaint: true; fill: HatchFill { coverage: 1; color: 'lime' }")),
                  "ToonMaterial {}"),
            Qt::green);

        // The window behind the translucent receivers is white.
        const QString unlit = "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'yellow'; %1 }";
        const QColor dimmed = mixed(Qt::yellow, Qt::black, 64 / 255.0);
        add("an unlit material", stage(sun.arg(shadow()), unlit.arg("")), dimmed);
        add("an unlit, translucent one", stage(sun.arg(shadow()), unlit.arg("opacity: 0.6")),
            mixed(Qt::white, dimmed, 0.6));
        add("two unlit floors in one plane",
            stage(sun.arg(shadow()) + slab(50, 0, 30, 30, "materials: " + unlit.arg("")), unlit.arg("")), dimmed);
        add("a lit, translucent one", stage(sun.arg(shadow()), matte.arg("opacity: 0.6")),
            mixed(Qt::white, Qt::black, 0.6));
        add("a translucent ToonMaterial",
            stage(sun.arg(shadow()), "ToonMaterial { shadowColor: 'navy'; opacity: 0.6 }"),
            mixed(Qt::white, QColor("navy"), 0.6));
        add("a catcher", stage(sun.arg(shadow(half)), "ShadowCatcherMaterial { color: '#800000ff' }"),
            mixed(Qt::white, Qt::blue, 128 / 255.0));
        add("a CustomMaterial",
            stage(sun.arg(shadow()),
                  "CustomMaterial { shadingMode: CustomMaterial.Unshaded; fragmentShader: 'data/white.frag' }"),
            mixed(Qt::white, Qt::black, 64 / 255.0));
        add("a ToonMaterial keeps a sun of the same direction",
            stage(sun.arg("color: 'red';" + shadow()) + QString(sun).remove("id: sun;").arg("color: 'blue'"),
                  "ToonMaterial { shadowColor: 'black' }"),
            Qt::blue);
        add("through glass",
            stage(sun.arg("scope: wall;" + ambient + shadow())
                      + slab(50, 0, 30, 30,
                             "z: 200; castsShadows: false; receivesShadows: false; materials: "
                             "PrincipledMaterial { transmissionFactor: 1; indexOfRefraction: 1.02 }"),
                  matte.arg(""), "tonemapMode: SceneEnvironment.TonemapModeNone"),
            QColor::fromRgbF(float(grey), float(grey), float(grey)));
    }
    void theUmbra()
    {
        QFETCH(QString, qml);
        QFETCH(QColor, expected);
        Scene scene(qml);
        const QImage picture = scene.settled();
        keep(picture, QString("castlight-") + QTest::currentDataTag());
        COMPARE_COLOR(at(picture, 50, 0), expected, 2);
    }

    void aColourMayComeAndGo()
    {
        Scene scene(stage(sun.arg(shadow("id: shadow"))
                          + "StateGroup { id: group; states: State { name: 'red'; PropertyChanges { target: shadow; "
                            "color: 'red' } } }"));
        COMPARE_COLOR(at(scene.settled(), 50, 0), Qt::black, 0);
        QCOMPARE(scene.run("String(shadow.color)"), "#40000000");
        scene.run("group.state = 'red'");
        COMPARE_COLOR(at(scene.frame(), 50, 0), Qt::red, 1);
        scene.run("group.state = ''");
        COMPARE_COLOR(at(scene.frame(), 50, 0), Qt::black, 0);
        scene.run("shadow.color = '#40000000'");
        COMPARE_COLOR(at(scene.frame(), 50, 0), mixed(greyOf(slant), Qt::black, 64 / 255.0), 2);
    }

    // The camera sees only a mirror, in which the wall is behind it.
    void aReflectionProbeSeesIt_data()
    {
        QTest::addColumn<QString>("light");
        const QString ambient = "ambientColor: '#404040';";
        QTest::newRow("a sun") << sun.arg(ambient + shadow("id: shadow"));
        QTest::newRow("a soft shadow of a lamp")
            << "PointLight { id: sun; x: -150; z: 200; quadraticFade: 0;" + ambient + "CastShadow3D { id: shadow } }";
    }
    void aReflectionProbeSeesIt()
    {
        QFETCH(QString, light);
        Scene scene(litView(light + R"(
            Binding { target: eye; property: 'eulerRotation.y'; value: 180 }
            ReflectionProbe { position: Qt.vector3d(50, 0, 20); boxSize: Qt.vector3d(4000, 4000, 4000)
                              quality: ReflectionProbe.VeryLow; timeSlicing: ReflectionProbe.None }
            Model { source: '#Rectangle'; z: 500; eulerRotation.y: 180; receivesReflections: true; castsShadows: false
                    castsReflections: false; materials: PrincipledMaterial { metalness: 1 } })"
                            + wall(matte.arg("")) + slab(0, 0, 40, 40, "z: 50; materials: DefaultMaterial {}")));
        const int shaded = at(scene.settled(), 0, 0).red();
        scene.run("shadow.visible = false");
        const int lit = at(scene.settled(), 0, 0).red();
        scene.run("sun.color = 'black'");
        const int dark = at(scene.settled(), 0, 0).red();
        QVERIFY(lit > dark + 50);
        COMPARE_NEAR(shaded, dark, 2);
    }

    void aSkinnedMeshIsShadedAsAPlainOne_data()
    {
        QTest::addColumn<QString>("light");
        QTest::addColumn<QString>("material");
        const QString lamp = "PointLight { x: -900; z: 1000; quadraticFade: 0; %1 }";
        QTest::newRow("sun") << sun.arg(shadow()) << matte.arg("");
        QTest::newRow("soft") << sun.arg("CastShadow3D {}") << matte.arg("");
        QTest::newRow("lamp") << lamp.arg(shadow()) << matte.arg("");
        QTest::newRow("fill") << sun.arg(shadow("fill: GradientFill {}")) << matte.arg("");
        QTest::newRow("toon") << sun.arg(shadow()) << "ToonMaterial {}";
        QTest::newRow("painted") << sun.arg(shadow()) << "CustomMaterial {}";
    }
    // Far from the origin, weights that add up to less than 1 give Qt's shaders a position that is far off.
    void aSkinnedMeshIsShadedAsAPlainOne()
    {
        QFETCH(const QString, light);
        QFETCH(const QString, material);
        const auto pictureOf = [&](const QString &box) {
            return Scene("import Testing;"
                         + litView(light + "Node { z: -300; Model { materials: " + material + "\n" + box + " }"
                                   + slab(-20, 15, 8, 90, "z: 32; materials: DefaultMaterial {}") + "}"))
                .settled();
        };
        const QImage plain = pictureOf("geometry: BoxGeometry { form: 'plain' }");
        const QImage skinned = pictureOf("geometry: BoxGeometry { form: 'skin' } skin: Skin { joints: [bone, bone] } "
                                         "Node { id: bone; x: 50; y: -20 }");
        QVERIFY(difference(at(plain, -3, 15), at(plain, 12, 15)) > 20);
        for (const int x : {-11, -3, 12})
            COMPARE_COLOR(at(skinned, x, 15), at(plain, x, 15), 2);
    }

    // No slope of these ripples is as steep as the sun's rays, so they shade nothing.
    void ripplesHaveNoAcne()
    {
        const auto vertex = [](int i, int j) {
            const auto phase = float(i * 0.9 + j * 0.3);
            return Vertex{{float(i) * 1.5F, float(j) * 1.5F, 1.5F * std::sin(phase)},
                          QVector3D(-0.9F * std::cos(phase), -0.3F * std::cos(phase), 1).normalized(),
                          {}};
        };
        QList<Vertex> triangles;
        for (int i = -40; i < 40; ++i) {
            for (int j = -40; j < 40; ++j)
                triangles += {vertex(i, j),     vertex(i + 1, j),     vertex(i, j + 1),
                              vertex(i + 1, j), vertex(i + 1, j + 1), vertex(i, j + 1)};
        }
        const QTemporaryDir folder;
        writeMesh(folder.filePath("ripples.mesh"), triangles);
        const QString ripples = "Model { source: 'file:%1'; materials: DefaultMaterial {} }";
        Scene scene(litView(sun.arg(shadow("id: shadow")) + ripples.arg(folder.filePath("ripples.mesh"))));
        const QImage shaded = scene.settled();
        scene.run("shadow.visible = false");
        COMPARE_NEAR(difference(shaded, scene.settled()), 0, 2);
    }

    void theLogSaysWhyAShadowIsPainted()
    {
        QLoggingCategory::setFilterRules("shadows3d.paint=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        QTest::ignoreMessage(QtDebugMsg, QRegularExpression("painted over .*mine.* since it is a CustomMaterial"));
        Scene(stage(sun.arg(shadow()), "CustomMaterial { objectName: 'mine' }")).settled();
    }
};

QTEST_MAIN(TestCastLight)
#include "tst_castlight.moc"
