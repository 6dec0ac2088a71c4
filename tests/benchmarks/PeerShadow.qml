import QtQuick.Effects

// About the same shadow as that of Labels.qml.
MultiEffect {
    shadowEnabled: true
    shadowVerticalOffset: 2
    blurMax: 16
}
