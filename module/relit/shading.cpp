// Reads a material's properties as Qt's renderer does. effects/relit/relit.frag uses the names that are defined here.
#include "relit/shading.h"

#include "compat/qtversion.h"
#include "content/materials.h"
#include "fills/textures.h"
#include "relit/inputwriter.h"

#include <QMetaProperty>

namespace Shadows3D {
namespace {

using Mask = InputWriter::Mask;
using Map = InputWriter::Map;

// Qt takes an amount up to this for 0, and an opacity within this of 1 for 1.
constexpr float negligible = 0.01F;

// The properties of Qt's three materials, up to Qt 6.12. This file reads all that change the picture of triangles.
const QSet<QByteArray> &knownProperties()
{
    static const QByteArrayList names =
        QByteArray(
            "objectName parent data resources children states transitions state lightProbe cullMode depthDrawMode "
            "lighting "
            "blendMode pointSize lineWidth alphaMode alphaCutoff opacity opacityMap opacityChannel "
            "invertOpacityMapValue "
            "baseColor baseColorMap baseColorSingleChannelEnabled baseColorChannel diffuseColor diffuseMap "
            "albedoColor albedoMap albedoSingleChannelEnabled albedoChannel metalness metalnessMap metalnessChannel "
            "specularAmount specularMap specularTint specularColor specularSingleChannelEnabled specularChannel "
            "specularModel specularRoughness specularReflectionMap indexOfRefraction roughness roughnessMap "
            "roughnessChannel glossiness glossinessMap glossinessChannel emissiveFactor emissiveMap "
            "emissiveSingleChannelEnabled emissiveChannel normalMap normalStrength bumpMap bumpAmount occlusionMap "
            "occlusionChannel occlusionAmount heightMap heightChannel heightAmount minHeightMapSamples "
            "maxHeightMapSamples clearcoatAmount clearcoatMap clearcoatChannel clearcoatRoughnessAmount "
            "clearcoatRoughnessChannel clearcoatRoughnessMap clearcoatNormalMap clearcoatNormalStrength "
            "transmissionFactor transmissionMap transmissionChannel thicknessFactor thicknessMap thicknessChannel "
            "attenuationDistance attenuationColor translucencyMap translucencyChannel translucentFalloff "
            "diffuseLightWrap "
            "fresnelScaleBiasEnabled fresnelScale fresnelBias fresnelPower clearcoatFresnelScaleBiasEnabled "
            "clearcoatFresnelScale clearcoatFresnelBias clearcoatFresnelPower vertexColorsEnabled "
            "vertexColorsMaskEnabled "
            "vertexColorRedMask vertexColorGreenMask vertexColorBlueMask vertexColorAlphaMask")
            .split(' ');
    static const QSet<QByteArray> known(names.begin(), names.end());
    return known;
}

// Returns a property that a later Qt has added and the app has set, or null.
const char *unknownPropertyInUse(const QObject *material)
{
    static QHash<QByteArray, QList<std::pair<const char *, QVariant>>> defaults;
    const QMetaObject *type = nativeType(material);
    if (!defaults.contains(type->className())) {
        auto &unknown = defaults[type->className()];
        const QMetaObject *own = type->property(type->indexOfProperty("lighting")).enclosingMetaObject();
        const std::unique_ptr<QObject> fresh(static_cast<QObject *>(own->metaType().create()));
        for (int i = 0; fresh && i < type->propertyCount(); ++i) {
            if (const char *name = type->property(i).name(); !knownProperties().contains(name))
                unknown.append({name, fresh->property(name)});
        }
    }
    for (const auto &[name, value] : defaults.value(type->className())) {
        if (material->property(name) != value)
            return name;
    }
    return nullptr;
}

QString product(const QString &a, const QString &b)
{
    return a + QStringLiteral(" * ") + b;
}

QString decoded(const QString &texel)
{
    return QStringLiteral("qt_sRGBToLinear(%1)").arg(texel);
}

class Reader
{
public:
    Reader(QObject *material, Wearer wearer, Shading &shading)
        : m_material(material), m_wearer(wearer), m_shading(shading), m_in(material, shading)
    {
    }

