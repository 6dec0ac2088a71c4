// The control for one property. Until it is set, the property keeps its default and stays out of the QML.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

RowLayout {
    id: setting

    required property string name
    // For a property that the QML must always have: what goes before the colon.
    property string declaration
    property QtObject subject
    readonly property var current: subject ? subject[name] : undefined
    property bool isSet
    // As a control or a preset gives it.
    property var chosen
    // What that means: as a value, and in QML.
    property var value: chosen
    property string code: String(isSet ? chosen : current)
    // The property's default, or the name of the property that it follows by default.
    property var initial
    property string follows
    // A CastShadow3D tells its default colour from an equal one that is set, so a colour's copy must be exact.
    property color initialColor

    // A colour or a vector that is read from a property follows that property, so the default is kept as a copy.
    function attach(target: QtObject) {
        const now = target[name];
        if (now?.hsvHue !== undefined) {
            initialColor = now;
            initial = initialColor;
        } else {
            initial = typeof now !== "object" || now === null || now instanceof QtObject ? now : now.z !== undefined ? now.times(1) : String(now);
        }
        subject = target;
    }

    function set(choice: var) {
        chosen = choice;
        isSet = true;
    }

    spacing: 8

    Binding {
        target: setting.subject
        property: setting.name
        value: setting.isSet ? setting.value : setting.follows && setting.subject ? setting.subject[setting.follows] : setting.initial
        restoreMode: Binding.RestoreNone
    }

    Label {
        text: setting.name
        color: setting.isSet ? palette.windowText : palette.placeholderText
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
        Layout.preferredWidth: 136
        Layout.preferredHeight: 30
    }
}
