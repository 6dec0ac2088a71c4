import QtQuick
import QtQuick.Controls.Basic

Label {
    color: palette.placeholderText
    font { pixelSize: 11; bold: true; letterSpacing: 1.2; capitalization: Font.AllUppercase }
}
