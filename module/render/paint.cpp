#include "render/paint.h"

#include "render/quadnode.h"

namespace Shadows3D {
namespace {

// The draws that make a blend mode, on premultiplied colours.
QList<QuadNode::Blend> drawsFor(int blendMode)
{
    using State = QSGMaterialShader::GraphicsPipelineState;
    switch (blendMode) {
    case 1: // the second draw is for where there is nothing to multiply with
        return {{State::DstColor, State::OneMinusSrcAlpha}, {State::OneMinusDstAlpha, State::One}};
    case 2:
        return {{State::One, State::OneMinusSrcColor}};
    case 3:
        return {{State::One, State::One}};
    default:
        return {{State::One, State::OneMinusSrcAlpha}};
    }
}

QSGTextureProvider *providerOf(const QQuickItem *item)
{
    return item && item->window() && item->isTextureProvider() ? item->textureProvider() : nullptr;
}

} // namespace

Paint::Paint(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Paint::changed, this, &QQuickItem::update);
}

QSGNode *Paint::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    const QuadNode::Textures textures{providerOf(m_source), providerOf(m_coverage), providerOf(m_occluder)};
    const QList<QuadNode::Blend> draws = drawsFor(m_blendMode);
    if (old && (!textures[0] || old->childCount() != draws.size()))
        delete std::exchange(old, nullptr);
    if (!textures[0])
        return nullptr;

    const QVector4D tint = QVector4D(m_tint.redF(), m_tint.greenF(), m_tint.blueF(), 1) * m_tint.alphaF();
    const QuadNode::Uniforms uniforms{QVector4D(float(x()), float(y()), float(width()), float(height())),
                                      m_sourceMap,
                                      m_coverageMap,
                                      m_occluderMap,
                                      tint,
                                      m_channel,
                                      m_image,
                                      m_restore};
    QSGNode *root = old ? old : new QSGNode;
    for (int i = 0; i < draws.size(); ++i) {
        auto *node = old ? static_cast<QuadNode *>(root->childAtIndex(i)) : new QuadNode;
        node->update(uniforms, textures, draws[i]);
        if (!old)
            root->appendChildNode(node);
    }
    return root;
}

void Paint::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    update();
}

} // namespace Shadows3D
