import QtQuick

Text {
    color: "#6b7190"
    font { pixelSize: 13; bold: true; letterSpacing: 1.5; capitalization: Font.AllUppercase }
}
