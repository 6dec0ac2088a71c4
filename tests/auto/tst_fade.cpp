// A layer, or a card in it, fades as one picture.
#include "drawcounter.h"
#include "reference.h"
#include "scene.h"

#include <QPainter>

namespace {

constexpr QLatin1StringView sky("backgroundMode: SceneEnvironment.Color; clearColor: '#f0e0b0'");

QString stripes()
{
    return slab(-40, 0, 12, 200) + slab(30, 0, 20, 200, "materials: red")
        + slab(0, 20, 300, 8, "z: 1; materials: white");
}

// Its label is made of rectangles, since Qt draws glyphs differently into a texture.
QString card(const QString &id, int x, int width)
{
    return QString("Rectangle { id: %1; x: %2; y: -30; width: %3; height: 60; color: '#66ffffff';"
                   "Rectangle { x: 8; y: 8; width: 30; height: 14; color: 'navy';"
                   "Rectangle { x: 4; y: 4; width: 30; height: 6; color: 'yellow'; opacity: 0.7 } } }")
        .arg(id)
        .arg(x)
        .arg(width);
}

QImage mixed(const QImage &under, const QImage &over, double share)
{
    QImage result = under;
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < 4 * result.width(); ++x)
            result.scanLine(y)[x] = uchar(qRound((1 - share) * under.scanLine(y)[x] + share * over.scanLine(y)[x]));
    }
    return result;
}

} // namespace

class TestFade : public QObject
{
    Q_OBJECT

private slots:
    void aCardIsAMixOfAllAndNothing_data()
    {
        QTest::addColumn<QString>("faded");
        QTest::addColumn<QString>("more");
        const QString models =
            slab(20, 10, 30, 30, "z: 2; materials: red") + slab(30, 0, 30, 30, "z: 4; materials: black");
        QTest::newRow("the layer") << "glass"
                                   << "";
        QTest::newRow("the layer, with models") << "glass" << models;
        QTest::newRow("a node above the layer") << "above" << models;
        QTest::newRow("a node in the layer") << "holder"
                                             << "";
        QTest::newRow("an item around the card") << "wrapper"
                                                 << "";
        QTest::newRow("the card") << "pane"
                                  << "";
    }
    void aCardIsAMixOfAllAndNothing()
    {
        QFETCH(const QString, faded);
        QFETCH(const QString, more);
        Scene scene(
            flatView(stripes()
                         + "Node { id: above; ShadowLayer { id: glass; z: 20; solidAlpha: 0.4; BackdropBlur3D {}"
                           "CssShadow3D { css: '0 8px 16px #0008, inset 0 3px white' }"
                           "DropShadow3D { color: '#a0002080'; horizontalOffset: 12 }"
                           "Node { id: holder; Item { id: wrapper; width: 1; height: 1;"
                         + card("pane", -50, 100) + "} }" + more + "} }",
                     sky),
            {200, 160});
        const QImage whole = scene.settled();
        scene.run("glass.visible = false");
        const QImage bare = scene.settled();
        scene.run("glass.visible = true");
        scene.settled();
        QVERIFY(difference(whole, bare) > 150);
        for (const double opacity : {0.5, 0.02, 0.0, 0.9, 1.0}) {
            scene.run(QString("%1.opacity = %2").arg(faded).arg(opacity));
            const QImage drawn = scene.frame();
            keep(drawn, QString("fade-%1-%2").arg(faded).arg(opacity));
            QVERIFY2(difference(drawn, mixed(bare, whole, opacity)) <= 3,
                     qPrintable(QString("%1 at %2").arg(difference(drawn, mixed(bare, whole, opacity))).arg(opacity)));
            if (opacity == 0.5)
                QVERIFY(comesToRest(scene.window()));
        }
        QVERIFY(scene.run("!pane.layer.enabled && !pane.layer.effect && !wrapper.layer.enabled").toBool());
    }

