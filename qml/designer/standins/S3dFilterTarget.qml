import QtQuick

S3dRegion {
    property S3dRegion input
    property real texel: 1
    property real texelHeight: 0
    property bool follows: false
    property size margin: Qt.size(0, 0)
    property bool snapped: false
    property rect wanted
    property bool exact: false

    readonly property rect covered: {
        const span = input?.span ?? wanted;
        const snap = start => (Math.floor(start / texel) - 2) * texel;
        if (snapped)
            return Qt.rect(snap(span.x), snap(span.y), span.width + 5 * texel, span.height + 5 * texel);
        const [x, y] = [margin.width, margin.height];
        return follows ? Qt.rect(span.x - x, span.y - y, span.width + 2 * x, span.height + 2 * y) : wanted;
    }
    readonly property real ratio: grid?.ratio ?? 1
    readonly property size size: Qt.size(pixels(covered.width / texel), pixels(covered.height / (texelHeight || texel)))

    function pixels(texels: real): real {
        return Math.max(1, Math.min(Math.ceil((texels - 0.5) / ratio), Math.floor(8192 / ratio)));
    }

    grid: input?.grid ?? null
    span: exact || S3dRects.isEmpty(covered) ? covered : Qt.rect(covered.x, covered.y,
        Math.round(size.width * ratio) * texel, Math.round(size.height * ratio) * (texelHeight || texel))
    Component.onCompleted: {
        const bindings = { width: () => size.width, height: () => size.height, source: () => input?.texture ?? null,
            sourceMap: () => input?.map ?? map, area: () => Qt.vector4d(span.x, span.y, span.width, span.height) };
        for (const name of Object.keys(bindings).filter(each => texture && each in texture))
            texture[name] = Qt.binding(bindings[name]);
    }
}
