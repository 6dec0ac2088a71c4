// A control in a layer behaves as it does in a plain Node. Each row works the same controls in both, step by step.
#include "hand.h"

#include <QGuiApplication>
#include <QInputMethodEvent>

namespace {

// Something that the user does, and a JavaScript condition that must hold after it.
struct Step
{
    QString action;
    QString condition = "true";
};

struct Row
{
    QString first; // the items of the first of two nodes
    QString second;
    QList<Step> steps;
    // False where this Qt fails in a plain Node. The layer must still meet each condition.
    bool worksInANode = true;
    QString around = "%1"; // what the view stands in
};

// The nodes are tilted and off the axis of a perspective camera, and the view is not at the window's origin.
QString sceneOf(const Row &row, const QString &type)
{
    const QString view = QString(R"(%4 { id: view; x: 20; y: 10; width: 400; height: 300; camera: eye
            PerspectiveCamera { id: eye; z: 300 }
            %1 { id: near; x: -190; y: 130; eulerRotation: Qt.vector3d(-10, 20, 5); Item { id: inNear } %2 }
            %1 { id: far; x: 50; y: 90; z: -20; eulerRotation.y: -25; Item { id: inFar } %3 } })")
                             .arg(type, row.first, row.second, type == "Node" ? "View3D" : "ShadowView");
    return QString(R"(import QtQuick.Controls.Basic; import 'controls'
        Item { id: page; property string log; property int cursor; property rect caret
            readonly property string focused: Window.activeFocusItem?.objectName ?? ''
            // Where a share of an item's width is seen. Qt's mapping of items is what is tested, so this does without.
            function at(item, share = 0.5) {
                let [x, y] = [item.width * share, item.height / 2]
                for (; item.parent; item = item.parent) { x += item.x; y += item.y }
                const node = item === inNear.parent ? near : item === inFar.parent ? far : null
                const seen = node && view.mapFrom3DScene(node.mapPositionToScene(Qt.vector3d(x, -y, 0)))
                return node ? view.mapToItem(null, seen.x, seen.y) : Qt.point(x, y)
            }
            function apart(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) }
            Field { id: flat; objectName: 'flat'; x: 300; y: 285 }
            %1 })")
        .arg(row.around.arg(view));
}

class User
{
public:
    explicit User(Scene &scene) : m_scene(scene), m_hand(scene) { }

    // The verbs that take an item may add a share of its width: "click field, 0.1".
    void act(const QString &action)
    {
        const QString verb = action.section(' ', 0, 0);
        const QString rest = action.section(' ', 1);
        const QString point = "at(" + rest + ')';
        static const QHash<QString, QString> buttons{
            {"press", "mousedown 1"}, {"click", "click --delay 1 1"}, {"wheel", "click --delay 1 5"}};
        if (verb == "hover") {
            m_hand.moveTo(point);
        } else if (buttons.contains(verb)) {
            m_hand.moveTo(point);
            m_hand.send(buttons.value(verb));
        } else if (verb == "doubleClick") {
            m_hand.doubleClick(point);
        } else if (verb == "release") {
            m_hand.send("mouseup 1");
        } else if (verb == "type" || verb == "key") {
            m_hand.send(action);
        } else if (verb == "touch" || verb == "slide" || verb == "lift") {
            touch(verb, m_scene.run(point).toPointF().toPoint());
        } else if (verb == "compose" || verb == "commit") {
            QInputMethodEvent event(verb == "compose" ? rest : QString(), {});
            event.setCommitString(verb == "commit" ? rest : QString());
            QCoreApplication::sendEvent(QGuiApplication::focusObject(), &event);
        } else {
            m_scene.run(action);
            m_scene.settled();
        }
    }

    bool sees(const QString &condition)
    {
        return QTest::qWaitFor(
            [&] {
                m_scene.root()->setProperty("cursor", int(m_scene.window()->cursor().shape()));
                m_scene.root()->setProperty("caret", QGuiApplication::inputMethod()->cursorRectangle());
                return m_scene.run(condition).toBool();
            },
            2000);
    }

private:
    void touch(const QString &verb, QPoint point)
    {
        QTest::QTouchEventSequence sequence = QTest::touchEvent(m_scene.window(), m_screen.get(), false);
        if (verb == "touch")
            sequence.press(0, point);
        else if (verb == "slide")
            sequence.move(0, point);
        else
            sequence.release(0, point);
        sequence.commit();
        drawFrame(m_scene.window());
    }

