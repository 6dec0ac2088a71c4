#pragma once

#include "fills/shadersource.h"

#include <QMatrix4x4>
#include <QMetaProperty>

#include <array>

namespace Shadows3D {

// A fill's GLSL, with the properties that it mentions mapped to FillMaterial's fixed uniforms.
class FillProgram
{
    Q_DECLARE_TR_FUNCTIONS(Shadows3D::FillProgram)

public:
    static constexpr int maxValues = 16; // each a column of one of four matrices
    static constexpr int maxTextures = 4;
    using Values = std::array<QMatrix4x4, maxValues / 4>;

    FillProgram() = default; // no fill
    FillProgram(const QObject &fill, const QUrl &shader);

    bool isUsable() const { return !m_code.isEmpty(); }
    QString problem() const { return m_problem; }
    QList<QMetaProperty> valueProperties() const { return m_values; }
    QList<QMetaProperty> textureProperties() const { return m_textures; }
    Values values(const QObject &fill) const;

    // Returns a whole fragment shader. `hostNames` are the host's uniforms, whose names the fill may reuse.
    QString join(const QString &host, const QStringList &hostNames) const;
    QString explain(const QString &log) const;

private:
    void declare(const QMetaProperty &property);

    ShaderSource m_source;
    QList<QMetaProperty> m_values;
    QList<QMetaProperty> m_textures;
    int m_slotsUsed = 0;
    QString m_declarations;
    QString m_assignments;
    QString m_code;
    QString m_problem;
};

} // namespace Shadows3D
