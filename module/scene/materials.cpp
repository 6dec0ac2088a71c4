#include "scene/materials.h"

#include <QQmlContext>

namespace Shadows3D {
namespace {

// The value of whichever of these properties the material has.
QVariant firstOf(const QObject *material, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        if (QVariant value = material->property(name); value.isValid())
            return value;
    }
    return {};
}

} // namespace

AlphaMode alphaModeOf(const QObject *material)
{
    return AlphaMode(read<int>(material, "alphaMode"));
}

QColor baseColorOf(const QObject *material)
{
    return firstOf(material, {"baseColor", "albedoColor", "diffuseColor"}).value<QColor>();
}

QObject *baseMapOf(const QObject *material)
{
    return firstOf(material, {"baseColorMap", "albedoMap", "diffuseMap"}).value<QObject *>();
}

bool isRendered(const QObject *texture)
{
    return texture && (readObject<QObject>(texture, "sourceItem") || readObject(texture, "textureProvider"));
}

bool blends(const QObject *material)
{
    if (material->inherits("QQuick3DCustomMaterial"))
        return read<int>(material, "sourceBlend") != 0;
    const AlphaMode mode = alphaModeOf(material);
    return mode == AlphaMode::Blend || (mode == AlphaMode::Default && baseColorOf(material).alphaF() < 1)
        || isRendered(readObject(material, "diffuseMap")) || readObject(material, "opacityMap")
        || read<float>(material, "opacity") < 1;
}

bool movesVertices(const QObject *material)
{
    return !read<QUrl>(material, "vertexShader").isEmpty() && !read<bool>(material, "s3dKeepsShape");
}

bool isOpaque(const QObject *material)
{
    constexpr int alwaysDepthDraw = 1;
    // Among CustomMaterials, only a ToonMaterial is known. It alone has an alphaMode.
    const bool known = !material->inherits("QQuick3DCustomMaterial")
        || (read<bool>(material, "s3dKeepsShape") && material->property("alphaMode").isValid());
    return known && !blends(material) && alphaModeOf(material) != AlphaMode::Mask && !readObject(material, "diffuseMap")
        && read<int>(material, "blendMode") == 0 && read<float>(material, "transmissionFactor") <= 0
        && read<int>(material, "depthDrawMode") <= alwaysDepthDraw;
}

std::unique_ptr<Object3D> makeResource(QQmlComponent *component, const QVariantMap &properties, Object3D *scene)
{
    // A Loader that has let go of the view deletes it only later, but takes its context away at once.
    QQmlContext *context = component->creationContext();
    if (!context || !context->isValid())
        return nullptr;
    std::unique_ptr<Object3D> material(
        qobject_cast<Object3D *>(component->createWithInitialProperties(properties, context)));
    material->setParentItem(scene);
    return material;
}

} // namespace Shadows3D
