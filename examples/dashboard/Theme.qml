// The design's tokens. The shadows are CSS, as the design system publishes them.
import QtQuick

QtObject {
    property bool dark: false

    // Light, and dark.
    readonly property var table: ({
        "panel": ["0 24px 48px -12px rgb(20 50 60 / 45%), 0 2px 6px rgb(20 50 60 / 12%)",
                  "0 24px 48px -8px rgb(0 0 12 / 70%)"],
        "raised": ["0 32px 56px -10px rgb(20 50 60 / 60%), 0 4px 10px rgb(20 50 60 / 16%)",
                   "0 32px 56px -6px rgb(0 0 12 / 85%)"],
        "label": ["0 1px 0 #ffffffc0",
                  "0 0 14px oklch(0.8 0.12 270 / 80%)"],
        "rim": ["inset 0 1px 0 #ffffffe0, inset 0 0 0 1px #ffffff70",
                "inset 0 1px 0 #ffffff38, inset 0 0 0 1px #ffffff1a"],
        "row": ["0 1px 3px rgb(20 50 60 / 16%), 0 1px 2px -1px rgb(20 50 60 / 16%)",
                "0 1px 3px rgb(0 0 0 / 45%), inset 0 1px 0 #ffffff12"],
        "lifted": ["0 10px 15px -3px rgb(20 50 60 / 32%), 0 4px 6px -4px rgb(20 50 60 / 30%)",
                   "0 10px 18px -3px rgb(0 0 0 / 75%), inset 0 0 0 1px #ffffff30"],
        "well": ["inset 0 1px 3px rgb(20 50 60 / 28%)",
                 "inset 0 1px 3px rgb(0 0 0 / 60%)"],
        "knob": ["0 1px 3px rgb(20 50 60 / 40%)",
                 "0 1px 3px rgb(0 0 0 / 60%)"],
        "glow": ["0 5px 10px -3px oklch(0.66 0.19 42 / 70%), inset 0 1px 0 #ffffff50",
                 "0 0 12px oklch(0.72 0.18 50 / 55%), inset 0 1px 0 #ffffff50"]
    })
    readonly property int duration: 180
    readonly property color glass: dark ? "#80161c33" : "#80ffffff"
    readonly property color surface: dark ? "#d9334464" : "#f2ffffff"
    readonly property color sunken: dark ? "#59060914" : "#1f17303a"
    readonly property color text: dark ? "#f2f4ff" : "#14262e"
    readonly property color faint: dark ? "#aab2d6" : "#48606a"
    readonly property color accent: "#f0602f"

    function shadow(name: string): string {
        return table[name][dark ? 1 : 0];
    }
}
