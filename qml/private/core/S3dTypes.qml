pragma Singleton
import QtQuick

QtObject {
    // Replaces `as` for a type that is a QML file: in a second engine on Qt 6.8, that cast gives null. The property
    // that is bound to the result checks the type.
    function narrowed(object: QtObject): var {
        return object;
    }
}
