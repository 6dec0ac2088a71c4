#include "relit/inputwriter.h"

#include "fills/mapfacts.h"

#include <QColor>

namespace Shadows3D {

float InputWriter::get(const char *property, float otherwise) const
{
    const QVariant value = m_material->property(property);
    if (!value.isValid())
        return otherwise;
    return value.metaType().flags().testFlag(QMetaType::IsEnumeration) ? float(value.toInt()) : value.toFloat();
}

void InputWriter::define(const char *name, const QString &expression)
{
    m_shading.defines += QStringLiteral("#define %1 (%2)\n").arg(QLatin1StringView(name), expression);
}

void InputWriter::defineIf(const char *name, bool condition)
{
    if (condition)
        define(name, QStringLiteral("1"));
}

void InputWriter::include(const char *library)
{
    m_shading.defines += QStringLiteral("#include \"%1.glsllib\"\n").arg(QLatin1StringView(library));
}

void InputWriter::mention(const char *keyword)
{
    m_shading.defines += QStringLiteral("#if 0\n%1;\n#endif\n").arg(QLatin1StringView(keyword));
}

QString InputWriter::number(float value)
{
    const int index = m_numbers++;
    if (index % 16 == 0)
        m_shading.values.append(QMatrix4x4());
    m_shading.values.last()(index % 4, index / 4 % 4) = value;
    return QStringLiteral("s3dLook%1[%2][%3]").arg(index / 16).arg(index / 4 % 4).arg(index % 4);
}

QString InputWriter::vector(const QVector3D &value)
{
    return QStringLiteral("vec3(%1)")
        .arg(QStringList{number(value.x()), number(value.y()), number(value.z())}.join(u','));
}

QString InputWriter::color(const char *property)
{
    const auto value = read<QColor>(m_material, property);
    const QString rgb = vector({value.redF(), value.greenF(), value.blueF()});
    return QStringLiteral("vec4(qt_sRGBToLinear(%1), %2)").arg(rgb, number(value.alphaF()));
}

InputWriter::Map InputWriter::map(const char *property)
{
    QObject *texture = readObject(m_material, property);
    if (!texture)
        return {};
    m_shading.textures.append(texture);
    const MapFacts facts(texture);
    if (!facts.hasImage)
        return {};
    if (read<int>(texture, "mappingMode") != 0)
        m_shading.problem = QStringLiteral("has a %1 that is not mapped by UVs").arg(QLatin1StringView(property));

    QList<Shading::Map> &maps = m_shading.maps;
    const auto index =
        std::find_if(maps.begin(), maps.end(), [&](auto &map) { return map.texture == texture; }) - maps.begin();
    if (index == maps.size())
        maps.append({texture, facts.isContainer && !read<bool>(texture, "generateMipmaps")});

    QString uv = read<int>(texture, "indexUV") == 0 ? QStringLiteral("s3dUvs.xy") : QStringLiteral("s3dUvs.zw");
    if (const QTransform &t = facts.uvTransform; !t.isIdentity()) {
        const QString u = vector(QVector3D(float(t.m11()), float(t.m21()), float(t.dx())));
        const QString v = vector(QVector3D(float(t.m12()), float(t.m22()), float(t.dy())));
        uv = QStringLiteral("(vec3(%1, 1.0) * mat2x3(%2, %3))").arg(uv, u, v);
    }
    const QString sampler = QStringLiteral("s3dMap%1").arg(index);
    return {sampler, uv, QStringLiteral("texture(%1, %2)").arg(sampler, uv), facts.hasOneChannel, facts.isLinear};
}

QString InputWriter::channel(const Map &map, const char *channelProperty) const
{
    return map ? QStringLiteral("%1[%2]").arg(map.texel).arg(map.hasOneChannel ? 0 : int(get(channelProperty)))
               : QStringLiteral("1.0");
}

QString InputWriter::colorTexel(const Map &map, const char *singleProperty, const char *channelProperty) const
{
    return get(singleProperty) > 0 ? QStringLiteral("vec4(vec3(%1), 1.0)").arg(channel(map, channelProperty))
                                   : map.texel;
}

QString InputWriter::masked(const char *property, Mask mask, float otherwise)
{
    QString value = number(property, otherwise);
    if (get("vertexColorsMaskEnabled") == 0)
        return value;
    const std::array names{"vertexColorRedMask", "vertexColorGreenMask", "vertexColorBlueMask", "vertexColorAlphaMask"};
    for (size_t i = 0; i < names.size(); ++i) {
        if (int(get(names.at(i))) & mask)
            return value + QStringLiteral(" * s3dVertexColor[%1]").arg(i);
    }
    return value;
}

} // namespace Shadows3D
