#include "render/paint.h"

#include "render/capture.h"

#include <QRegion>

namespace Shadows3D {
namespace {

// The blend factors of each draw that a blend mode needs, for premultiplied alpha.
QList<Quad::Blend> drawsFor(int blendMode)
{
    using State = QSGMaterialShader::GraphicsPipelineState;
    switch (blendMode) {
    case 1: // the second draw paints where the destination is transparent
        return {{State::DstColor, State::OneMinusSrcAlpha}, {State::OneMinusDstAlpha, State::One}};
    case 2:
        return {{State::One, State::OneMinusSrcColor}};
    case 3:
        return {{State::One, State::One}};
    case 4:
        return {{State::Zero, State::OneMinusSrcAlpha}};
    default:
        return {{State::One, State::OneMinusSrcAlpha}};
    }
}

} // namespace

Paint::Paint(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Paint::lookChanged, this, &QQuickItem::update);
    connect(this, &Paint::paintedAreaChanged, this, &QQuickItem::update);
    connect(this, &Paint::regionsChanged, this, [this] {
        m_listener.listen({m_region, m_within, m_behind}, this, &Paint::paintedAreaChanged);
    });
}

QSGNode *Paint::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    auto *gate = old ? static_cast<Capture::Gate *>(old) : new Capture::Gate;
    gate->item = m_caster;
    // A new texture would mark the caster as changed, which makes a new texture, and so on for ever.
    return QuadNode::updateAll(gate, quads(1), !m_caster || !m_caster->isAncestorOf(this));
}

QRectF Paint::boundingRect() const
{
    return m_region && m_region->grid() ? m_region->area() & m_region->grid()->whole() : QRectF();
}

QList<Quad> Paint::quads(float opacity) const
{
    const QRectF area = boundingRect();
    if (area.isEmpty())
        return {};

    const auto textureOf = [](const TextureRegion *region) { return region ? region->texture() : nullptr; };
    const auto mapOf = [](const TextureRegion *region) { return region ? region->map() : QVector4D(); };
    const QVector4D tint =
        QVector4D(m_color.redF(), m_color.greenF(), m_color.blueF(), 1) * (m_tinted ? opacity * m_color.alphaF() : 0);
    Quad quad{
        Quad::Shader((textureOf(m_within) ? Quad::PaintWithin : 0) + (textureOf(m_behind) ? Quad::PaintBehind : 0)),
        area.toAlignedRect(),
        {textureOf(m_region), textureOf(m_within), textureOf(m_behind)}};
    quad << mapOf(m_region) << mapOf(m_within) << mapOf(m_behind) << tint << m_region->channel()
         << (m_tinted ? 0 : opacity) << float(m_blendMode == 0);
    QList<Quad> pieces{quad};
    if (const QRect core = m_unmasked.isEmpty() ? QRect() : m_unmasked.toRect() & quad.area;
        textureOf(m_within) && !core.isEmpty()) {
        pieces.first().area = core;
        pieces.first().shader = Quad::Shader(quad.shader - Quad::PaintWithin);
        for (const QRect &border : QRegion(quad.area) - core) {
            quad.area = border;
            pieces.append(quad);
        }
    }
    QList<Quad> quads;
    for (const Quad::Blend &blend : drawsFor(m_blendMode)) {
        for (Quad &piece : pieces)
            piece.blend = blend;
        quads += pieces;
    }
    return quads;
}

} // namespace Shadows3D
