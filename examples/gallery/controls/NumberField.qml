import QtQuick

Field {
    property real number

    signal entered(real number)

    text: Number(number.toFixed(3))
    horizontalAlignment: Text.AlignRight
    validator: RegularExpressionValidator { regularExpression: /-?\d{1,5}(\.\d{0,3})?/ }
    onEditingFinished: if (Number(text) !== Number(number.toFixed(3))) entered(Number(text))
}
