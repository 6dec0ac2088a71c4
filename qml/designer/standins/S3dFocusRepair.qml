import QtQuick

// Mends two faults of the focus among the 2D items of a 3D scene. From Qt 6.7, an item loses the focus to an enclosing
// focus scope, such as a Pane, as it takes it. And a window goes on using its focused item after that is destroyed.
Item {
    // The window's focused item, if that is in a 3D scene.
    property var holder: null
    // The item that has taken the focus since the event loop last ran, followed by its ancestors.
    property var claim: []

    function noteFocus(): void {
        const present = Window.activeFocusItem;
        holder?.windowChanged?.disconnect(takeFocusAway);
        holder = S3dPreview.itemLineage(present).includes(Window.contentItem) ? null : present;
        holder?.windowChanged.connect(takeFocusAway);
        const index = claim.indexOf(present);
        if (index > 0) {
            // Setting `focus` does nothing for an item that has it in its own scope, so the scopes are tried too.
            for (const item of claim.slice(0, index).filter((each, place) => place === 0 || each.activeFocus)) {
                if (Window.activeFocusItem === present)
                    item.focus = true;
            }
        } else if (present && index < 0) {
            claim = S3dPreview.itemLineage(holder);
            Qt.callLater(endClaim);
        }
    }

    function endClaim(): void {
        claim = [];
    }

    function takeFocusAway(): void {
        forceActiveFocus();
        focus = false;
    }

    Window.onActiveFocusItemChanged: noteFocus()
    Component.onDestruction: if (holder) takeFocusAway()
}
