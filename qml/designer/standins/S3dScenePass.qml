import QtQuick

QtObject {
    id: pass

    property S3dShadow effect
    readonly property S3dSceneShadow shadow: effect?.inScene ?? null
    readonly property S3dViewState state: shadow?.compositor ?? null
    readonly property S3dSelection others: S3dSelection {}

    function chooseOthers(casters: var): void {
        others.choose(state.background, state.background.parts.filter(part => !casters.some(each => each.node === part.node)));
    }

    Component.onCompleted: if (effect) effect.pass = pass
}
