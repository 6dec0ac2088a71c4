import QtQuick3D

PrincipledMaterial {
    roughness: 0.9
    specularAmount: 0.2
}
