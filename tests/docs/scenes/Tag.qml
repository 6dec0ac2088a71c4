import QtQuick
import QtQuick3D

// A caster with straight edges, round corners and a hole.
Node {
    Item {
        Rectangle { x: -42; y: -30; width: 46; height: 46; radius: 23; color: "transparent"; border { color: "#35b5b0"; width: 11 } }
        Rectangle { x: -6; y: -24; width: 42; height: 44; radius: 6; color: "#35b5b0" }
    }
}
