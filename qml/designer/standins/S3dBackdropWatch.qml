import QtQuick

// The watch of a pane of glass, whose grid covers its window or its panel.
S3dItemWatch {
    // A ShaderEffect cannot erase.
    readonly property bool seeThrough: false

    limits: extent
    onLooking: {
        const holders = S3dPreview.itemLineage(owner ?? this);
        const top = holders.pop();
        const united = (area, item) => S3dRects.united(area, item.mapToItem(top, 0, 0, item.width, item.height));
        extent = top === Window.contentItem ? Qt.rect(0, 0, Window.width, Window.height)
                                            : holders.reduce(united, Qt.rect(0, 0, 0, 0));
        space = top;
        revise();
        usable = canDraw();
    }
}
