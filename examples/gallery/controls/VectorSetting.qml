// Takes [x, y, z].
import QtQuick
import QtQuick.Layouts

Setting {
    id: setting

    readonly property vector3d vector: current ?? Qt.vector3d(0, 0, 0)

    component Part: NumberField { Layout.fillWidth: true; Layout.preferredWidth: 40 }

    value: chosen ? Qt.vector3d(chosen[0], chosen[1], chosen[2]) : Qt.vector3d(0, 0, 0)
    code: chosen ? `Qt.vector3d(${chosen[0]}, ${chosen[1]}, ${chosen[2]})` : ""

    function setPart(index: int, number: real) {
        const parts = isSet ? Array.from(chosen) : [vector.x, vector.y, vector.z];
        parts[index] = number;
        set(parts);
    }

    Part { number: setting.vector.x; onEntered: number => setting.setPart(0, number) }
    Part { number: setting.vector.y; onEntered: number => setting.setPart(1, number) }
    Part { number: setting.vector.z; onEntered: number => setting.setPart(2, number) }
}
