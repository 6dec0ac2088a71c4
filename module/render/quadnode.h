#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QSGGeometryNode>
#include <QSGMaterial>
#include <QSGTextureProvider>
#include <QVarLengthArray>

#include <array>

namespace Shadows3D {

// One draw of a rectangle with a shader of effects/passes. Unlike a ShaderEffect, a Quad has blend modes, and setting
// its uniforms runs no QML.
struct Quad
{
    // The first four are the variants of paint.frag.
    enum Shader { Paint, PaintWithin, PaintBehind, PaintWithinBehind, Cast, ShaderCount };
    using Factor = QSGMaterialShader::GraphicsPipelineState::BlendFactor;
    using Blend = std::pair<Factor, Factor>; // of the source and of the destination

    // Each operator appends a uniform. Uniforms follow `area` in the shader's order, which must need no padding.
    Quad &operator<<(const QMatrix4x4 &matrix);
    Quad &operator<<(const QVector4D &vector);
    Quad &operator<<(const QVector2D &vector);
    Quad &operator<<(float value);

    Shader shader = Paint;
    QRect area;
    // Index 0 is binding 1. A texture that the shader samples must not be null.
    std::array<QPointer<QQuickItem>, 3> textures{};
    Blend blend{Factor::One, Factor::OneMinusSrcAlpha};
    QVarLengthArray<float, 48> uniforms{};
};

bool operator==(const Quad &a, const Quad &b);

class QuadNode : public QObject, public QSGGeometryNode
{
    Q_OBJECT

public:
    using Textures = std::array<QPointer<QSGTextureProvider>, 3>;

    // For QQuickItem::updatePaintNode(): gives `parent` a child node for each quad, and creates `parent` if it is null.
    // Without `announces`, the nodes do not tell the item layers around them when their textures change.
    static QSGNode *updateAll(QSGNode *parent, const QList<Quad> &quads, bool announces = true);

    void preprocess() override;

private:
    QuadNode();
    void update(const Quad &quad, const Textures &textures);

    Textures m_textures;
    QRect m_area;
    bool m_announces = true;
};

} // namespace Shadows3D