    Scene &m_scene;
    Hand m_hand;
    std::unique_ptr<QPointingDevice> m_screen{QTest::createTouchDevice()};
};

// Does the steps, checks their conditions, and notes after each what has the focus and what has been logged.
void play(const Row &row, const QString &type, QStringList &notes)
{
    Scene scene(sceneOf(row, type), {440, 320});
    User user(scene);
    for (const Step &step : row.steps) {
        user.act(step.action);
        const bool holds = user.sees(step.condition);
        notes.append(step.action + ": " + scene.run("focused + '; ' + log").toString());
        if (!holds)
            user.act("release");
        QVERIFY2(holds,
                 qPrintable(QString("In a %1, not %2 after %3 The focus is on %4")
                                .arg(type, step.condition, notes.last(),
                                     scene.run("String(Window.activeFocusItem)").toString())));
    }
}

void addRow(const char *name, const Row &row)
{
    QTest::newRow(name) << row;
}

// Qt 6.4 and 6.5 misplace what follows a press in a plain Node, unless the view is at the window's origin.
bool nodesTakeDrags()
{
    return runsQt(8);
}

void addFocusRows()
{
    const QString fields = "Field { id: a; objectName: 'a' } Field { id: b; objectName: 'b'; y: 40 } "
                           "Key { id: ok; objectName: 'ok'; y: 80; onClicked: log += 'ok ' }";
    const QList<Step> typing{{"click a", "a.activeFocus"},
                             {"type one", "a.text === 'one'"},
                             {"key Tab", "b.activeFocus && !a.activeFocus"},
                             {"type two", "b.text === 'two' && a.text === 'one'"},
                             {"key Tab", "ok.activeFocus"},
                             {"key space", "log === 'ok '"},
                             {"key shift+Tab", "b.activeFocus && !ok.activeFocus"}};
    // From 6.7, an item in a FocusScope in a plain Node loses the focus as it gets it.
    const auto addPanel = [&](const QString &name, const QString &panel, bool hasScope) {
        addRow(qPrintable("typing and Tab in " + name), {panel.arg(fields), {}, typing, !hasScope || !runsQt(7)});
    };
    addPanel("no panel", "%1", false);
    addPanel("a Rectangle", "Rectangle { width: 130; height: 120; %1 }", false);
    addPanel("a Column", "Column { %1 }", false);
    addPanel("a Layout", "Card { %1 }", false);
    addPanel("a FocusScope", "FocusScope { width: 130; height: 120; %1 }", false);
    addPanel("a Pane", "Pane { width: 150; height: 140; %1 }", true);
    addPanel("nested panels",
             "Rectangle { width: 170; height: 160; Frame { FocusScope { implicitWidth: 140; implicitHeight: 130; Card "
             "{ %1 } } } }",
             true);
    addRow("typing in a view in a FocusScope",
           {"Card { " + fields + " }", {}, typing, true, "FocusScope { anchors.fill: parent; %1 }"});
    // Before 6.7, these crash in a plain Node.
    addRow("typing in controls that are scopes",
           {"Pane { padding: 4; Column { SpinBox { id: spin; editable: true } ComboBox { id: combo; editable: true; "
            "model: ['one'] }"
            "ScrollView { width: 120; height: 40; TextArea { id: notes } } } }",
            "ListView { id: list; width: 120; height: 90; model: 3; delegate: Key { onClicked: log += 'row ' } }",
            {{"click spin"},
             {"key ctrl+a 7 Return", "spin.value === 7"},
             {"key Tab ctrl+a x", "combo.editText === 'x'"},
             {"click notes, 0.2"},
             {"type y", "notes.text === 'y'"},
             {"list.forceActiveFocus()", "list.activeFocus && !notes.activeFocus"},
             {"key Down space", "list.currentIndex === 1 && log === 'row '"}},
            false});
    addRow("giving up the focus",
           {"Pane { id: pane; focusPolicy: Qt.ClickFocus; width: 150; height: 140; Field { id: a } }",
            {},
            {{"click a", "a.activeFocus"},
             {"click pane", "pane.activeFocus && !a.activeFocus"},
             {"click a", "a.activeFocus"},
             {"a.forceActiveFocus()", "a.activeFocus"},
             {"type x", "a.text === 'x'"}},
            !runsQt(7)});

    const QString first = "Card { Field { id: a; objectName: 'a'; %1 } Field { id: b; objectName: 'b'; %2 } }";
    const QString second = "Card { Field { id: c; objectName: 'c' } Field { id: d; objectName: 'd' } }";
    addRow("Tab goes round one node",
           {first.arg("", ""),
            second,
            {{"click b", "b.activeFocus"},
             {"key Tab", "a.activeFocus"},
             {"key shift+Tab", "b.activeFocus"},
             {"click c", "c.activeFocus && !b.activeFocus"},
             {"key shift+Tab", "d.activeFocus"},
             {"type x", "d.text === 'x' && b.text === ''"}}});
    addRow("KeyNavigation leads to another node",
           {first.arg("KeyNavigation.backtab: d", "KeyNavigation.tab: c"),
            second,
            {{"click b", "b.activeFocus"},
             {"key Tab", "c.activeFocus && !b.activeFocus"},
             {"type x", "c.text === 'x'"},
             {"click a", "a.activeFocus"},
             {"key shift+Tab", "d.activeFocus"},
             {"type y", "d.text === 'y'"}}});
    addRow("focus comes from the window and returns",
           {first.arg("", ""),
            {},
            {{"click flat", "flat.activeFocus"},
             {"click a", "a.activeFocus && !flat.activeFocus"},
             {"type x", "a.text === 'x'"},
             {"click flat", "flat.activeFocus && !a.activeFocus"},
             {"type y", "flat.text === 'y' && a.text === 'x'"},
             {"b.forceActiveFocus()", "b.activeFocus"},
             {"type z", "b.text === 'z'"}}});
}

