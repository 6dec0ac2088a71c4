import QtQuick.Controls.Basic

Button {
    implicitWidth: 120
    implicitHeight: 30
    hoverEnabled: true
}
