// A page about one type: a scene with a live instance, its presets, its settings (the children) and their QML.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import "../controls"

Item {
    id: page

    default property alias controls: inspector.data
    required property string type
    required property QtObject subject
    property alias summary: summaryLabel.text
    // Where the QML goes.
    property string usage: qsTr("Put this in a ShadowLayer.")
    property alias scene: stage.data
    property list<Preset> presets
    // The user's model, if there is one.
    property url model

    property Preset preset
    readonly property color paper: preset?.paper ?? "white"
    property list<Setting> settings
    readonly property string code: {
        const lines = Array.from(settings).filter(setting => setting.isSet || setting.declaration)
                           .map(setting => `${setting.declaration || setting.name}: ${setting.code}`.replace(/^/gm, "    ") + "\n");
        return `// ${usage}\n${type} {${lines.length ? "\n" : ""}${lines.join("")}}`;
    }

    function settingsIn(item: Item): var {
        return item instanceof Setting ? [item] : [].concat(...Array.from(item.children).map(child => settingsIn(child)));
    }

    function apply(next: Preset) {
        preset = next;
        for (const setting of Array.from(settings)) {
            if (setting.name in next.values)
                setting.set(next.values[setting.name]);
            else
                setting.isSet = false;
        }
    }

    Component.onCompleted: {
        settings = settingsIn(inspector);
        for (const setting of Array.from(settings))
            setting.attach(subject);
        apply(presets[0]);
    }

    Preset { id: defaults; text: qsTr("Reset") }

    ColumnLayout {
        anchors { fill: parent; margins: 24; rightMargin: side.width + 24 }
        spacing: 12

        Label { text: page.type; font { pixelSize: 26; bold: true } }
        Label { id: summaryLabel; color: palette.placeholderText; wrapMode: Text.Wrap; Layout.fillWidth: true; Layout.topMargin: -6 }
        Item { id: stage; Layout.fillWidth: true; Layout.fillHeight: true }
        CodePane { code: page.code; Layout.fillWidth: true; Layout.preferredHeight: 176 }
    }

    Rectangle {
        id: side

        anchors.right: parent.right
        width: 350
        height: parent.height

        ScrollView {
            anchors.fill: parent
            contentWidth: availableWidth

            Column {
                padding: 20
                topPadding: 28
                spacing: 12

                Heading { text: qsTr("Presets") }
                Flow {
                    width: inspector.width
                    spacing: 6

                    Repeater {
                        model: Array.from(page.presets).concat(defaults)

                        Chip {
                            required property Preset modelData

                            text: modelData.text
                            highlighted: modelData === page.preset
                            onClicked: page.apply(modelData)
                        }
                    }
                }
                Heading { text: qsTr("Properties"); topPadding: 12 }
                SettingGroup { id: inspector; width: side.width - 40 }
            }
        }
    }
}
