// The list of pages and examples.
import QtQuick
import QtQuick.Controls.Basic
import "controls"

ListView {
    id: sidebar

    readonly property var entries: [
        ...types(qsTr("Shadows"), ["DropShadow3D", "InnerShadow3D", "LongShadow3D", "ElevationShadow3D", "CastShadow3D", "ContactShadow3D", "Outline3D", "Casting3D"]),
        ...types(qsTr("Interfaces"), ["ScreenAnchor3D", "CssShadow3D", "BoxShadow", "ItemShadow", "BackdropBlur3D", "BackdropBlur"]),
        ...types(qsTr("Materials"), ["DropShadowMaterial", "ToonMaterial", "ToonStyle", "ShadowCatcherMaterial"]),
        ...types(qsTr("Fills"), ["HalftoneFill", "HatchFill", "TextureFill", "VolumeFill", "GradientFill", "CustomFill"]),
        example(qsTr("Poster"), "poster"),
        example(qsTr("Comic"), "comic"),
        example(qsTr("Cel shading"), "cel"),
        example(qsTr("Dashboard"), "dashboard"),
        example(qsTr("Lettering"), "lettering"),
        example(qsTr("Signage"), "signage"),
        example(qsTr("Configurator"), "configurator"),
        example(qsTr("Room"), "room"),
        example(qsTr("Product"), "product"),
        example(qsTr("Viewer"), "viewer"),
        example(qsTr("Minimal"), "minimal")
    ]
    readonly property string file: entries[currentIndex]?.file ?? ""

    function types(section: string, names: var): var {
        return names.map(name => ({ section: section, text: name, file: `pages/${name}Page.qml` }));
    }

    function example(text: string, folder: string): var {
        return { section: qsTr("Examples"), text: text, file: `../${folder}/Main.qml` };
    }

    clip: true
    activeFocusOnTab: true
    boundsBehavior: Flickable.StopAtBounds
    model: entries
    section.property: "section"
    section.delegate: Heading {
        required property string section

        text: section
        padding: 12
        bottomPadding: 4
    }
    delegate: ItemDelegate {
        id: entry

        required property var modelData
        required property int index

        width: ListView.view.width
        height: 24
        verticalPadding: 0
        text: modelData.text
        highlighted: ListView.isCurrentItem
        focusPolicy: Qt.NoFocus
        background: Rectangle {
            radius: 7
            color: entry.highlighted ? entry.palette.highlight : entry.hovered ? entry.palette.button : "transparent"
        }
        onClicked: ListView.view.currentIndex = index
    }
    ScrollBar.vertical: ScrollBar {}
}
