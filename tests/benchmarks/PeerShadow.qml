import QtQuick
import QtQuick.Effects

// About the same shadow as that of Labels.qml.
MultiEffect {
    shadowEnabled: true
    shadowVerticalOffset: 2
    blurMax: Math.max(2, Window.height / 45)
}
