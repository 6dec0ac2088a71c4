import QtQuick

// QML can neither leave a shadow out of a capture nor stack it before a sibling, so this watch moves to an S3dPerch.
S3dItemWatch {
    // With this name, S3dItems and the bounds treat a watch that has left its owner as they treat the owner.
    readonly property Item s3dCaster: subject
    readonly property S3dPerch perch: S3dTypes.narrowed(parent?.objectName === "s3dPerch" ? parent : null)

    // The item in which a shadow is drawn under its subject and outside the subject's capture, or null.
    function placeForShadow(): Item {
        const siblings = Array.from(subject.parent?.children ?? []);
        const isLaterSibling = siblings.indexOf(owner) > siblings.indexOf(subject);
        if (!isLaterSibling && !S3dItems.holds(subject, owner))
            return owner;
        // An item with no size is captured child by child.
        if (!(subject.width > 0 && subject.height > 0))
            return subject;
        if (!subject.layer.enabled)
            Object.assign(subject.layer, { effect: S3dPreview.perchType(), enabled: true });
        const found = Array.from(subject.parent?.children ?? []).find(each => each.s3dSubject === subject);
        if (!found)
            S3dReport.warn(owner, "layer", qsTr("The preview cannot draw the shadow of an item whose layer is enabled."));
        return found ?? null;
    }

    // The last watch to leave a perch switches the subject's layer off again.
    function moveTo(place: Item): void {
        const left = perch;
        parent = place;
        if (left?.s3dSubject && !Array.from(left.children).some(each => each.s3dCaster))
            Object.assign(left.s3dSubject.layer, { enabled: false, effect: null });
    }

    // A perch has the opacity of its subject.
    inheritsFrom: perch ? subject : this
    onLooking: {
        if (!owner)
            return;
        const place = canDraw() && owner !== subject && owner.visible ? placeForShadow() : null;
        if (parent !== (place ?? owner)) {
            usable = false;
            moveTo(place ?? owner);
        }
        opacity = parent === owner ? 1 : owner.opacity;
        extent = subject ? S3dRects.grown(S3dPreview.areaOf(subject, each => each.s3dCaster === subject), 1) : Qt.rect(0, 0, 0, 0);
        perch?.cover(subject.clip ? Qt.rect(0, 0, subject.width, subject.height) : extent);
        space = subject;
        revise();
        usable = place !== null;
    }
    Component.onDestruction: if (perch) moveTo(null)
}
