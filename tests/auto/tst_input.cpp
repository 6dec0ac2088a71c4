#include "hand.h"
#include "reference.h"

namespace {

// The view is not at the window's origin, and the cards are far from its centre, tilted, under a perspective camera.
QString sceneWith(const QString &content, const QString &items = {})
{
    return QString(R"(import QtQuick.Controls.Basic; import QtQuick3D.Helpers
        Item { id: page; property string log
            function at(node, x, y) { const p = view.mapFrom3DScene(node.mapPositionToScene(Qt.vector3d(x, -y, 0))); return view.mapToItem(null, p.x, p.y) }
            ShadowView { id: view; x: 20; y: 10; width: 400; height: 300; camera: eye
                Node { id: orbit; PerspectiveCamera { id: eye; z: 300 } }
                DefaultMaterial { id: paint; lighting: DefaultMaterial.NoLighting; diffuseColor: 'red' }
                %1 }
            %2 })")
        .arg(content, items);
}

QString pad(const QString &id, const QString &more = {})
{
    return QString(
               R"(Rectangle { width: 80; height: 60; color: 'gray'; MouseArea { id: %1; anchors.fill: parent; hoverEnabled: true
        onClicked: page.log += '%1 '; onWheel: page.log += '%1-wheel '; %2 } })")
        .arg(id, more);
}

const QSize windowSize(440, 320);

} // namespace

