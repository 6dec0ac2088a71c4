import QtQuick3D

PrincipledMaterial {
    roughness: 0.7
    specularAmount: 0.1
}
