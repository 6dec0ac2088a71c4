import QtQuick

// The layer effect of an item that has an ItemShadow. It draws the item unchanged, over the S3dCasterWatch that moves in.
// Qt keeps a layer effect at its item's place in the stack, and Layouts and positioners pass over it.
Item {
    id: perch

    // The layer's own picture is cut off at the item's edges, so it only names the item.
    property ShaderEffectSource source
    readonly property Item s3dSubject: source?.sourceItem ?? null

    // Fits the picture around `area`, with its texels on the window's pixels.
    function cover(area: rect): void {
        const [origin, across] = [0, 1].map(x => mapToItem(null, x, 0));
        const magnified = Math.ceil(Math.hypot(across.x - origin.x, across.y - origin.y) - 0.01);
        const ratio = Screen.devicePixelRatio;
        const snap = (start, offset) => Math.floor((start + offset) * ratio + 1e-3) / ratio - offset;
        const x = snap(area.x, origin.x);
        const y = snap(area.y, origin.y);
        const stepped = side => Math.max(Math.ceil(side / 4) * 4, 4);
        const width = stepped(area.right - x);
        const height = stepped(area.bottom - y);
        const texels = side => Math.min(side * Math.max(1, Math.min(magnified, 4) || 1), 4096);
        S3dPreview.assign(picture, { x, y, width, height,
                                     textureSize: S3dTextures.layerSize(texels(width), texels(height), ratio) });
    }

    objectName: "s3dPerch"
    clip: s3dSubject?.clip ?? false

    ShaderEffectSource {
        id: picture

        sourceItem: perch.s3dSubject
        sourceRect: Qt.rect(x, y, width, height)
    }
}
