#include "relit/recipe.h"

#include "compat/shaderstore.h"
#include "fills/shaders.h"
#include "fills/shadersource.h"

#include <QLibraryInfo>
#include <QRegularExpression>
#include <QVersionNumber>

namespace Shadows3D {
namespace {

constexpr const char *maskSampler = "s3dCastMask";

// The values of the shader's S3D_BLOCKS, S3D_PAINTS_LIGHT and S3D_PAINTS_PIXEL.
enum class Use { Blocks, PaintsLight, PaintsPixel };

Use useOf(const CastSource::Form &form, Shading::Kind kind)
{
    if (kind == Shading::Unlit || (form.overpaints && kind != Shading::Catcher))
        return Use::PaintsPixel;
    return kind == Shading::Lit && form.hasColor ? Use::PaintsLight : Use::Blocks;
}

QString builtInText(const char *path)
{
    return ShaderSource::load(QUrl(builtInFolder + QLatin1StringView(path))).text;
}

QByteArray qmlTypeOf(const QMetaProperty &property)
{
    static const QHash<int, QByteArray> names{{QMetaType::Bool, "bool"},           {QMetaType::Int, "int"},
                                              {QMetaType::Double, "real"},         {QMetaType::QVector2D, "vector2d"},
                                              {QMetaType::QVector3D, "vector3d"},  {QMetaType::QVector4D, "vector4d"},
                                              {QMetaType::QMatrix4x4, "matrix4x4"}};
    return names.value(property.typeId(), "TextureInput");
}

// Writes the shadows' part of a recipe: see effects/relit/shadows.glsl.
class ShadowWriter
{
public:
    ShadowWriter(Recipe &recipe, Shading::Kind kind) : m_recipe(recipe), m_kind(kind) { }

    void add(qsizetype index, bool masked);
    [[nodiscard]] QString code() const;

    QByteArray members;
    bool paints = false;

private:
    QString link(qsizetype index, const QByteArray &uniform);