    void read()
    {
        m_in.defineIf("S3D_DEFAULT_MATERIAL", m_isDefault);
        m_in.defineIf("S3D_SPECULAR_GLOSSY", m_isGlossy);
        m_shading.blends = m_wearer.faded;
        readColor();
        readOpacity();
        m_shading.kind = m_in.get("lighting") == 0 ? Shading::Unlit : Shading::Lit;
        m_in.defineIf("S3D_LIT", m_shading.kind == Shading::Lit);
        if (m_shading.kind == Shading::Lit) {
            readNormal();
            readSpecular();
            readOtherLight();
            readClearcoat();
            readTransmission();
        }
        readState();
    }

private:
    void readColor();
    void readOpacity();
    void readNormal();
    void readSpecular();
    void readOtherLight();
    void readClearcoat();
    void readTransmission();
    void readState();
    QString mapped(const QString &value, const char *map, const char *channel)
    {
        return product(value, m_in.channel(m_in.map(map), channel));
    }
    void readScaleAndBias(const char *name, const char *enabled, const char *scale, const char *bias);

    QObject *m_material;
    Wearer m_wearer;
    Shading &m_shading;
    InputWriter m_in;
    bool m_isDefault = m_material->inherits("QQuick3DDefaultMaterial");
    bool m_isGlossy = m_material->inherits("QQuick3DSpecularGlossyMaterial");
};

void Reader::readColor()
{
    const QByteArray name = m_isDefault ? "diffuse" : m_isGlossy ? "albedo" : "baseColor";
    m_in.define("s3dBaseColor", m_in.color(m_isDefault || m_isGlossy ? name + "Color" : name));
    if (const Map map = m_in.map(name + "Map")) {
        const QString texel = m_in.colorTexel(map, name + "SingleChannelEnabled", name + "Channel");
        m_in.define("s3dBaseTexel", map.isLinear && !m_isDefault ? texel : decoded(texel));
        m_shading.blends |= m_isDefault && Textures::hasTransparency(readObject(m_material, "diffuseMap"));
    }
    // Qt 6.4 uses the vertex colours whatever the material says, and every Qt uses those of instances.
    const bool colored = !qtIsAtLeast(5) || m_in.get("vertexColorsEnabled") > 0;
    m_in.defineIf("S3D_VERTEX_COLORS", colored || m_wearer.instanced);
    // Qt gives a CustomMaterial the mesh's colours only if its source has this keyword.
    if (colored || m_in.get("vertexColorsMaskEnabled") > 0)
        m_in.mention("VAR_COLOR");
}

void Reader::readOpacity()
{
    enum AlphaMode { Default, Masked, Blend, Opaque };
    const auto mode = AlphaMode(int(m_in.get("alphaMode")));
    if (mode == Masked)
        m_in.define("s3dAlphaCutoff", m_in.number("alphaCutoff"));
    m_in.defineIf("S3D_OPAQUE", mode == Opaque);

    const float opacity = m_in.get("opacity");
    const Map map = m_in.map("opacityMap");
    const QString sign = map && m_in.get("invertOpacityMapValue") > 0 ? QStringLiteral("1.0 - ") : QString();
    m_in.define("s3dOwnOpacity",
                QStringLiteral("%1 * (%2)")
                    .arg(m_in.number(opacity < negligible           ? 0
                                         : opacity > 1 - negligible ? 1
                                                                    : opacity),
                         sign + m_in.channel(map, "opacityChannel")));
    m_shading.blends |= mode == Blend || readObject(m_material, "opacityMap") || opacity <= 1 - negligible
        || m_in.get("blendMode") != 0;
}

void Reader::readNormal()
{
    m_in.defineIf("S3D_TWO_SIDED", int(m_in.get("cullMode")) == noCulling);
    if (const Map height = m_in.map("heightMap")) {
        m_in.include("parallaxMapping");
        m_in.define("s3dHeightMap", height.sampler);
        m_in.define("s3dHeightUv", height.uv);
        const QString amount = m_in.masked("heightAmount", Mask::HeightAmount);
        const QString least = m_in.number("minHeightMapSamples");
        m_in.define("s3dHeight",
                    QStringLiteral("vec3(%1, %2, %3)").arg(amount, least, m_in.number("maxHeightMapSamples")));
    }
    const Map bump = m_in.map("bumpMap");
    const Map map = bump ? bump : m_in.map("normalMap");
    if (!map)
        return;
    if (bump)
        m_in.include("defaultMaterialBumpNoLod");
    m_in.define(bump ? "s3dBumpMap" : "s3dNormalTexel", bump ? map.sampler : map.texel);
    m_in.define("s3dNormalUv", map.uv);
    m_in.define("s3dNormalStrength", m_in.masked(m_isDefault ? "bumpAmount" : "normalStrength", Mask::NormalStrength));
}

void Reader::readScaleAndBias(const char *name, const char *enabled, const char *scale, const char *bias)
{
    if (m_in.get(enabled) > 0) {
        const QString first = m_in.number(scale);
        m_in.define(name, QStringLiteral("vec2(%1, %2)").arg(first, m_in.number(bias)));
    }
}

void Reader::readSpecular()
{
    const Map map = m_in.map("specularMap");
    m_in.defineIf("S3D_HAS_SPECULAR",
                  m_isGlossy || map || m_in.get("specularAmount") > negligible || m_in.get("metalness") > negligible);
    if (map)
        m_in.define("s3dSpecularTexel",
                    decoded(m_in.colorTexel(map, "specularSingleChannelEnabled", "specularChannel")));
    m_in.define("s3dSpecularAmount", m_in.masked("specularAmount", Mask::SpecularAmount));
    m_in.define("s3dSpecularTint",
                m_isDefault || m_isGlossy
                    ? m_in.color(m_isGlossy ? "specularColor" : "specularTint") + QStringLiteral(".rgb")
                    : QStringLiteral("mix(vec3(1.0), s3dBaseColor.rgb, %1)").arg(m_in.number("specularTint")));
    m_in.define("s3dMetalness", m_in.masked("metalness", Mask::Metalness));
    m_in.define("s3dMetalnessTexel", m_in.channel(m_in.map("metalnessMap"), "metalnessChannel"));
    const QByteArray roughness = m_isGlossy ? "glossiness" : "roughness";
    m_in.define("s3dRoughness",
                m_in.masked(m_isDefault ? "specularRoughness" : roughness.constData(), Mask::Roughness));
    m_in.define("s3dRoughnessTexel", m_in.channel(m_in.map(roughness + "Map"), roughness + "Channel"));
    m_in.define("s3dIor", m_in.number("indexOfRefraction", 1.45F));
    m_in.define("s3dFresnelPower", m_in.number("fresnelPower", 5));
    m_in.defineIf("S3D_FRESNEL", m_in.get("fresnelPower") > 0);
    m_in.defineIf("S3D_HAS_SPECULAR_AMOUNT", m_in.get("specularAmount") > negligible);
    m_in.defineIf("S3D_GGX_MODEL", m_in.get("specularModel") != 0);
    if (m_in.get("specularModel") != 0 && !qtIsAtLeast(11))
        m_in.include("physGlossyBSDF");
    readScaleAndBias("s3dFresnelScaleBias", "fresnelScaleBiasEnabled", "fresnelScale", "fresnelBias");
}

void Reader::readOtherLight()
{
    m_in.define("s3dEmission", m_in.vector(Shadows3D::read<QVector3D>(m_material, "emissiveFactor")));
    if (const Map map = m_in.map("emissiveMap"))
        m_in.define("s3dEmissiveTexel",
                    decoded(m_in.colorTexel(map, "emissiveSingleChannelEnabled", "emissiveChannel")));
    if (const Map map = m_in.map("specularReflectionMap"))
        m_in.define("s3dReflectionTexel", decoded(map.texel));
    if (const Map map = m_in.map("occlusionMap")) {
        m_in.define("s3dOcclusionTexel", m_in.channel(map, "occlusionChannel"));
        m_in.define("s3dOcclusionAmount", m_in.masked("occlusionAmount", Mask::OcclusionAmount));
    }
    if (const Map map = m_in.map("translucencyMap")) {
        m_in.define("s3dTranslucencyTexel", m_in.channel(map, "translucencyChannel"));
        m_in.define("s3dTranslucentFalloff", m_in.number("translucentFalloff"));
        m_in.define("s3dLightWrap", m_in.number("diffuseLightWrap"));
        m_shading.blends |= Textures::hasTransparency(readObject(m_material, "translucencyMap"));
    }
}

void Reader::readClearcoat()
{
    if (m_in.get("clearcoatAmount") <= negligible)
        return;
    m_in.define("s3dCoatAmount",
                mapped(m_in.masked("clearcoatAmount", Mask::ClearcoatAmount), "clearcoatMap", "clearcoatChannel"));
    m_in.define("s3dCoatRoughness",
                mapped(m_in.masked("clearcoatRoughnessAmount", Mask::ClearcoatRoughness), "clearcoatRoughnessMap",
                       "clearcoatRoughnessChannel"));
    if (const Map map = m_in.map("clearcoatNormalMap")) {
        m_in.define("s3dCoatNormalTexel", map.texel);
        m_in.define("s3dCoatNormalUv", map.uv);
        m_in.define("s3dCoatNormalStrength", m_in.masked("clearcoatNormalStrength", Mask::ClearcoatNormalStrength, 1));
    }
    m_in.define("s3dCoatFresnelPower", m_in.number("clearcoatFresnelPower", 5));
    readScaleAndBias("s3dCoatScaleBias", "clearcoatFresnelScaleBiasEnabled", "clearcoatFresnelScale",
                     "clearcoatFresnelBias");
}

void Reader::readTransmission()
{
    if (m_in.get("transmissionFactor") <= negligible)
        return;
    m_shading.transmits = true;
    m_in.include("transmission");
    m_in.define(
        "s3dTransmissionFactor",
        mapped(m_in.masked("transmissionFactor", Mask::TransmissionFactor), "transmissionMap", "transmissionChannel"));
    m_in.define("s3dThicknessFactor",
                mapped(m_in.masked("thicknessFactor", Mask::ThicknessFactor), "thicknessMap", "thicknessChannel"));
    m_in.define("s3dAttenuationColor", m_in.color("attenuationColor") + QStringLiteral(".rgb"));
    m_in.define("s3dAttenuationDistance", m_in.number("attenuationDistance"));
    // With this keyword in its source, Qt draws a CustomMaterial after the opaque models, and gives it their picture.
    m_in.mention("SCREEN_MIP_TEXTURE");
}

void Reader::readState()
{
    auto &state = m_shading.state;
    for (const char *name : {"cullMode", "depthDrawMode", "lightProbe"})
        state.append({name, m_material->property(name)});

    // Before Qt 6.7 a CustomMaterial blends its alpha as it does its colour, so the shader premultiplies instead.
    enum BlendMode { SourceOver, Screen, Multiply };
    const auto mode = BlendMode(int(m_in.get("blendMode")));
    const bool blendsAlphaApart = qtIsAtLeast(7);
    m_in.defineIf("S3D_PREMULTIPLIES", m_shading.blends && !blendsAlphaApart && mode != Multiply);
    m_in.defineIf("S3D_KEEPS_ALPHA", m_shading.blends && !blendsAlphaApart && mode == Multiply);
    const auto factor = [&](const char *name, const char *value) {
        state.append({name, QString::fromLatin1(m_shading.blends ? value : "NoBlend")});
    };
    factor("sourceBlend", mode == Multiply ? "DstColor" : blendsAlphaApart ? "SrcAlpha" : "One");
    factor("destinationBlend", mode == Multiply ? "Zero" : mode == Screen ? "One" : "OneMinusSrcAlpha");
    if (blendsAlphaApart) {
        factor("sourceAlphaBlend", "One");
        // These Qts switch order-independent transparency off for a CustomMaterial with just the usual four factors,
        // and then draw every translucent model wrongly. For the alpha, the two names below mean the same.
        const char *over = qtIsAtLeast(9) && !qtIsAtLeast(13) ? "OneMinusSrcColor" : "OneMinusSrcAlpha";
        factor("destinationAlphaBlend", mode == SourceOver ? over : "One");
    }
}

// The number of samplers that a CustomMaterial declares.
qsizetype samplersOf(const QObject *material)
{
    qsizetype count = 0;
    const QMetaObject *type = material->metaObject();
    for (int i = 0; i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        const bool isInput = qstrcmp(property.typeName(), "QQuick3DShaderUtilsTextureInput*") == 0;
        count += isInput && property.read(material).value<QObject *>() ? 1 : 0;
    }
    return count;
}

} // namespace

Shading::Shading(QObject *material, Wearer wearer) : skinned(wearer.skinned)
{
    if (!material->inherits("QQuick3DCustomMaterial")) {
        Reader(material, wearer, *this).read();
        samplers = maps.size();
        if (const char *name = unknownPropertyInUse(material))
            problem = QStringLiteral("uses %1, which is newer than Shadows3D").arg(QLatin1StringView(name));
    } else if (isToon(material) || isCatcher(material)) {
        kind = isToon(material) ? Toon : Catcher;
        blends = wearer.faded || read<int>(material, "sourceBlend") != 0;
        samplers = samplersOf(material);
    } else {
        problem = QStringLiteral("is a CustomMaterial");
    }
}

} // namespace Shadows3D
