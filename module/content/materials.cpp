#include "content/materials.h"

#include "content/meshbounds.h"

#include <QColor>
#include <QFile>
#include <QImageReader>
#include <QQmlContext>
#include <QQmlFile>
#include <QRegularExpression>
#include <QtQuick3D/QQuick3DInstancing>
#include <QtQuick3D/QQuick3DTextureData>

#include <optional>

namespace Shadows3D {
namespace {

// The values of PrincipledMaterial.AlphaMode.
enum class AlphaMode { Default, Mask, Blend, Opaque };

QVariant firstOf(const QObject *material, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        if (QVariant value = material->property(name); value.isValid())
            return value;
    }
    return {};
}

// Caches the answer that a lambda gives for a file. Each lambda has its own type, and so its own cache.
template <typename Question>
auto remembered(const QUrl &file, Question question)
{
    static QHash<QUrl, decltype(question(QString()))> answers;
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

// Whether a Texture has texels that are not opaque, or nullopt if only drawing the Texture would tell.
std::optional<bool> transparencyOf(const QObject *texture)
{
    if (isRendered(texture))
        return {};
    if (const auto *data = readObject<QQuick3DTextureData>(texture, "textureData"))
        return data->hasTransparency() ? std::optional(true) : std::nullopt;
    return remembered(resolvedUrl(texture, "source"), [](const QString &path) -> std::optional<bool> {
        if (path.isEmpty())
            return {};
        QImageReader reader(path);
        if (!reader.canRead())
            return {};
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

MaterialClass classify(const QObject *material, bool readsImages)
{
    constexpr int alwaysDepthDraw = 1;
    bool writesDepth = read<int>(material, "depthDrawMode") <= alwaysDepthDraw;
    const bool custom = material->inherits("QQuick3DCustomMaterial");
    const bool customBlends = custom && read<int>(material, "sourceBlend") != 0;
    if (custom && !isToon(material)) {
        // Apart from ToonMaterial, the module's materials show nothing but shadows.
        if (read<bool>(material, "s3dKeepsShape"))
            return {};
        // From Qt 6.8, tools can give a material its shaders as text, which is not examined here.
        const bool hasText = !read<QString>(material, "__vertexShaderCode").isEmpty()
            || !read<QString>(material, "__fragmentShaderCode").isEmpty();
        const bool solid = !customBlends && !hasText && !reshapes(material) && !discards(material);
        const Surface notSolid = customBlends ? Surface::Translucent : Surface::Custom;
        return {solid ? Surface::Solid : notSolid, false, solid, writesDepth};
    }

    const auto mode = AlphaMode(read<int>(material, "alphaMode"));
    const QObject *diffuseMap = readObject(material, "diffuseMap");
    const auto *map = mode == AlphaMode::Opaque
        ? nullptr
        : firstOf(material, {"baseColorMap", "albedoMap", "diffuseMap"}).value<QObject *>();
    const auto *opacityMap = firstOf(material, {"opacityMap", "s3dOpacityTexture"}).value<QObject *>();
    const bool readsMap = !isRendered(map) && !read<bool>(material, "baseColorSingleChannelEnabled");
    const bool copyable = readsMap && !isRendered(opacityMap) && !read<bool>(material, "vertexColorsMaskEnabled");
    const auto color = firstOf(material, {"baseColor", "albedoColor", "diffuseColor"}).value<QColor>();
    const bool isGlass = ((mode == AlphaMode::Default || mode == AlphaMode::Blend) && color.alphaF() < 1)
        || read<float>(material, "opacity") < 1 || read<float>(material, "transmissionFactor") > 0;
    const bool builtInBlends = isGlass || mode == AlphaMode::Blend || opacityMap
        || read<int>(material, "blendMode") != 0
        || (diffuseMap && (isRendered(diffuseMap) || hasTransparency(diffuseMap)));

    Surface surface = Surface::Solid;
    if (custom ? customBlends : builtInBlends) {
        surface = Surface::Translucent;
    } else if (mode == AlphaMode::Mask) {
        surface = readsMap ? Surface::CutOut : Surface::Custom;
    } else if (map && !custom) { // a ToonMaterial that does not blend ignores its map's alpha
        const std::optional<bool> clear = readsMap && (readsImages || diffuseMap) ? transparencyOf(map) : std::nullopt;
        surface = !clear ? Surface::Textured : *clear ? Surface::Unblended : Surface::Solid;
        // Qt blends a DefaultMaterial whose compressed map has an alpha channel.
        writesDepth = writesDepth && (clear || !diffuseMap);
    }
    return {surface,
            true,
            copyable,
            writesDepth,
            isGlass,
            readObject(material, "outlineWidthMap") != nullptr,
            lacksSelfShadow(material)};
}

} // namespace

MaterialClass Classifier::of(const QObject *material)
{
    const auto found = m_classes.constFind(material);
    return found != m_classes.cend() ? *found : *m_classes.insert(material, classify(material, m_readsImages));
}

Signature signatureOf(const QObject *material)
{
    const MaterialClass own = classify(material, false);
    return {int(own.surface),
            own.isKnown,
            own.isCopyable,
            own.writesDepth,
            own.isGlass,
            own.hasWidthMap,
            own.lacksSelfShadow,
            read<int>(material, "cullMode"),
            movesVertices(material),
            reshapes(material),
            isToon(material),
            read<bool>(material, "s3dOnlyShadow"),
            read<int>(material, "lighting")};
}

bool isRendered(const QObject *texture)
{
    return texture && (readObject<QObject>(texture, "sourceItem") || readObject(texture, "textureProvider"));
}

bool hasTransparency(const QObject *texture)
{
    return transparencyOf(texture).value_or(false);
}

bool movesVertices(const QObject *material)
{
    return !read<QUrl>(material, "vertexShader").isEmpty() && !read<bool>(material, "s3dKeepsShape");
}

bool reshapes(const QObject *material)
{
    return movesVertices(material) && remembered(resolvedUrl(material, "vertexShader"), [](const QString &path) {
               // These uses of the vertex only pass it on, unchanged.
               static const QRegularExpression harmless(QStringLiteral(
                   R"(POSITION\s*=\s*(INSTANCE_)?MODELVIEWPROJECTION_MATRIX\s*\*\s*vec4\(VERTEX,\s*1\.?0?\)\s*;)"
                   R"(|vec4\(VERTEX,|=\s*VERTEX\s*;)"));
               static const QRegularExpression moving(QStringLiteral(R"(\b(VERTEX|POSITION)\b)"));
               return textOf(path).remove(harmless).contains(moving);
           });
}

bool isToon(const QObject *material)
{
    return read<bool>(material, "s3dKeepsShape") && material->property("alphaMode").isValid();
}

bool lacksSelfShadow(const QObject *material)
{
    return isToon(material) && !read<bool>(material, "selfShadow");
}

bool isCatcher(const QObject *material)
{
    return read<bool>(material, "s3dKeepsShape") && read<bool>(material, "s3dCatches");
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

std::unique_ptr<Object3D> makeResource(QQmlComponent *component, const QVariantMap &properties, Object3D *scene)
{
    // A Loader that unloads the view deletes it only later, but invalidates its context at once.
    QQmlContext *context = component->creationContext();
    if (!context || !context->isValid())
        return nullptr;
    std::unique_ptr<Object3D> material(
        qobject_cast<Object3D *>(component->createWithInitialProperties(properties, context)));
    material->setParentItem(scene);
    return material;
}

} // namespace Shadows3D
