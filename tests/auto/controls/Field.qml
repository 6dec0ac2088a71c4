import QtQuick.Controls.Basic

TextField {
    implicitWidth: 120
    implicitHeight: 30
    selectByMouse: true
}