    Recipe &m_recipe;
    Shading::Kind m_kind;
    QString m_lookups;
    QString m_reads;
    bool m_paintsLight = false;
};

QString ShadowWriter::link(qsizetype index, const QByteArray &uniform)
{
    CastSource *source = m_recipe.taken.at(index);
    const QByteArray name = uniform + '_' + QByteArray::number(index);
    m_recipe.links.append({source, source->indexOf(uniform), name});
    members += "property " + qmlTypeOf(source->uniforms().at(source->indexOf(uniform)).property) + ' ' + name + '\n';
    return QString::fromLatin1(name);
}

void ShadowWriter::add(qsizetype index, bool masked)
{
    const CastSource::Form &form = m_recipe.taken.at(index)->form();
    for (const QByteArray &uniform : form.lookupUniforms) {
        if (masked || uniform != maskSampler)
            link(index, uniform);
    }
    static const QRegularExpression ownName(QStringLiteral(R"(\b((?:s3dCast|S3D_CAST)\w*))"));
    m_lookups += QString(form.defines + QStringLiteral("\n#define S3D_CAST_MASKED %1\n").arg(int(masked))
                         + builtInText("inscene/lookup.glsl"))
                     .replace(ownName, QStringLiteral("\\1_%1").arg(index));

    const Use use = useOf(form, m_kind);
    paints = paints || use != Use::Blocks;
    m_paintsLight = m_paintsLight || use == Use::PaintsLight;
    const auto firstOfLight = std::find_if(m_recipe.taken.cbegin(), m_recipe.taken.cend(),
                                           [&](const CastSource *other) { return other->form().light == form.light; });
    const QStringList arguments{QString::number(index),
                                QStringLiteral("s3dCastAt_%1(surface)").arg(index),
                                link(index, "s3dCastOpacity"),
                                QString::number(form.lightKind),
                                QString::number(firstOfLight - m_recipe.taken.cbegin()),
                                form.hasTwin ? link(index, "s3dCastTwin") : QStringLiteral("mat4(0.0)"),
                                QString::number(int(use))};
    m_reads += QStringLiteral("s3dAddShadow(%1); ").arg(arguments.join(u','));
    if (use != Use::Blocks) {
        m_reads += QStringLiteral("%1(%2, %3, %4); ")
                       .arg(form.fill ? u"s3dFillShadow" : u"s3dColorShadow", QString::number(index),
                            link(index, "s3dCastColor"), QString::number(form.blendMode));
    }
}

QString ShadowWriter::code() const
{
    return QStringLiteral("#define S3D_SHADOWS %1\n#define S3D_ANY_PAINTS %2\n#define S3D_ANY_PAINTS_LIGHT %3\n"
                          "#define S3D_READ_SHADOWS(surface) %4\n")
               .arg(m_recipe.taken.size())
               .arg(int(paints))
               .arg(int(m_paintsLight))
               .arg(m_reads)
        + m_lookups;
}

QByteArray membersOf(const Shading &shading)
{
    QByteArray members;
    for (qsizetype i = 0; i < shading.values.size(); ++i)
        members += "property matrix4x4 s3dLook" + QByteArray::number(i) + '\n';
    for (qsizetype i = 0; i < shading.maps.size(); ++i) {
        members += "readonly property TextureInput s3dMap" + QByteArray::number(i)
            + (shading.maps.at(i).needsMipmappedCopy ? ": TextureSlot { enabled: true; copy.generateMipmaps: true }\n"
                                                     : ": TextureInput {}\n");
    }
    return members;
}

} // namespace

QString Recipe::keyOf(const Shading &shading)
{
    return QStringLiteral("%1 %2 %3 %4 ")
               .arg(shading.kind)
               .arg(int(shading.blends))
               .arg(int(shading.skinned))
               .arg(shading.samplers)
        + QString::fromLatin1(membersOf(shading)) + shading.defines;
}

Recipe::Recipe(QQmlEngine *engine, const Shading &shading, const QList<CastSource *> &sources, qsizetype samplerLimit)
{
    const bool isRelit = shading.kind == Shading::Lit || shading.kind == Shading::Unlit;
    qsizetype samplers = shading.samplers;
    QObject *fill = nullptr;
    for (CastSource *source : sources) {
        QObject *needed = useOf(source->form(), shading.kind) == Use::Blocks ? nullptr : source->form().fill.data();
        if (samplers >= samplerLimit || (needed && (!isRelit || (fill && fill != needed))))
            continue;
        ++samplers;
        fill = needed ? needed : fill;
        taken.append(source);
    }
    leavesOut = taken.size() < sources.size();
    if (taken.isEmpty())
        return;

    // A mask holds the opaque surfaces only. Without one, the shader works the penumbra out by itself, more slowly.
    ShadowWriter writer(*this, shading.kind);
    for (qsizetype i = 0; i < taken.size(); ++i) {
        const bool hasMask = taken.at(i)->form().lookupUniforms.contains(maskSampler);
        const bool masked = !shading.blends && !shading.transmits && (!hasMask || samplers < samplerLimit);
        samplers += masked && hasMask ? 1 : 0;
        writer.add(i, masked);
    }

    QByteArray members = membersOf(shading) + writer.members;
    const QString code = shading.defines + writer.code();
    QByteArray type = shading.kind == Shading::Toon ? "ShadowedToon" : "ShadowedCatcher";
    if (!isRelit) {
        shaders = {{QStringLiteral("s3dShadowCode"), code}};
    } else if (fill) {
        type = "FillMaterial";
        shaders = {{QStringLiteral("s3dHostShader"), QUrl(builtInFolder + QStringLiteral("relit/filled.frag"))},
                   {QStringLiteral("s3dDefines"), code},
                   {QStringLiteral("s3dFill"), QVariant::fromValue(fill)},
                   {QStringLiteral("vertexShader"), Shaders::joined(QStringLiteral("relit/filled.vert"))}};
    } else {
        type = "CustomMaterial";
        const QString version = QStringLiteral("#define S3D_QT_MINOR %1\n").arg(QLibraryInfo::version().minorVersion());
        const QString skin = shading.skinned ? builtInText("lib/skinweights.glsl") : QString();
        shaders = {
            {QStringLiteral("fragmentShader"), storeShader(version + skin + code + builtInText("relit/relit.frag"))}};
        if (shading.skinned)
            shaders.insert(QStringLiteral("vertexShader"), Shaders::joined(QStringLiteral("relit/skinned.vert")));
        if (writer.paints) {
            members += "property matrix4x4 s3dTone\n";
            links.append({taken.constFirst(), taken.constFirst()->indexOf("s3dCastTone"), "s3dTone"});
        }
    }
    component = componentOf(engine, type, '\n' + members, true);
}

} // namespace Shadows3D