    void oneOfTwoCardsFadesAlone_data()
    {
        const QString glass = "solidAlpha: 0.4; BackdropBlur3D {} CssShadow3D { css: '0 6px 6px #0008' }";
        const QString drop = "DropShadow3D { color: '#c0002080'; verticalOffset: 8; blur: 8 }";
        QTest::addColumn<QString>("faded");
        QTest::addColumn<QString>("shadows");
        QTest::addColumn<QString>("color");
        QTest::newRow("by its own opacity") << "one" << glass << "#66ffffff";
        QTest::newRow("by its node's") << "holder" << glass << "#66ffffff";
        QTest::newRow("over a drop shadow") << "one" << drop << "white";
        QTest::newRow("translucent, over a drop shadow") << "one" << drop << "#66ffffff";
        QTest::newRow("frosted, over a drop shadow") << "one"
                                                     << "solidAlpha: 0.4; BackdropBlur3D {}" + drop << "#66ffffff";
        QTest::newRow("over a filter") << "one"
                                       << "CssShadow3D { css: 'filter: drop-shadow(0 8px 4px red)' }"
                                       << "white";
        QTest::newRow("over a long shadow") << "one"
                                            << "LongShadow3D { color: 'black'; angle: 90; length: 30 }"
                                            << "white";
        QTest::newRow("over a cast shadow") << "one"
                                            << "CastShadow3D { color: 'black' }"
                                            << "white";
    }
    void oneOfTwoCardsFadesAlone()
    {
        QFETCH(const QString, faded);
        QFETCH(const QString, shadows);
        QFETCH(const QString, color);
        Scene scene(flatView(stripes() + "DirectionalLight { eulerRotation.x: -20 } ShadowLayer { z: 20;" + shadows
                                 + "Node { id: holder;" + card("one", -80, 64) + "} Node {" + card("other", 16, 64)
                                 + "} }",
                             sky));
        scene.run(QString("one.color = '%1'").arg(color));
        const QImage whole = scene.settled();
        scene.run("one.visible = false");
        // A cast shadow's view is fitted to what is visible, so the other card is taken from the first picture.
        QImage without = scene.settled();
        const QRect right = whole.rect().translated(whole.width() / 2, 0);
        QPainter(&without).drawImage(right.topLeft(), whole, right);
        scene.run("one.visible = true");
        scene.settled();
        for (const double opacity : {0.5, 0.02, 1.0}) {
            scene.run(QString("%1.opacity = %2").arg(faded).arg(opacity));
            const QImage drawn = scene.frame();
            keep(drawn, QString("two-%1-%2").arg(faded).arg(opacity));
            QVERIFY2(
                difference(drawn, mixed(without, whole, opacity)) <= 4,
                qPrintable(QString("%1 at %2").arg(difference(drawn, mixed(without, whole, opacity))).arg(opacity)));
        }
    }

    void aFadedCardShowsItsNeighboursShadow()
    {
        Scene scene(flatView("ShadowLayer { DropShadow3D { color: 'black'; blur: 0; horizontalOffset: -30 }"
                             "Rectangle { x: -60; y: -30; width: 56; height: 60; color: 'red'; opacity: 0.02 }"
                             "Rectangle { y: -30; width: 60; height: 60; color: 'blue' } }"));
        COMPARE_COLOR(scene.settled().pixelColor(85, 75), QColor(5, 0, 0), 6);
    }

    void aFadedLabelLeavesTheFrostUnderIt()
    {
        const auto picture = [](const QString &label) {
            return Scene(flatView(stripes() + "ShadowLayer { z: 20; BackdropBlur3D {} Node {" + card("pane", -50, 100)
                                      + "Rectangle { x: -45; y: 5; width: 90; height: 20;" + label + "} } }",
                                  sky))
                .settled();
        };
        QVERIFY(difference(picture("color: 'blue'; opacity: 0.2"), picture("color: '#330000ff'")) <= 1);
    }

    void aNodeAtZeroHidesItsItems()
    {
        Scene scene(flatView("ShadowLayer { DropShadow3D {} Node { id: fader;" + card("pane", -50, 100) + "}"
                                 + slab(70, 60, 10, 10, "id: other; materials: black") + "}",
                             sky));
        scene.run("pane.visible = false");
        const QImage without = scene.settled();
        scene.run("pane.visible = true; fader.opacity = 0");
        QCOMPARE(difference(scene.frame(), without), 0);
        scene.run("other.visible = false");
        const QImage nothing = scene.frame();
        scene.run("pane.visible = false");
        QCOMPARE(difference(scene.settled(), nothing), 0);
    }

