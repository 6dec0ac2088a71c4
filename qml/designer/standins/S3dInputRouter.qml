import QtQuick

// Input reaches the background only: the views of the layers would take all of it.
QtObject {
    property Item compositor
}
