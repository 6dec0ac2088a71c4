// 2D controls in the layers of the Design Studio copy, which has no plugin, take a user's input.
#include "hand.h"

namespace {

// The view is not at the window's origin, the panels are tilted and off the camera's axis, and the upper layer's shadow
// makes its hidden view wider on one side. Each panel has a button that sticks out from under the next one.
const char *const screen = R"(import QtQuick.Controls.Basic; import 'controls'
    Item { property string log
        // Where a share of an item's width is seen, worked out without Qt's mapping of items.
        function at(item, share = 0.5) {
            let [x, y] = [item.width * share, item.height / 2]
            for (; item.parent; item = item.parent) { x += item.x; y += item.y }
            const node = item === front.parent ? upper : item === middle.parent ? lower : ground
            const seen = view.mapFrom3DScene(node.mapPositionToScene(Qt.vector3d(x, -y, 0)))
            return view.mapToItem(null, seen.x, seen.y)
        }
        function hovered() { return [front, middle, back].filter(key => key.hovered).map(key => key.text).join() }
        ShadowView { id: view; x: 190; y: 20; width: 330; height: 240; camera: %1
            PerspectiveCamera { id: perspective; z: 230 }
            OrthographicCamera { id: orthographic; z: 230; horizontalMagnification: 0.9; verticalMagnification: 0.8 }
            Node { id: ground; x: 30; y: 105; Key { %2; id: back; text: 'back'; height: 40 } }
            ShadowLayer { id: upper; order: 1; x: -150; y: 100; eulerRotation: Qt.vector3d(-10, 15, 0)
                DropShadow3D { horizontalOffset: -60; verticalOffset: 30; fill: HatchFill {} }
                Key { %2; id: front; text: 'front' }
                Pane { y: 50; Column {
                    Slider { id: slider; padding: 0; handle: Item {} width: 120; height: 30 }
                    SpinBox { id: spin; value: 5; wheelEnabled: true; width: 120 }
                    Field { id: field } } } }
            ShadowLayer { id: lower; x: -70; y: 100; eulerRotation.y: -10
                DropShadow3D {}
                Key { %2; id: middle; text: 'middle'; width: 150 } }
            ShadowLayer { id: lid; order: 2; active: false; visible: false
                Model { source: '#Rectangle'; pickable: true; scale: Qt.vector3d(4, 4, 1); materials: DefaultMaterial {} }
                Node { id: late; z: 1; Key { %2; text: 'late'; x: -60; y: -15 } } } } })";

} // namespace

class StudioInput : public QObject
{
    Q_OBJECT

public:
    // Qt 6.4 crashes if a view is destroyed while the render thread draws it, and the copy cannot wait for that frame.
    static void initMain()
    {
        if (!runsQt(5))
            qputenv("QSG_RENDER_LOOP", "basic");
    }

private slots:
    void initTestCase();
    void controlsWork_data();
    void controlsWork();
    void theTopLayerWins();

private:
    static Scene open(const QString &camera)
    {
        const QString logging = "onPressed: log += text + ' '; onClicked: log += 'clicked '";
        return Scene(QString(screen).arg(camera, logging), {540, 280}, SHADOWS3D_STUDIO_DIR "/imports");
    }
};

void StudioInput::initTestCase()
{
    if (!Hand::isAvailable())
        QSKIP("This needs an X server and xdotool");
}

void StudioInput::controlsWork_data()
{
    QTest::addColumn<QString>("camera");
    QTest::newRow("perspective") << "perspective";
    QTest::newRow("orthographic") << "orthographic";
}

void StudioInput::controlsWork()
{
    QFETCH(QString, camera);
    Scene scene = open(camera);
    Hand hand(scene);
    keep(scene.frame(), "studio-input-" + camera);
    // Only the copy's layers have this property.
    QVERIFY(scene.run("'ancestors' in upper.s3dLayer").toBool());
    QCOMPARE(hand.click("at(front, 0.1)"), "front clicked");

    hand.moveTo("at(slider, 0.2)");
    hand.send("mousedown 1");
    hand.moveTo("at(slider, 0.8)");
    hand.send("mouseup 1");
    COMPARE_NEAR(scene.run("slider.value").toDouble(), 0.8, 0.02);

    hand.click("at(spin)", 5);
    QCOMPARE(scene.run("spin.value"), 4);

    hand.click("at(field)");
    hand.send("type --delay 1 one");
    QCOMPARE(scene.run("field.text"), "one");
}

void StudioInput::theTopLayerWins()
{
    Scene scene = open("perspective");
    Hand hand(scene);
    const auto taker = [&](const QString &point) {
        const QString log = hand.click(point);
        return log + ", hovering " + scene.run("hovered()").toString();
    };
    const auto change = [&](const QString &script) {
        scene.run(script);
        scene.settled();
    };
    const QString overMiddle = "at(middle, 0.1)";
    const QString overBack = "at(back, 0.1)";
    QCOMPARE(taker("at(back, 0.9)"), "back clicked, hovering back");
    QCOMPARE(taker(overBack), "middle clicked, hovering middle");
    QCOMPARE(taker(overMiddle), "front clicked, hovering front");
    QCOMPARE(taker("Qt.point(500, 240)"), ", hovering ");

    change("lower.order = 1.5");
    QCOMPARE(taker(overMiddle), "middle clicked, hovering middle");
    change("lower.contentVisible = false");
    QCOMPARE(taker(overBack), "back clicked, hovering back");
    // A node that changes view after a press must not keep that view's mapping, which MALLOC_PERTURB_ shows.
    change("lower.contentVisible = true; lower.active = false");
    QCOMPARE(taker("at(middle)"), "middle clicked, hovering middle");
    QCOMPARE(taker(overMiddle), "front clicked, hovering front");
    change("lower.active = true");
    QCOMPARE(taker(overBack), "middle clicked, hovering middle");
    hand.send("mousedown 1");
    change("lower.active = false");
    hand.moveTo("at(middle)");
    hand.send("mouseup 1");
    QCOMPARE(hand.log(), "middle");
    QCOMPARE(scene.run("middle.pressed"), false);

    change("lid.active = true");
    change("lid.visible = true");
    QCOMPARE(hand.click("view.mapToItem(null, view.width / 2, view.height / 2)"), "late clicked");
    QCOMPARE(taker("at(middle, 0.7)"), ", hovering ");
    // The button that is destroyed has the focus.
    change("late.destroy()");
    change("lid.destroy()");
    QCOMPARE(taker("at(middle)"), "middle clicked, hovering middle");
}

QTEST_MAIN(StudioInput)
#include "tst_studioinput.moc"
