pragma Singleton
import QtQuick
import QtQuick3D

// QML cannot look into a file, so only Qt itself warns of a file that does not load.
QtObject {
    readonly property SceneEnvironment environment: SceneEnvironment {}

    function canLoad(source: url): bool {
        return String(source) !== "";
    }

    function isGrey(texture: QtObject): bool {
        return false;
    }

    function isLinear(texture: QtObject): bool {
        return false;
    }

    function hasTransparency(texture: QtObject): bool {
        return !!(texture.sourceItem || texture.textureData?.hasTransparency);
    }

    function takesVertexColors(enabled: bool): bool {
        return enabled || !("fog" in environment);
    }

    function sizeOf(texture: QtObject): size {
        return Qt.size(-1, -1);
    }

    // The Texture adopts an item with no parent.
    function parentedItem(item: Item, windowRoot: Item): Item {
        return item;
    }

    // QML cannot reach Qt's listeners, so the inputs release their textures in time instead.
    function dropDeathListeners(texture: QtObject): void {}

    // Fog came in Qt 6.5.
    function layerSize(width: int, height: int, ratio: real): size {
        return "fog" in environment ? Qt.size(Math.round(width * ratio), Math.round(height * ratio)) : Qt.size(width, height);
    }

    // QML cannot hold a scene graph node.
    function keepShadersOf(effect: Item): void {}
}
