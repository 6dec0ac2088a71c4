#include "content/materials.h"

#include "content/meshbounds.h"

#include <QFile>
#include <QImageReader>
#include <QQmlContext>
#include <QQmlFile>
#include <QRegularExpression>
#include <QtQuick3D/QQuick3DInstancing>
#include <QtQuick3D/QQuick3DTextureData>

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

// Asks a question of a file once.
bool remembered(const QUrl &file, bool (*question)(const QString &))
{
    static QHash<QUrl, bool> answers;
    if (!answers.contains(file))
        answers.insert(file, question(QQmlFile::urlToLocalFileOrQrc(file)));
    return answers.value(file);
}

QString textOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool discards(const QObject *material)
{
    const QUrl shader = resolvedUrl(material, "fragmentShader");
    return !shader.isEmpty()
        && remembered(shader, [](const QString &path) { return textOf(path).contains(u"discard"); });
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

QObject *opacityMapOf(const QObject *material)
{
    return firstOf(material, {"opacityMap", "s3dOpacityTexture"}).value<QObject *>();
}

bool isRendered(const QObject *texture)
{
    return texture && (readObject<QObject>(texture, "sourceItem") || readObject(texture, "textureProvider"));
}

bool hasTransparency(const QObject *texture)
{
    if (const auto *data = readObject<QQuick3DTextureData>(texture, "textureData"))
        return data->hasTransparency();
    return remembered(resolvedUrl(texture, "source"), [](const QString &path) {
        QImageReader reader(path);
        if (!QImage(1, 1, reader.imageFormat()).hasAlphaChannel() && reader.imageFormat() != QImage::Format_Indexed8)
            return false;
        const QImage alpha = reader.read().convertToFormat(QImage::Format_Alpha8);
        for (int y = 0; y < alpha.height(); ++y) {
            if (QByteArrayView(alpha.constScanLine(y), alpha.width()).count(char(255)) < alpha.width())
                return true;
        }
        return false;
    });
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

bool reshapes(const QObject *material)
{
    return movesVertices(material) && remembered(resolvedUrl(material, "vertexShader"), [](const QString &path) {
               // What a shader does that only hands values on to its fragments.
               static const QRegularExpression harmless(QStringLiteral(
                   R"(POSITION\s*=\s*(INSTANCE_)?MODELVIEWPROJECTION_MATRIX\s*\*\s*vec4\(VERTEX,\s*1\.?0?\)\s*;)"
                   R"(|vec4\(VERTEX,|=\s*VERTEX\s*;)"));
               static const QRegularExpression moving(QStringLiteral(R"(\b(VERTEX|POSITION)\b)"));
               return textOf(path).remove(harmless).contains(moving);
           });
}

bool isOpaque(const QObject *material)
{
    constexpr int alwaysDepthDraw = 1;
    return isKnown(material) && !blends(material) && alphaModeOf(material) != AlphaMode::Mask
        && !readObject(material, "diffuseMap") && read<int>(material, "blendMode") == 0
        && read<float>(material, "transmissionFactor") <= 0 && read<int>(material, "depthDrawMode") <= alwaysDepthDraw;
}

bool isToon(const QObject *material)
{
    return read<bool>(material, "s3dKeepsShape") && material->property("alphaMode").isValid();
}

bool isKnown(const QObject *material)
{
    return !material->inherits("QQuick3DCustomMaterial") || isToon(material);
}

QObjectList masksOf(QObject *material)
{
    return readList(material, "s3dMasks");
}

void setMasks(QObject *material, const QObjectList &masks)
{
    writeList(material, "s3dMasks", masks);
}

bool isClosed(const Object3D *model)
{
    const auto source = read<QUrl>(model, "source");
    return source.path().isEmpty() && source.hasFragment() && source.fragment() != u"Rectangle"
        && !readObject(model, "instancing");
}

bool isPointsOrLines(const Object3D *model)
{
    const auto *geometry = readObject<QQuick3DGeometry>(model, "geometry");
    return geometry && !hasTriangles(geometry);
}

bool hasTranslucentInstances(const Object3D *model)
{
    const auto *instancing = readObject<QQuick3DInstancing>(model, "instancing");
    return instancing && instancing->hasTransparency();
}

Solidity solidityOf(const QObject *material)
{
    const bool custom = material->inherits("QQuick3DCustomMaterial");
    // Among CustomMaterials, only this module's are known. All but ToonMaterial show nothing but shadows.
    const bool known = !custom || read<bool>(material, "s3dKeepsShape");
    if (custom && known && !isToon(material))
        return Solidity::Invisible;
    if (blends(material))
        return Solidity::Translucent;
    if (!known)
        return reshapes(material) || discards(material) ? Solidity::Custom : Solidity::Solid;
    const QObject *diffuseMap = readObject(material, "diffuseMap");
    if (read<int>(material, "blendMode") != 0 || read<float>(material, "transmissionFactor") > 0
        || (diffuseMap && hasTransparency(diffuseMap))) {
        return Solidity::Translucent;
    }
    if (alphaModeOf(material) != AlphaMode::Mask)
        return Solidity::Solid;
    return isRendered(baseMapOf(material)) || read<bool>(material, "baseColorSingleChannelEnabled") ? Solidity::Custom
                                                                                                    : Solidity::CutOut;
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
