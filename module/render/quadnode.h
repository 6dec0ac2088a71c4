#pragma once

#include <QPointer>
#include <QSGGeometryNode>
#include <QSGMaterial>
#include <QSGTextureProvider>
#include <QVector4D>

#include <array>

namespace Shadows3D {

// One draw of a Paint item.
class QuadNode : public QObject, public QSGGeometryNode
{
    Q_OBJECT

public:
    struct Blend
    {
        using Factor = QSGMaterialShader::GraphicsPipelineState::BlendFactor;
        Factor source;
        Factor destination;
    };
    // As paint.frag lays them out, after the matrix and the opacity.
    struct Uniforms
    {
        QVector4D area;
        QVector4D sourceMap;
        QVector4D coverageMap;
        QVector4D occluderMap;
        QVector4D tint;
        QVector4D channel;
        float image = 0;
        float restore = 0;
    };
    // The source, the coverage and the occluder. The last two may be null.
    using Textures = std::array<QPointer<QSGTextureProvider>, 3>;

    QuadNode();

    void update(const Uniforms &uniforms, const Textures &textures, Blend blend);
    void preprocess() override;

private:
    Textures m_textures;
};

} // namespace Shadows3D