    void aCardThatLeavesItsLayerIsLeftAsItWas()
    {
        Scene scene("Item { id: page;"
                    + flatView("anchors.fill: parent; ShadowLayer { Item { Rectangle { id: pane; width: 40; height: "
                               "40; color: 'black'; opacity: 0.5 } } }")
                    + "}");
        scene.settled();
        scene.run("pane.parent = page");
        COMPARE_COLOR(scene.frame().pixelColor(20, 20), QColor(127, 127, 127), 1);
        QCOMPARE(scene.run("pane.layer.enabled"), false);
    }

    void aFadedShadowKeepsItsBlendMode()
    {
        Scene scene(flatView("ShadowLayer { opacity: 0.5; DropShadow3D { color: 'cyan'; blur: 0; horizontalOffset: 60;"
                             "blendMode: DropShadow3D.Multiply }"
                                 + slab(0, 0, 40, 40) + "}",
                             "backgroundMode: SceneEnvironment.Color; clearColor: 'yellow'"));
        const QImage drawn = scene.settled();
        COMPARE_COLOR(drawn.pixelColor(160, 75), QColor(128, 255, 0), 2);
        COMPARE_COLOR(drawn.pixelColor(100, 75), QColor(128, 128, 0), 2);
    }

    void othersSeeALayerFaded_data()
    {
        QTest::addColumn<QString>("other");
        // The faded layer is white, at a quarter, over white.
        QTest::newRow("a clipped shadow")
            << "ShadowLayer { z: 50; contentVisible: false; DropShadow3D { color: 'black'; clipToScene: true }"
                + slab(0, 0, 60, 60) + "}";
        QTest::newRow("a cast shadow")
            << "DirectionalLight {} ShadowLayer { z: 50; contentVisible: false; CastShadow3D { color: 'black' }"
                + slab(0, 0, 60, 60) + "}";
        QTest::newRow("a mask")
            << "ShadowMask { id: mask; source: faded } ShadowLayer { z: 50; Model { source: '#Rectangle'; scale: "
               "Qt.vector3d(2, 1.5, 1); materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; "
               "diffuseColor: 'black'; opacityMap: Texture { sourceItem: mask } } } }";
    }
    void othersSeeALayerFaded()
    {
        QFETCH(const QString, other);
        Scene scene(flatView("ShadowLayer { id: faded;" + slab(0, 0, 100, 100, "materials: white") + "}" + other));
        COMPARE_COLOR(scene.settled().pixelColor(100, 75), Qt::black, 2);
        scene.run("faded.opacity = 0.25");
        COMPARE_COLOR(scene.frame().pixelColor(100, 75), QColor(191, 191, 191), 2);
    }

    void glassAboveBlursTheFadedLayer()
    {
        Scene scene(flatView("ShadowLayer { opacity: 0.25;" + slab(0, 0, 180, 140)
                             + "} ShadowLayer { z: 50; contentVisible: false;"
                               "BackdropBlur3D { blur: 4 }"
                             + slab(0, 0, 60, 60) + "}"));
        COMPARE_COLOR(scene.settled().pixelColor(100, 75), QColor(191, 191, 191), 2);
    }

    void aLayerThatReturnsUnfadedShows_data()
    {
        QTest::addColumn<bool>("releases");
        QTest::newRow("switched on") << false;
        QTest::newRow("in a new scene graph") << true;
    }
    void aLayerThatReturnsUnfadedShows()
    {
        QFETCH(const bool, releases);
        Scene scene(flatView("ShadowLayer { id: card; opacity: 0.5;" + slab(0, 0, 20, 20, "materials: black") + "}"));
        COMPARE_COLOR(scene.settled().pixel(100, 75), QColor(127, 127, 127), 2);
        if (releases) {
            renewSceneGraph(scene.window());
        } else {
            scene.run("card.active = false");
            scene.settled();
        }
        scene.run("card.opacity = 1; card.active = true");
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::black, 0);
    }
};

QTEST_MAIN(TestFade)
#include "tst_fade.moc"
