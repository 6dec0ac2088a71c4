#include "materialscenes.h"

// ShadowCatcherMaterial, over the window's white.
class TestCatcher : public QObject
{
    Q_OBJECT

    // Out of sight above the view. From a light turned down by 45°, its shadow is 60 wide and centred.
    static QString caster()
    {
        return "Model { source: '#Cube'; y: 120; z: 120; scale: Qt.vector3d(0.6, 0.3, 0.3);"
               "materials: PrincipledMaterial {} }";
    }

    static QString sun(const QString &more = {})
    {
        return "DirectionalLight { eulerRotation.x: -45; castsShadow: true; " + more + " }";
    }

private slots:
    void onlyTheShadowShows_data()
    {
        QTest::addColumn<QString>("light");
        QTest::addColumn<QString>("environment");
        const QString lamp = "y: 500; z: 500; eulerRotation.x: -45; castsShadow: true }";
        QTest::newRow("directional") << sun() << QString();
        QTest::newRow("dim") << sun("brightness: 0.05") << QString();
        QTest::newRow("bright and blue") << sun("brightness: 9; color: 'blue'") << QString();
        QTest::newRow("white ambient") << sun("ambientColor: 'white'") << QString();
        QTest::newRow("one switched off") << sun() + "DirectionalLight { brightness: 0 }" << QString();
        QTest::newRow("one from behind") << sun() + "DirectionalLight { eulerRotation.y: 180 }" << QString();
        QTest::newRow("point") << "PointLight { " + lamp << QString();
        QTest::newRow("spot") << "SpotLight { " + lamp << QString();
        QTest::newRow("None") << sun() << "tonemapMode: SceneEnvironment.TonemapModeNone";
        QTest::newRow("Aces") << sun() << "tonemapMode: SceneEnvironment.TonemapModeAces";
    }

    void onlyTheShadowShows()
    {
        QFETCH(QString, light);
        QFETCH(QString, environment);
        Scene scene(litView(light + caster() + wall("ShadowCatcherMaterial { id: catcher }"), environment));
        const QImage image = scene.settled();
        COMPARE_COLOR(at(image, 0, 0), QColor(127, 127, 127), 1);
        for (int y = -70; y < 70; ++y) {
            for (int x = 65; x < 100; ++x)
                QCOMPARE(at(image, x, y), QColor(Qt::white));
        }
        scene.run("catcher.color = '#d02040'");
        COMPARE_COLOR(at(scene.frame(), 0, 0), "#d02040", 1);
        scene.run("wall.opacity = 0.5");
        COMPARE_COLOR(at(scene.frame(), 0, 0), "#e890a0", 1);

        scene.window()->setColor(Qt::black);
        QCOMPARE(at(scene.frame(), 80, 0), QColor(Qt::black));
    }

    void withNoLightNothingShows()
    {
        Scene scene(litView(caster() + wall("ShadowCatcherMaterial { fill: HatchFill { coverage: 1 } }")));
        QCOMPARE(at(scene.settled(), 0, 0), QColor(Qt::white));
    }

    void twoLightsCastHalfEach()
    {
        Scene scene(litView(sun("eulerRotation.y: 9") + sun("eulerRotation.y: -9; brightness: 3") + caster()
                            + wall("ShadowCatcherMaterial { color: 'black' }")));
        const QImage image = scene.settled();
        COMPARE_COLOR(at(image, -32, 0), QColor(128, 128, 128), 1);
        COMPARE_COLOR(at(image, 32, 0), QColor(128, 128, 128), 1);
        COMPARE_COLOR(at(image, 0, 0), Qt::black, 1);
    }

    void aFillIsWhereItIsOnAToonMaterial()
    {
        Scene scene(litView("HalftoneFill { id: dots; color: '#2040d0' }"
                            "ToonMaterial { id: toon; shadowColor: '#d02040'; shadowFill: dots }"
                            + sun() + caster() + wall("ShadowCatcherMaterial { color: '#d02040'; fill: dots }")));
        const QImage catcher = scene.settled();
        scene.run("wall.materials = [toon]");
        const QImage toon = scene.settled();
        int inked = 0;
        for (int y = -12; y < 12; ++y) {
            for (int x = -20; x < 20; ++x) {
                const QColor color = at(toon, x, y);
                if (color == QColor("#2040d0") || color == QColor("#d02040"))
                    COMPARE_COLOR(at(catcher, x, y), color, 2);
                inked += color == QColor("#2040d0");
            }
        }
        QVERIFY(inked > 300);
        QCOMPARE(at(catcher, 80, 0), QColor(Qt::white));
    }
};

QTEST_MAIN(TestCatcher)
#include "tst_catcher.moc"
