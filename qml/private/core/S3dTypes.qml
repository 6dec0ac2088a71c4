pragma Singleton
import QtQuick

QtObject {
    // Takes the place of `as` for a type that is a QML file: in a second engine on Qt 6.8, that cast gives null. The
    // property that takes the result checks its type.
    function narrowed(object: QtObject): var {
        return object;
    }
}
