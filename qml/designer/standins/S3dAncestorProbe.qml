import QtQuick

// QML cannot reach a view's own texture, so glass in a view with `layer.enabled` does not see the scene.
Item {
    property Item ancestor
}
