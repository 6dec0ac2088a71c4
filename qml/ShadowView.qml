import QtQuick3D

View3D {
}
