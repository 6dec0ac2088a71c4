#include "fills/fillprogram.h"

#include <QColor>
#include <QQuaternion>
#include <QRegularExpression>
#include <QSet>
#include <QVector2D>

namespace Shadows3D {

namespace {

// Prefixed to a fill's names, so that they clash with nothing in the host or in GLSL.
constexpr QLatin1StringView ownPrefix("s3dOwn_");

const char *glslType(QMetaType type)
{
    switch (type.id()) {
    case QMetaType::Bool:
        return "bool";
    case QMetaType::Int:
        return "int";
    case QMetaType::Float:
    case QMetaType::Double:
        return "float";
    case QMetaType::QPointF:
    case QMetaType::QSizeF:
    case QMetaType::QVector2D:
        return "vec2";
    case QMetaType::QVector3D:
        return "vec3";
    case QMetaType::QColor:
    case QMetaType::QQuaternion:
    case QMetaType::QRectF:
    case QMetaType::QVector4D:
        return "vec4";
    case QMetaType::QMatrix4x4:
        return "mat4";
    default:
        return nullptr;
    }
}

QVector4D toVector(const QVariant &value)
{
    switch (value.typeId()) {
    case QMetaType::QPointF:
        return QVector4D(value.toPointF());
    case QMetaType::QSizeF:
        return {float(value.toSizeF().width()), float(value.toSizeF().height()), 0, 0};
    case QMetaType::QVector2D:
        return QVector4D(value.value<QVector2D>());
    case QMetaType::QVector3D:
        return QVector4D(value.value<QVector3D>());
    case QMetaType::QColor: {
        const auto color = value.value<QColor>();
        return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
    }
    case QMetaType::QQuaternion:
        return value.value<QQuaternion>().toVector4D();
    case QMetaType::QRectF: {
        const QRectF rect = value.toRectF();
        return {float(rect.x()), float(rect.y()), float(rect.width()), float(rect.height())};
    }
    case QMetaType::QVector4D:
        return value.value<QVector4D>();
    default:
        return {value.toFloat(), 0, 0, 0};
    }
}

bool isTexture(QMetaType type)
{
    return qstrcmp(type.name(), "QQuick3DTexture*") == 0;
}

QString slot(int index)
{
    return QStringLiteral("s3dValues%1[%2]").arg(index / 4).arg(index % 4);
}

} // namespace

FillProgram::FillProgram(const QObject &fill, const QUrl &shader)
    : m_source(ShaderSource::load(shader)), m_problem(m_source.problem)
{
    static const QRegularExpression entry(
        QStringLiteral(R"(\bvec4\s+fill\s*\(\s*(in\s+)?ShadowPoint\s+\w+\s*\)\s*\{)"));
    if (m_problem.isEmpty() && !m_source.text.contains(entry))
        m_problem = tr("The shader %1 must define vec4 fill(ShadowPoint p).").arg(shader.toString());

    // Captures variables only, not members or function names, so that texture(texture, uv) works.
    static const QRegularExpression word(
        QStringLiteral(R"(\bstruct\b[^}]*\}|#\s*\w+|\.\s*\w+|\w+\s*\(|\b([A-Za-z_]\w*))"));
    const QMetaObject *type = fill.metaObject();
    const int firstOwn = type->indexOfProperty("shader") + 1;
    QSet<int> declared;
    QString code;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(m_source.text)) {
        const int index = match.hasCaptured(1) ? type->indexOfProperty(match.captured(1).toUtf8().constData()) : -1;
        if (index < firstOwn)
            continue;
        if (m_problem.isEmpty() && !declared.contains(index))
            declare(type->property(index));
        declared.insert(index);
        code += m_source.text.mid(done, match.capturedStart() - done) + ownPrefix;
        done = match.capturedStart();
    }
    if (m_problem.isEmpty())
        m_code = code + m_source.text.mid(done);
}

void FillProgram::declare(const QMetaProperty &property)
{
    const QString name = QString::fromUtf8(property.name());
    if (isTexture(property.metaType())) {
        m_declarations += QStringLiteral("#define %1 s3dTexture%2\n").arg(ownPrefix + name).arg(m_textures.size());
        m_textures.append(property);
        if (m_textures.size() > maxTextures)
            m_problem = tr("A fill's shader can use %1 textures, and %2 is one more.").arg(maxTextures).arg(name);
        return;
    }

    const QLatin1StringView type(glslType(property.metaType()));
    if (type.isEmpty()) {
        m_problem = tr("The shader uses %1, whose type cannot be a uniform. Declare it as real, int, bool, color, "
                       "point, size, rect, vector2d, vector3d, vector4d, quaternion, matrix4x4 or Texture.")
                        .arg(name);
        return;
    }
    QStringList columns{slot(m_slotsUsed++)};
    while (property.metaType().id() == QMetaType::QMatrix4x4 && columns.size() < 4)
        columns.append(slot(m_slotsUsed++));
    m_declarations += QStringLiteral("%1 %2;\n").arg(type, ownPrefix + name);
    m_assignments += QStringLiteral("%1 = %2(%3);\n").arg(ownPrefix + name, type, columns.join(u','));
    m_values.append(property);
    if (m_slotsUsed > maxValues) {
        m_problem = tr("A fill's shader can use %1 values (a matrix4x4 counts as 4), and %2 is beyond that.")
                        .arg(maxValues)
                        .arg(name);
    }
}

FillProgram::Values FillProgram::values(const QObject &fill) const
{
    Values result;
    int next = 0;
    const auto put = [&](const QVector4D &column) {
        result.at(next / 4).setColumn(next % 4, column);
        ++next;
    };
    for (const QMetaProperty &property : m_values) {
        const QVariant value = property.read(&fill);
        if (value.typeId() != QMetaType::QMatrix4x4) {
            put(toVector(value));
            continue;
        }
        for (int column = 0; column < 4; ++column)
            put(value.value<QMatrix4x4>().column(column));
    }
    return result;
}

QString FillProgram::join(const QString &host, const QStringList &hostNames) const
{
    if (!isUsable())
        return QStringLiteral("#define S3D_HAS_FILL 0\n") + host;

    QString hide;
    QString restore;
    for (const QString &name : hostNames) {
        hide += QStringLiteral("#define %1 %2Local_%1\n").arg(name, ownPrefix);
        restore += QStringLiteral("#undef %1\n").arg(name);
    }
    // The host's lines get low numbers, so that no error in them is blamed on one of the fill's files.
    static const QRegularExpression numbering(QStringLiteral(R"(#line \d+\n)"));
    return QStringLiteral("#define S3D_HAS_FILL 1\n") + QString(host).remove(numbering) + m_declarations
        + QStringLiteral("void s3dLoadFill()\n{\n%1}\n").arg(m_assignments) + hide + m_code + restore;
}

QString FillProgram::explain(const QString &log) const
{
    static const QRegularExpression renamed(ownPrefix + QStringLiteral("(Local_)?"));
    return tr("The shader does not compile: %1.").arg(m_source.explain(log).remove(renamed));
}

} // namespace Shadows3D
