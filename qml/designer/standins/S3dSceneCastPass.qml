import QtQuick
import QtQuick3D

// QML cannot write a shader, so the preview paints every cast shadow, in a colour close to what the app would show.
S3dCastPass {
    property real formShade: 0
    property var receivers: []
    property S3dRegionUnion depthView
    property QtObject lookup
    property QtObject inputs
    readonly property S3dSelection meshReceivers: S3dSelection {}
    readonly property S3dSelection depthReceivers: S3dSelection {}
    readonly property S3dSelection coveredReceivers: S3dSelection {}
    property matrix4x4 fromTexels
    property S3dShadowMapPlanner planner

    // A light's strength at the scene's origin.
    function strengthOf(lamp: Light): real {
        const way = lamp instanceof DirectionalLight ? 0 : lamp.scenePosition.length() / 100;
        const fade = way > 0 ? lamp.constantFade + way * (lamp.linearFade + way * lamp.quadraticFade) : 1;
        return lamp.brightness * lamp.color.hslLightness / Math.max(fade, 1e-6);
    }

    function shadeOfToon(toon: Material): vector4d {
        const base = toon.s3dBase.toVector3d();
        const shade = toon.s3dCastShade;
        const tint = shade.toVector3d();
        const light = base.times(1 - shade.w).plus((toon.s3dMultiplies ? base.times(tint) : tint).times(shade.w));
        const encode = value => value <= 0.0031308 ? 12.92 * value : 1.055 * Math.pow(value, 1 / 2.4) - 0.055;
        if (toon.baseColorMap)
            return Qt.vector4d(0, 0, 0, 1 - encode(Math.min(light.length() / Math.max(base.length(), 1e-6), 1)));
        return Qt.vector4d(encode(light.x), encode(light.y), encode(light.z), 1);
    }

    function paintOn(material: Material, lamp: Light, state: S3dViewState): var {
        const paint = { s3dPlain: inputs.s3dCastColor, s3dStrength: 1, s3dFill: inputs.fill };
        if (inputs.overpaints || !lamp)
            return paint;
        if (material.s3dCastShade)
            return Object.assign(paint, { s3dPlain: shadeOfToon(material), s3dFill: material.shadowFill });
        if (!material.lighting)
            return paint;
        const direct = state.lamps.reduce((sum, each) => sum + strengthOf(each), 1e-6);
        if (inputs.hasColor)
            return Object.assign(paint, { s3dStrength: strengthOf(lamp) / direct });
        const probe = state.view.environment?.lightProbe ? 0.5 : 0;
        const all = state.lamps.reduce((sum, each) => sum + Math.pow(each.ambientColor.hslLightness, 2.2), direct + probe);
        return Object.assign(paint, { s3dPlain: Qt.vector4d(0, 0, 0, 1 - Math.pow(1 - strengthOf(lamp) / all, 1 / 2.2)) });
    }

    function place(shadow: S3dSceneShadow, state: S3dViewState): void {
        const lamp = castingLight(state.lamps, light ?? (shadow.owner instanceof Light ? shadow.owner : null));
        const casters = lamp ? shadow.sceneContent.parts.filter(part => part.root || part.node.castsShadows) : [];
        const isChosen = node => receivers.length === 0 || S3dPreview.lineage(node).some(up => receivers.includes(up));
        const receives = part => part.solid && part.node.receivesShadows && isChosen(part.node);
        const lit = casters.length > 0 ? state.background.parts.filter(receives) : [];
        meshReceivers.choose(state.background, lit);
        meshReceivers.paintOn = coveredReceivers.paintOn = material => paintOn(material, lamp, state);
        planner.plan(state, lamp, shadow.sceneContent, casters, lit);
        shadow.paintFirst();
    }

    onReceiversChanged: S3dPreview.schedule()
}