void addKeyRows()
{
    addRow("keys and shortcuts",
           {"Card { Keys.onEscapePressed: log += 'escape '; Field { id: a; onAccepted: log += 'enter ' }"
            "Key { action: Action { shortcut: 'Ctrl+J'; onTriggered: log += 'action ' } }"
            "Item { Shortcut { sequence: 'Ctrl+M'; onActivated: log += 'shortcut ' } } }",
            {},
            {{"key ctrl+m", "log === 'shortcut '"},
             {"click a", "a.activeFocus"},
             {"key Return Escape ctrl+j", "log === 'shortcut enter escape action '"}}});
    addRow("an input method",
           {"Card { Field { id: a } }",
            {},
            {{"click a", "a.activeFocus"},
             {"compose ni", "a.preeditText === 'ni'"},
             {QString("commit 你"), QString("a.text === '你' && a.preeditText === ''")}}});
    addRow("selecting text",
           {"Card { Field { id: a; text: 'one two' } Field { id: b } }",
            {},
            {{"doubleClick a, 0.15", "a.selectedText === 'one'"},
             {"key ctrl+c Tab ctrl+v", "b.text === 'one'"},
             {"press a, 0.95"},
             {"hover a, 0.5"},
             {"hover a, 0.03", "a.selectedText === 'one two'"},
             {"release"},
             {"key End shift+Left", "a.selectedText === 'o'"}},
            nodesTakeDrags()});
}

