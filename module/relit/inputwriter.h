#pragma once

#include "relit/shading.h"

namespace Shadows3D {

// Turns the properties of one of Qt's materials into GLSL expressions, and collects their uniforms in a Shading.
// Values are packed into matrices, since each uniform of a CustomMaterial costs time in every frame.
class InputWriter
{
public:
    // The values of PrincipledMaterial.VertexColorMask, from Qt 6.8.
    enum Mask {
        Roughness = 1,
        NormalStrength = 2,
        SpecularAmount = 4,
        ClearcoatAmount = 8,
        ClearcoatRoughness = 16,
        ClearcoatNormalStrength = 32,
        HeightAmount = 64,
        Metalness = 128,
        OcclusionAmount = 256,
        ThicknessFactor = 512,
        TransmissionFactor = 1024,
    };
    // One of the material's maps, as GLSL. All the strings are empty if the material has no such map.
    struct Map
    {
        QString sampler;
        QString uv;
        QString texel;
        bool hasOneChannel = false;
        bool isLinear = false;

        explicit operator bool() const { return !sampler.isEmpty(); }
    };

    InputWriter(QObject *material, Shading &shading) : m_material(material), m_shading(shading) { }

    // A property's value, or `otherwise` if this type of material, or this Qt, has no such property.
    [[nodiscard]] float get(const char *property, float otherwise = 0) const;

    void define(const char *name, const QString &expression);
    void defineIf(const char *name, bool condition);
    // Includes a file of Qt's shader library. Qt reads such a file, and binds its uniforms, even inside an #if 0.
    void include(const char *library);
    // Puts one of CustomMaterial's keywords into the source, where Qt finds it even inside an #if 0.
    void mention(const char *keyword);

    // The functions below return expressions.
    QString number(float value);
    QString number(const char *property, float otherwise = 0) { return number(get(property, otherwise)); }
    QString vector(const QVector3D &value);
    // A colour property as a vec4 in linear light.
    QString color(const char *property);
    Map map(const char *property);
    // The channel of a map that `channelProperty` names, or 1 if there is no map.
    [[nodiscard]] QString channel(const Map &map, const char *channelProperty) const;
    // A map's texel as a vec4, or as grey from one channel if `singleProperty` is set.
    [[nodiscard]] QString colorTexel(const Map &map, const char *singleProperty, const char *channelProperty) const;
    // A property's value, times the channel of the vertex colour that masks it, if any does.
    QString masked(const char *property, Mask mask, float otherwise = 0);

private:
    QObject *m_material;
    Shading &m_shading;
    int m_numbers = 0;
};

} // namespace Shadows3D
