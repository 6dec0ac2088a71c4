import QtQuick
import QtQuick3D

S3dSurfaceMaterials {
    function typeFor(model: Model, original: Material): Component {
        if (original.s3dKeepsShape && original.alphaMode === undefined)
            return blank;
        return S3dPreview.blends(original) || original.alphaMode === PrincipledMaterial.Mask || S3dPreview.opacityOf(model) < 1 || model.skin || model.skeleton || model.instancing ? cutOut : solid;
    }
}
