import QtQuick
import "effects/joined/uniforms.js" as Joined

// QML cannot write a shader, so the binder picks one that joiner.cpp has written.
QtObject {
    property url hostShader
    property string defines
    property QtObject fill
    readonly property bool joinedAhead: true
    readonly property url fragmentShader: {
        const values = (defines.match(/ \d+/g) ?? []).join("").replace(/ /g, "");
        const name = [stem(hostShader), usable ? stem(fill.shader) : "plain", values + S3dPreview.qtMinor].join("-");
        return String(hostShader) ? Qt.resolvedUrl(`effects/joined/${name}.frag`) : "";
    }
    readonly property matrix4x4 values0: matrix(0)
    readonly property matrix4x4 values1: matrix(4)
    readonly property matrix4x4 values2: matrix(8)
    readonly property matrix4x4 values3: matrix(12)
    readonly property QtObject texture0: textures[0] ?? null
    readonly property QtObject texture1: textures[1] ?? null
    readonly property QtObject texture2: textures[2] ?? null
    readonly property QtObject texture3: textures[3] ?? null

    readonly property string shader: String(fill?.shader ?? "")
    readonly property bool builtIn: shader === String(Qt.resolvedUrl(`effects/fills/${stem(shader)}.glsl`))
    readonly property var uniforms: builtIn ? Joined.uniforms[stem(shader)] : null
    readonly property var textures: (uniforms?.textures ?? []).map(name => fill?.[name])
    readonly property bool usable: !!fill && !!uniforms && textures.every(
        each => each && (each.sourceItem || each.textureData || each.textureProvider || String(each.source)))
    readonly property var columns: [].concat(...(uniforms?.values ?? []).map(name => columnsOf(fill?.[name] ?? 0)))

    function stem(file: url): string {
        return String(file).replace(/^.*\/|\.\w+$/g, "");
    }

    function columnsOf(value: var): var {
        if (typeof value !== "object")
            return [Qt.vector4d(Number(value), 0, 0, 0)];
        if (value.m11 !== undefined)
            return [0, 1, 2, 3].map(index => value.column(index));
        return [Qt.vector4d(value.r ?? value.x, value.g ?? value.y, value.b ?? value.z ?? 0, value.a ?? value.w ?? 0)];
    }

    function matrix(first: int): matrix4x4 {
        const four = [0, 1, 2, 3].map(index => columns[first + index] ?? Qt.vector4d(0, 0, 0, 0));
        return S3dPreview.fromRows(four).transposed();
    }

    function warnIfCustom(): void {
        const message = qsTr(
            "The preview cannot compile a fill's own shader, so it draws the plain colour. The app draws the fill.");
        if (shader && !uniforms)
            S3dReport.warn(fill, "preview", message);
    }

    onShaderChanged: Qt.callLater(warnIfCustom)
}