void addPointerRows()
{
    const QString controls =
        "Card { Key { id: ok; onClicked: log += 'ok ' } CheckBox { id: box } "
        "Slider { id: slider; padding: 0; handle: Item {} implicitWidth: 120; implicitHeight: 30 } }";
    addRow("the mouse",
           {controls,
            "Card { Key { id: other; onClicked: log += 'other ' } }",
            {{"press ok", "ok.pressed"},
             {"release", "log === 'ok '"},
             {"click other", "log === 'ok other '"},
             {"click box", "box.checked"},
             {"press slider, 0.2"},
             {"hover slider, 0.5"},
             {"hover slider, 0.8", "Math.abs(slider.value - 0.8) < 0.02"},
             {"release", "!slider.pressed"}},
            nodesTakeDrags()});
    addRow("the mouse in a Pane",
           {"Pane { Column { Key { id: ok; onClicked: log += 'ok ' } Switch { id: box } } }",
            {},
            {{"press ok", "ok.pressed"},
             {"release", "log === 'ok '"},
             {"click box", "box.checked"},
             {"click ok", "log === 'ok ok '"}}});
    addRow("touch",
           {controls,
            "Card { Field { id: a } }",
            {{"touch ok", "ok.pressed"},
             {"lift ok", "log === 'ok '"},
             {"touch slider, 0.2"},
             {"slide slider, 0.5"},
             {"slide slider, 0.8", "Math.abs(slider.value - 0.8) < 0.02"},
             {"lift slider, 0.8", "!slider.pressed"},
             {"touch a"},
             {"lift a", "a.activeFocus"},
             {"type x", "a.text === 'x'"}},
            nodesTakeDrags()});
    addRow("touch while the mouse is elsewhere",
           {"Rectangle { width: 100; height: 60; MouseArea { id: pad; anchors.fill: parent; hoverEnabled: true; "
            "onClicked: log += 'pad ' } }",
            "Card { Field { id: a } }",
            {{"hover flat"},
             {"touch pad", "pad.pressed"},
             {"view.update()"},
             {"lift pad", "log === 'pad '"},
             {"hover pad"},
             {"touch pad", "pad.pressed"},
             {"hover a"},
             {"lift pad", "log === 'pad pad '"}}});
    addRow("the wheel",
           {"Card { SpinBox { id: spin; value: 5; wheelEnabled: true } ListView { id: list; implicitWidth: 120; "
            "implicitHeight: 80; model: 20; delegate: Rectangle { width: 120; height: 20 } } }",
            {},
            {{"wheel spin", "spin.value === 4 && list.contentY === 0"},
             {"wheel list", "list.contentY > 0 && spin.value === 4"}}});
    const QString hovering = "Card { Key { id: ok } Field { id: a } "
                             "Item { id: link; implicitWidth: 120; implicitHeight: 30; "
                             "HoverHandler { id: over; cursorShape: Qt.PointingHandCursor } "
                             "TapHandler { id: tap; onTapped: log += 'tap ' } } }";
    addRow("hover",
           {hovering,
            {},
            {{"hover ok", "ok.hovered && !over.hovered"},
             {"hover a", "!ok.hovered"},
             {"hover link", "over.hovered"},
             {"hover ok", "ok.hovered && !over.hovered"}}});
    // In a plain Node, the window puts the arrow back after each move.
    addRow("the cursor's shape",
           {hovering,
            {},
            {{"hover a", "cursor === Qt.IBeamCursor"},
             {"hover link", "cursor === Qt.PointingHandCursor"},
             {"hover ok", "cursor === Qt.ArrowCursor"}},
            false});
    addRow("a tap that trembles",
           {hovering,
            {},
            {{"press link", "tap.pressed && over.hovered"},
             {"hover link, 0.52", "tap.pressed"},
             {"release", "log === 'tap '"}}});
    addRow("popups",
           {"Card { ComboBox { id: combo; objectName: 'combo'; model: ['one', 'two', 'three'] } "
            "Key { id: ok; objectName: 'ok'; onClicked: dialog.open(); Dialog { id: dialog; modal: true; focus: true; "
            "Field { id: a; objectName: 'a'; implicitWidth: 120; focus: true } } } }",
            {},
            {{"click combo", "combo.popup.opened"},
             {"click combo.popup.contentItem.itemAtIndex(1)", "combo.currentText === 'two' && !combo.popup.visible"},
             {"click ok", "dialog.opened && a.activeFocus"},
             {"type x", "a.text === 'x'"},
             {"key Escape", "!dialog.visible"}}});
}

} // namespace

