import QtQuick
import Shadows3D

// What shaders need to know of the camera's projection.
QtObject {
    property S3dViewState viewState

    readonly property bool perspective: viewState.projection.m43 !== 0
    // xy: the texel on the camera's axis, from which a fill measures its pixels. zw: the texels per logical pixel.
    readonly property vector4d axis: {
        const point = viewState.projection.column(3).minus(viewState.projection.column(2));
        const [whole, densities] = [viewState.whole, viewState.densities];
        return Qt.vector4d((1 + point.x / point.w) * whole.width / 2, (1 - point.y / point.w) * whole.height / 2,
                           densities.width, densities.height);
    }
    // The focal lengths in texels. A change in the depth's slope of 1 / focal length tilts a plane by 45 degrees.
    readonly property vector2d focalLengths: {
        const m = viewState.projection;
        const depthRange = perspective ? 1 : 2 / Math.abs(m.m33);
        return Qt.vector2d(Math.abs(m.m11) * viewState.whole.width, Math.abs(m.m22) * viewState.whole.height).times(depthRange / 2);
    }
    // The depth buffer's value is x plus y times the depth that an outline's view stores.
    readonly property vector2d toBuffer: {
        const m = viewState.projection;
        return perspective ? Qt.vector2d((1 - m.m33) / 2, (m.m33 - 1) / 2) : Qt.vector2d(0, 1);
    }
    // The supersampling of an outline's view, which locates an edge to within about half a px.
    readonly property real inkDensity: viewState.densities.height < 1.75 ? 2 : 1
}
