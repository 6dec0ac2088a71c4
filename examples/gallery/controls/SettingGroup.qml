import QtQuick.Layouts

ColumnLayout {
    spacing: 2
}
