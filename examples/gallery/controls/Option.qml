// One value that a ChoiceSetting offers. It is made from its QML, so that what is drawn is what is copied.
import QtQml

QtObject {
    id: option

    // The name that presets use.
    required property string key
    property string text: key
    required property string code
    property var holder: null

    // Made on first use, and kept.
    function value(): var {
        if (!holder) {
            holder = Qt.createQmlObject(`import QtQuick; import QtQuick3D; import Shadows3D
                                         QtObject { readonly property var value: ${code} }`, option);
        }
        return holder.value;
    }
}
