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
        if (snapped)
            return Qt.rect((Math.floor(span.x / texel) - 2) * texel, (Math.floor(span.y / texel) - 2) * texel, span.width + 5 * texel, span.height + 5 * texel);
        return follows ? Qt.rect(span.x - margin.width, span.y - margin.height, span.width + 2 * margin.width, span.height + 2 * margin.height) : wanted;
    }
    readonly property real ratio: viewState?.ratio ?? 1
    readonly property size size: Qt.size(...[covered.width / texel, covered.height / (texelHeight || texel)].map(length => Math.max(1, Math.min(Math.ceil((length - 0.5) / ratio), Math.floor(8192 / ratio)))))

    viewState: input?.viewState ?? null
    span: exact || S3dRects.isEmpty(covered) ? covered : Qt.rect(covered.x, covered.y, Math.round(size.width * ratio) * texel, Math.round(size.height * ratio) * (texelHeight || texel))
    Component.onCompleted: {
        const values = { width: () => size.width, height: () => size.height, source: () => input?.texture ?? null, sourceMap: () => input?.map ?? map, area: () => Qt.vector4d(span.x, span.y, span.width, span.height) };
        Object.keys(values).filter(name => texture && name in texture).forEach(name => texture[name] = Qt.binding(values[name]));
    }
}
