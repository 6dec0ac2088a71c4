#pragma once

// A Texture.textureProvider whose texture is green. Qt has none of its own, and one can only be written with the
// headers that Qt ties to its minor version.
#include <QImage>
#include <QtQuick3D/qquick3drenderextensions.h>
#include <rhi/qrhi.h>
#include <ssg/qquick3dextensionhelpers.h>
#include <ssg/qssgrendercontextcore.h>
#include <ssg/qssgrenderextensions.h>
#include <ssg/qssgrenderhelpers.h>
#include <ssg/qssgrhicontext.h>

#include <memory>

class GreenRenderer : public QSSGRenderExtension
{
public:
    explicit GreenRenderer(const QQuick3DObject *provider) : m_provider(provider) { }

    bool prepareData(QSSGFrameData &data) override
    {
        if (!m_texture) {
            const auto &context = data.contextInterface()->rhiContext();
            QImage green(4, 4, QImage::Format_RGBA8888);
            green.fill(Qt::green);
            m_texture.reset(context->rhi()->newTexture(QRhiTexture::RGBA8, green.size()));
            m_texture->create();
            QRhiResourceUpdateBatch *upload = context->rhi()->nextResourceUpdateBatch();
            upload->uploadTexture(m_texture.get(), green);
            context->commandBuffer()->resourceUpdate(upload);
        }
        QSSGRenderExtensionHelpers::registerRenderResult(data, QQuick3DExtensionHelpers::getExtensionId(*m_provider),
                                                         m_texture.get());
        return false;
    }
    void prepareRender(QSSGFrameData & /*data*/) override { }
    void render(QSSGFrameData & /*data*/) override { }
    void resetForFrame() override { }
    [[nodiscard]] RenderMode mode() const override { return RenderMode::Standalone; }
    [[nodiscard]] RenderStage stage() const override { return RenderStage::PreColor; }

private:
    const QQuick3DObject *m_provider;
    std::unique_ptr<QRhiTexture> m_texture;
};

class GreenProvider : public QQuick3DRenderExtension
{
public:
    QSSGRenderGraphObject *updateSpatialNode(QSSGRenderGraphObject *node) override
    {
        return node ? node : new GreenRenderer(this);
    }
};
