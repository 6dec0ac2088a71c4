import QtQuick

Window {
    width: screens.width
    height: screens.height
    title: "Shadows3D"
    visible: true

    Column {
        id: screens

        Shadows {}
        Materials {}
    }
}