class TestControls : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!Hand::isAvailable())
            QSKIP("These tests need an X server and xdotool");
    }

    void aLayerIsAsAPlainNode_data()
    {
        QTest::addColumn<Row>("row");
        addFocusRows();
        addKeyRows();
        addPointerRows();
    }
    void aLayerIsAsAPlainNode()
    {
        QFETCH(const Row, row);
        QStringList plain;
        QStringList layered;
        play(row, "ShadowLayer", layered);
        if (!row.worksInANode)
            return;
        play(row, "Node", plain);
        QCOMPARE(layered, plain);
    }

    // Here a plain Node goes wrong, since Qt does not know where its items are seen, or has nothing to compare.
    void aLayerDoesMore_data()
    {
        QTest::addColumn<Row>("row");
        addRow("popups and the input method's caret are at the control",
               {"Card { Field { id: a } Key { id: ok; ToolTip { id: tip; text: 'tip'; visible: ok.hovered } } }",
                {},
                {{"click a", "apart(caret, at(a, 0.08)) < 12"},
                 {"hover ok", "tip.opened && apart(at(tip.contentItem), at(ok)) < 45"}}});
        addRow("hover ends beside the items, and lasts through a tap",
               {"Rectangle { id: pad; width: 100; height: 60; TapHandler { onTapped: log += 'tap ' } "
                "HoverHandler { id: over; cursorShape: Qt.CrossCursor; onHoveredChanged: log += hovered + ' ' } }",
                {},
                {{"press pad", "over.hovered"},
                 {"log = ''"},
                 {"hover pad, 0.52"},
                 {"release", "log === 'tap '"},
                 {"hover pad, 1.3", "log === 'tap false ' && cursor === Qt.ArrowCursor"}}});
        addRow("a drop",
               {"Rectangle { id: pad; width: 100; height: 60; Item { id: chip; x: 48; y: 28; Drag.active: "
                "area.drag.active } "
                "MouseArea { id: area; anchors.fill: parent; drag.target: chip; drag.smoothed: false; "
                "onReleased: chip.Drag.drop() } }",
                "Rectangle { id: tray; width: 100; height: 60; DropArea { anchors.fill: parent; "
                "onEntered: log += 'in '; onExited: log += 'out '; onDropped: log += 'drop ' } }",
                {{"press pad"},
                 {"hover pad, 0.9"},
                 {"hover pad, 1.1"},
                 {"hover tray", "log === 'in '"},
                 {"hover tray, 1.4", "log === 'in out '"},
                 {"hover tray"},
                 {"release", "log === 'in out in drop '"}}});
        const QString panel = "Card { id: card; Field { id: a } Key { id: ok; onClicked: log += 'ok '; %1 } }";
        addRow("switching the layer keeps the focus and the clicks",
               {panel.arg(""),
                {},
                {{"click a", "a.activeFocus"},
                 {"near.active = false"},
                 {"type x", "a.text === 'x'"},
                 {"click ok", "log === 'ok '"},
                 {"near.active = true", "ok.activeFocus"},
                 {"click ok", "log === 'ok ok '"}}});
        addRow("a panel hides itself, and returns in a layer",
               {panel.arg("onReleased: card.visible = near.active"),
                {},
                {{"near.active = false"},
                 {"click ok", "!card.visible"},
                 {"log = ''; near.active = true; card.visible = true"},
                 {"click ok", "log === 'ok '"}}});
        addRow("a press switches the layer on",
               {panel.arg("onPressed: near.active = true"),
                {},
                {{"near.active = false"}, {"press ok", "near.active"}, {"log = ''"}, {"release", "log === 'ok '"}}});
    }
    void aLayerDoesMore()
    {
        QFETCH(const Row, row);
        QStringList notes;
        play(row, "ShadowLayer", notes);
    }

    void aFocusedControlMayBeDestroyed_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("unloaded");
        QTest::newRow("with its layer") << "ShadowLayer"
                                        << "inner";
        QTest::newRow("with its view") << "ShadowLayer"
                                       << "outer";
        QTest::newRow("from the background") << "Node"
                                             << "outer";
    }
    void aFocusedControlMayBeDestroyed()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, unloaded);
        Scene scene(QString(R"(import 'controls'
            Item { property string log; property Item key; property Loader3D inner
                Field { id: flat; y: 120 }
                Loader { id: outer; anchors.fill: parent; sourceComponent: ShadowView { camera: eye; OrthographicCamera { id: eye; z: 100 } ShadowLayer {}
                    Loader3D { id: loader; Component.onCompleted: inner = loader
                        sourceComponent: %1 { Key { id: ok; x: -100; y: -75; Component.onCompleted: key = ok } } } } } })")
                        .arg(type));
        Hand hand(scene);
        hand.click("Qt.point(10, 10)");
        QVERIFY(scene.run("key.activeFocus").toBool());
        scene.run(unloaded + ".active = false");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        scene.settled();
        QCOMPARE(scene.window()->activeFocusItem(), scene.window()->contentItem());
        hand.click("Qt.point(10, 130)");
        hand.send("type abc");
        QCOMPARE(scene.run("flat.text"), "abc");
    }
};

QTEST_MAIN(TestControls)
#include "tst_controls.moc"
