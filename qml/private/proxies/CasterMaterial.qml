import QtQuick
import QtQuick3D

// What the stand-ins for casters' materials share. effects/proxies/casters.frag explains what they draw. They are shaded
// although no light is there, since Qt skins no mesh for an unshaded vertex shader.
CustomMaterial {
    property CasterRules rules
    // The near plane's distance over the far one's, or 1 without perspective.
    property real nearness: rules?.nearness ?? 1
    // Whether the depth to keep is that of the last face that is turned to the eye, or that of the first face.
    property bool keepsLast: rules?.keepsLast ?? false

    cullMode: rules?.cullMode ?? Material.NoCulling
    vertexShader: Qt.resolvedUrl("effects/proxies/caster.vert")
    fragmentShader: Qt.resolvedUrl("effects/proxies/solid.frag")
}
