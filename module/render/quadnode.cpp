#include "render/quadnode.h"

#include "core/objects.h"
#include "core/rects.h"

#include <QSGDynamicTexture>

#include <cstring>

namespace Shadows3D {
namespace {

class Material : public QSGMaterial
{
public:
    explicit Material(Quad::Shader quadShader) : shader(quadShader) { setFlag(Blending); }

    [[nodiscard]] QSGMaterialType *type() const override
    {
        static std::array<QSGMaterialType, Quad::ShaderCount> types;
        return &types.at(shader);
    }
    [[nodiscard]] QSGMaterialShader *createShader(QSGRendererInterface::RenderMode mode) const override;

    const Quad::Shader shader;
    QVector4D area;
    decltype(Quad::uniforms) uniforms;
    QuadNode::Textures textures;
    Quad::Blend blend;
};

class Shader : public QSGMaterialShader
{
public:
    explicit Shader(Quad::Shader shader)
    {
        const QString folder = QStringLiteral(":/qt/qml/Shadows3D/effects/passes/");
        setShaderFileName(VertexStage, folder + QStringLiteral("filter.vert.qsb"));
        const QString name = shader == Quad::Cast ? QStringLiteral("cast") : QStringLiteral("paint%1").arg(int(shader));
        setShaderFileName(FragmentStage, folder + name + QStringLiteral(".frag.qsb"));
        setFlag(UpdatesGraphicsPipelineState);
    }

    bool updateUniformData(RenderState &state, QSGMaterial *material, QSGMaterial * /*previous*/) override
    {
        char *data = state.uniformData()->data();
        const float opacity = state.opacity();
        std::memcpy(data, state.combinedMatrix().constData(), 64);
        std::memcpy(data + 64, &opacity, sizeof opacity);
        const auto *own = static_cast<Material *>(material);
        std::memcpy(data + 80, &own->area, 16);
        std::memcpy(data + 96, own->uniforms.constData(), own->uniforms.size() * sizeof(float));
        return true;
    }

    void updateSampledImage(RenderState &state, int binding, QSGTexture **texture, QSGMaterial *material,
                            QSGMaterial * /*previous*/) override
    {
        const QSGTextureProvider *provider = static_cast<Material *>(material)->textures.at(binding - 1);
        *texture = provider ? provider->texture() : nullptr;
        if (*texture)
            (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }

    bool updateGraphicsPipelineState(RenderState & /*state*/, GraphicsPipelineState *pipeline, QSGMaterial *material,
                                     QSGMaterial * /*previous*/) override
    {
        pipeline->srcColor = static_cast<Material *>(material)->blend.first;
        pipeline->dstColor = static_cast<Material *>(material)->blend.second;
        return true;
    }
};

QSGMaterialShader *Material::createShader(QSGRendererInterface::RenderMode /*mode*/) const
{
    return new Shader(shader);
}

QSGTextureProvider *providerOf(const QQuickItem *item)
{
    return item && item->window() && item->isTextureProvider() ? item->textureProvider() : nullptr;
}

} // namespace

Quad &Quad::operator<<(const QMatrix4x4 &matrix)
{
    uniforms.append(matrix.constData(), 16);
    return *this;
}

Quad &Quad::operator<<(const QVector4D &vector)
{
    return *this << vector.x() << vector.y() << vector.z() << vector.w();
}

Quad &Quad::operator<<(const QVector2D &vector)
{
    return *this << vector.x() << vector.y();
}

Quad &Quad::operator<<(float value)
{
    uniforms.append(value);
    return *this;
}

bool operator==(const Quad &a, const Quad &b)
{
    return a.shader == b.shader && a.area == b.area && a.textures == b.textures && a.blend == b.blend
        && a.uniforms == b.uniforms;
}

QSGNode *QuadNode::updateAll(QSGNode *parent, const QList<Quad> &quads, bool announces)
{
    if (!parent)
        parent = new QSGNode;
    QSGNode *next = parent->firstChild();
    for (const Quad &quad : quads) {
        Textures textures;
        bool complete = true;
        for (size_t i = 0; i < textures.size(); ++i) {
            textures.at(i) = providerOf(quad.textures.at(i));
            complete = complete && (textures.at(i) || (i > 0 && !quad.textures.at(i)));
        }
        if (!complete)
            continue;
        auto *node = next ? static_cast<QuadNode *>(next) : new QuadNode;
        node->m_announces = announces;
        node->update(quad, textures);
        if (!next)
            parent->appendChildNode(node);
        next = node->nextSibling();
    }
    while (next)
        delete std::exchange(next, next->nextSibling());
    return parent;
}

QuadNode::QuadNode()
{
    setFlags(UsePreprocess | OwnsGeometry | OwnsMaterial);
    setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_TexturedPoint2D(), 4));
}

void QuadNode::update(const Quad &quad, const Textures &textures)
{
    if (textures != m_textures) {
        const auto announce = [this] {
            if (m_announces)
                markDirty(DirtyMaterial);
        };
        for (const QSGTextureProvider *provider : m_textures) {
            if (provider)
                provider->disconnect(this);
        }
        m_textures = textures;
        for (const QSGTextureProvider *provider : m_textures) {
            if (provider)
                connect(provider, &QSGTextureProvider::textureChanged, this, announce);
        }
    }

    if (!material() || static_cast<Material *>(material())->shader != quad.shader)
        setMaterial(new Material(quad.shader));
    auto *state = static_cast<Material *>(material());
    state->area = toVector(quad.area);
    state->uniforms = quad.uniforms;
    state->textures = textures;
    state->blend = quad.blend;
    const bool moved = assign(m_area, quad.area);
    if (moved)
        QSGGeometry::updateTexturedRectGeometry(geometry(), quad.area, {0, 0, 1, 1});
    markDirty(moved ? DirtyGeometry | DirtyMaterial : DirtyMaterial);
}

void QuadNode::preprocess()
{
    for (const QSGTextureProvider *provider : m_textures) {
        if (auto *texture = provider ? qobject_cast<QSGDynamicTexture *>(provider->texture()) : nullptr)
            texture->updateTexture();
    }
}

} // namespace Shadows3D
