// Tries a glTF file before the pages get it.
import QtQuick
import QtQuick3D
import QtQuick3D.AssetUtils

QtObject {
    id: modelFile

    // The last file that loaded, and why the last one tried did not.
    property url source
    property string fault

    readonly property Component trial: RuntimeLoader {}

    function hasModel(node: Node): bool {
        return node instanceof Model || Array.from(node.children).some(child => child instanceof Node && hasModel(child));
    }

    function faultOf(file: url): string {
        if (!/\.(gltf|glb)$/i.test(file))
            return qsTr("It is not a glTF file. Choose one that ends in .gltf or .glb.");
        if (!String(file).startsWith("file:"))
            return qsTr("It is not on this computer. Download it first.");
        const loader = trial.createObject(null, { source: file }) as RuntimeLoader;
        loader.destroy();
        if (loader.status === RuntimeLoader.Success)
            return hasModel(loader) ? "" : qsTr("It has no mesh to show.");
        if (loader.errorString.startsWith("Unsupported"))
            return qsTr("This Qt has no glTF importer. Install Qt Quick 3D's asset importer plugin.");
        return qsTr("It is missing, damaged or not glTF 2.0. Qt says: %1").arg(loader.errorString);
    }

    function open(file: url) {
        const reason = faultOf(file);
        const name = String(file).split("/").pop();
        fault = reason ? qsTr("Cannot load %1.").arg(name) + " " + reason : "";
        if (!reason)
            source = file;
    }
}
