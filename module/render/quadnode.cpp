#include "render/quadnode.h"

#include <QSGDynamicTexture>

#include <cstring>

namespace Shadows3D {
namespace {

class Material : public QSGMaterial
{
public:
    explicit Material(int shaderVariant) : variant(shaderVariant) { setFlag(Blending); }

    [[nodiscard]] QSGMaterialType *type() const override
    {
        static std::array<QSGMaterialType, 4> types;
        return &types.at(variant);
    }
    [[nodiscard]] QSGMaterialShader *createShader(QSGRendererInterface::RenderMode mode) const override;

    const int variant; // 1 with a coverage, plus 2 with an occluder
    QuadNode::Uniforms uniforms;
    QuadNode::Textures textures;
    QuadNode::Blend blend{};
};

class Shader : public QSGMaterialShader
{
public:
    explicit Shader(int variant)
    {
        const QString folder = QStringLiteral(":/qt/qml/Shadows3D/effects/passes/");
        setShaderFileName(VertexStage, folder + QStringLiteral("filter.vert.qsb"));
        setShaderFileName(FragmentStage, folder + QStringLiteral("paint%1.frag.qsb").arg(variant));
        setFlag(UpdatesGraphicsPipelineState);
    }

    bool updateUniformData(RenderState &state, QSGMaterial *material, QSGMaterial * /*previous*/) override
    {
        char *data = state.uniformData()->data();
        const float opacity = state.opacity();
        std::memcpy(data, state.combinedMatrix().constData(), 64);
        std::memcpy(data + 64, &opacity, sizeof opacity);
        std::memcpy(data + 80, &static_cast<Material *>(material)->uniforms, sizeof(QuadNode::Uniforms));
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
        pipeline->srcColor = static_cast<Material *>(material)->blend.source;
        pipeline->dstColor = static_cast<Material *>(material)->blend.destination;
        return true;
    }
};

QSGMaterialShader *Material::createShader(QSGRendererInterface::RenderMode /*mode*/) const
{
    return new Shader(variant);
}

} // namespace

QuadNode::QuadNode()
{
    setFlags(UsePreprocess | OwnsGeometry | OwnsMaterial);
    setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_TexturedPoint2D(), 4));
}

void QuadNode::update(const Uniforms &uniforms, const Textures &textures, Blend blend)
{
    if (textures != m_textures) {
        for (const QSGTextureProvider *provider : m_textures) {
            if (provider)
                provider->disconnect(this);
        }
        m_textures = textures;
        for (const QSGTextureProvider *provider : m_textures) {
            if (provider)
                connect(provider, &QSGTextureProvider::textureChanged, this, [this] { markDirty(DirtyMaterial); });
        }
    }

    const int variant = (textures[1] ? 1 : 0) + (textures[2] ? 2 : 0);
    if (!material() || static_cast<Material *>(material())->variant != variant)
        setMaterial(new Material(variant));
    auto *state = static_cast<Material *>(material());
    state->uniforms = uniforms;
    state->textures = textures;
    state->blend = blend;
    QSGGeometry::updateTexturedRectGeometry(geometry(), {0, 0, uniforms.area.z(), uniforms.area.w()}, {0, 0, 1, 1});
    markDirty(DirtyGeometry | DirtyMaterial);
}

void QuadNode::preprocess()
{
    for (const QSGTextureProvider *provider : m_textures) {
        if (auto *texture = provider ? qobject_cast<QSGDynamicTexture *>(provider->texture()) : nullptr)
            texture->updateTexture();
    }
}

} // namespace Shadows3D