class TestInput : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!Hand::isAvailable())
            QSKIP("These tests need an X server and xdotool");
    }

    void whatIsOnGlassTakesInput()
    {
        Scene scene(sceneWith("ShadowLayer { id: card; x: 40; eulerRotation.y: 30; BackdropBlur3D {} "
                              + pad("glass", "BoxShadow { spread: 30 }") + "}"),
                    windowSize);
        Hand hand(scene);
        QCOMPARE(hand.click("at(card, 70, 50)"), "glass");
        QCOMPARE(hand.click("at(card, 95, 50)"), "");
    }

    void itemsThatCastInTheSceneTakeInput()
    {
        Scene scene(sceneWith("DirectionalLight { eulerRotation.y: 20; CastShadow3D {} } Model { source: '#Rectangle'; "
                              "z: -20; scale: Qt.vector3d(4, 4, 1); materials: paint }"
                              "Node { id: front; DropShadow3D { horizontalOffset: -60 } ContactShadow3D { y: -60 }"
                              + pad("near") + "} Node { id: back; x: -80; z: -10;" + pad("far") + "}")
                        .replace("ShadowView", "View3D"),
                    windowSize);
        Hand hand(scene);
        QCOMPARE(hand.click("at(front, 40, 30)"), "near");
        QCOMPARE(hand.click("at(back, 50, 30)"), "far");
        QCOMPARE(hand.click("at(front, 40, 80)"), "");
    }

    void controlsWork()
    {
        Scene scene(
            sceneWith(
                R"(ShadowLayer { id: card; x: 60; y: 130; eulerRotation: Qt.vector3d(-15, -30, 10); DropShadow3D {}
            Button { id: button; width: 100; height: 30; hoverEnabled: true; onClicked: page.log += 'button ' }
            Slider { id: slider; y: 40; width: 100; height: 30; padding: 0; handle: Item {} }
            TextField { id: field; y: 80; width: 100; height: 30 } })"),
            windowSize);
        Hand hand(scene);
        hand.moveTo("at(card, 50, 15)");
        QVERIFY(scene.run("button.hovered").toBool());
        QCOMPARE(hand.click("at(card, 95, 5)"), "button");
        QCOMPARE(hand.click("at(card, 5, 25)"), "button");
        QCOMPARE(hand.click("at(card, -5, 25)"), "");
        QVERIFY(!scene.run("button.hovered").toBool());

        hand.moveTo("at(card, 20, 55)");
        hand.send("mousedown 1");
        hand.moveTo("at(card, 50, 55)");
        // Far outside the layer's own view.
        hand.moveTo("at(card, 70, 230)");
        COMPARE_NEAR(scene.run("slider.value").toDouble(), 0.7, 0.02);
        hand.send("mouseup 1");
        QVERIFY(!scene.run("slider.pressed").toBool());

        hand.click("at(card, 50, 95)");
        QVERIFY(scene.run("field.activeFocus").toBool());
        hand.send("type abc");
        QCOMPARE(scene.run("field.text").toString(), "abc");
    }

    void pointerHandlersWork()
    {
        Scene scene(sceneWith(R"(ShadowLayer { id: card; x: -180; y: -40; eulerRotation.y: 30
            Rectangle { id: knob; width: 60; height: 60; TapHandler { onTapped: page.log += 'tap ' } DragHandler {} HoverHandler { id: hover }
                WheelHandler { onWheel: page.log += 'wheel ' } } })"),
                    windowSize);
        Hand hand(scene);
        QCOMPARE(hand.click("at(card, 30, 30)"), "tap");
        QVERIFY(scene.run("hover.hovered").toBool());
        QCOMPARE(hand.click("at(card, 31, 30)", 4), "wheel");
        hand.send("mousedown 1");
        for (const char *point : {"at(card, 50, 20)", "at(card, 80, 0)", "at(card, 131, -50)"})
            hand.moveTo(point);
        hand.send("mouseup 1");
        COMPARE_NEAR(scene.run("knob.x").toDouble(), 100, 3);
        COMPARE_NEAR(scene.run("knob.y").toDouble(), -80, 3);
    }

    void touchWorks()
    {
        Scene scene(sceneWith("ShadowLayer { id: left; x: -180; y: 100; eulerRotation.y: 30; Button { id: button; "
                              "width: 80; height: 60; onClicked: page.log += 'button ' } }"
                              "ShadowLayer { id: right; x: 100; y: -40;"
                              + pad("area") + "}"),
                    windowSize);
        Hand hand(scene);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint first = scene.run("at(left, 40, 30)").toPointF().toPoint();
        const QPoint second = scene.run("at(right, 40, 30)").toPointF().toPoint();
        QTest::touchEvent(scene.window(), screen.get()).press(0, first);
        QVERIFY(scene.run("button.pressed").toBool());
        QTest::touchEvent(scene.window(), screen.get()).stationary(0).press(1, second);
        QVERIFY(scene.run("button.pressed && area.pressed").toBool());
        // Newer Qts send hover with a frame, at most once in 100 ms.
        QTest::qWait(120);
        scene.run("view.update()");
        scene.settled();
        QTest::touchEvent(scene.window(), screen.get()).release(0, first).stationary(1);
        hand.moveTo("Qt.point(300, 280)");
        QTest::touchEvent(scene.window(), screen.get()).release(1, second);
        QCOMPARE(hand.log(), "button area");
    }

    void onlyTheTopmostContentGetsAnEvent()
    {
        Scene scene(sceneWith("Node { id: base; x: -40; y: 30;" + pad("back")
                              + "}"
                                "ShadowLayer { id: lower; y: 30;"
                              + pad("low")
                              + "}"
                                "ShadowLayer { id: upper; x: 60; y: 30; DropShadow3D { horizontalOffset: -100 }"
                              + pad("high") + "Rectangle { x: -90; y: 45; width: 70; height: 15 } }"),
                    windowSize);
        Hand hand(scene);
        const auto hovered = [&] {
            return scene.run("[back, low, high].map(area => +area.containsMouse).join('')").toString();
        };
        QCOMPARE(hand.click("at(lower, 70, 20)"), "high");
        QCOMPARE(hovered(), "001");
        QCOMPARE(hand.click("at(lower, 70, 21)", 4), "high-wheel");
        QCOMPARE(hand.click("at(lower, -20, 20)"), "back");
        QCOMPARE(hovered(), "100");
        QCOMPARE(hand.click("at(lower, 20, 20)"), "low");
        QCOMPARE(hovered(), "010");
        QCOMPARE(hand.click("at(lower, 20, 52)"), "");
        QCOMPARE(hovered(), "000");
        QCOMPARE(hand.click("at(lower, -20, 52)"), "");

        scene.run("upper.visible = false");
        QCOMPARE(hand.click("at(lower, 70, 20)"), "low");
        scene.run("upper.visible = true; upper.order = -1");
        QCOMPARE(hand.click("at(lower, 72, 30)"), "low");
        scene.run("lower.active = false");
        QCOMPARE(hand.click("at(lower, 70, 20)"), "high");
    }

    void emptyPartsAndShadowsLetTheCameraOrbit()
    {
        Scene scene(sceneWith("ShadowLayer { id: card; DropShadow3D { horizontalOffset: -100 }"
                              + pad("area", "preventStealing: true")
                              + "}"
                                "OrbitCameraController { z: -1; anchors.fill: parent; origin: orbit; camera: eye }"),
                    windowSize);
        Hand hand(scene);
        QCOMPARE(hand.click("at(card, 40, 30)"), "area");
        hand.moveTo("at(card, -60, 30)");
        hand.send("mousedown 1");
        for (int i = 0; i < 5; ++i)
            hand.send("mousemove_relative -- -15 0");
        hand.send("mouseup 1");
        QVERIFY(qAbs(scene.run("orbit.eulerRotation.y").toDouble()) > 0.1);
    }

    void aTextureOnAModelTakesInput_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::newRow("in a plain Node") << "Node";
        QTest::newRow("in a layer") << "ShadowLayer";
    }
    void aTextureOnAModelTakesInput()
    {
        QFETCH(const QString, holder);
        Scene scene(
            sceneWith(holder
                      + " { id: card; x: 120; y: 70; DropShadow3D {} Model { source: '#Rectangle'; pickable: true;"
                        "materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; diffuseMap: Texture { "
                        "sourceItem: "
                        "Item { width: 160; height: 120;"
                      + pad("area") + "} } } } }"),
            windowSize);
        Hand hand(scene);
        QCOMPARE(hand.click("at(card, -5, -5)"), "area");
        QCOMPARE(hand.click("at(card, 5, 5)"), "");
    }

    void pickingGoesThroughAllLayers()
    {
        const auto box = [](const char *id, int z) {
            return QString("Model { id: %1; objectName: '%1'; source: '#Cube'; x: 120; y: 60; z: %2; scale: "
                           "Qt.vector3d(0.6, 0.6, 0.1); pickable: true; materials: paint }")
                .arg(id)
                .arg(z);
        };
        const QString models = box("back", 20) + "%1 { DropShadow3D { visible: false }" + box("low", 0) + "} %1 {"
            + box("high", -20) + "}";
        Scene scene(sceneWith(models.arg("ShadowLayer")
                              + "TapHandler { onTapped: point => page.log += view.pick(point.position.x, "
                                "point.position.y).objectHit.objectName }"),
                    windowSize);
        Hand hand(scene);
        scene.run("eye.eulerRotation.y = -5");
        scene.frame();
        const QString spot = "{ const p = view.mapFrom3DScene(Qt.vector3d(110, 55, -15)); const names = hits => "
                             "Array.from(hits, hit => hit.objectHit.objectName).join(' '); %1 }";
        const auto ask = [&](const char *question) { return scene.run(spot.arg(question)); };
        QCOMPARE(ask("names(view.pickAll(p.x, p.y))").toString(), "high low back");
        QCOMPARE(ask("names([view.pick(p.x, p.y), view.pick(p.x, p.y, low), view.pick(p.x, p.y, back)])").toString(),
                 "high low back");
        QCOMPARE(ask("names(view.pickSubset(p.x, p.y, [back, low]))").toString(), "low back");
        QCOMPARE(ask("names(view.rayPickAll(Qt.vector3d(120, 65, 300), Qt.vector3d(0, 0, -1)))").toString(),
                 "high low back");
        QCOMPARE(ask("names([view.rayPick(Qt.vector3d(120, 65, 300), Qt.vector3d(0, 0, -1))])").toString(), "high");
        QVERIFY((ask("view.pick(p.x, p.y).scenePosition").value<QVector3D>() - QVector3D(110, 55, -15)).length() < 0.1);
        COMPARE_NEAR(ask("view.pick(p.x, p.y).distance").toDouble(), QVector3D(110, 55, -315).length(), 0.1);
        QVERIFY(ask("view.pick(5, 5).objectHit === null && view.pick(5, 5, low).objectHit === null").toBool());
        COMPARE_COLOR(scene.frame().pixel(scene.run("at(high, 0, 0)").toPointF().toPoint()), Qt::red, 1);
        QCOMPARE(hand.click("at(high, 0, 0)"), "high");
    }
};

QTEST_MAIN(TestInput)
#include "tst_input.moc"
