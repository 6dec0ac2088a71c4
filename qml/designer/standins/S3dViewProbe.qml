import QtQuick

// QML cannot reach the view's own texture, so glass in a view with `layer.enabled` does not see the scene.
Item {}
