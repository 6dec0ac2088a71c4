#include "render/boxpaint.h"

#include "content/device.h"

#include "core/rects.h"

#include <QSGGeometryNode>
#include <QSGMaterial>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace Shadows3D {
namespace {

// The inputs of effects/passes/box.vert.
struct BoxVertex
{
    QVector2D position;
    QVector2D place;
    QVector4D box;
    QVector4D boxRadii;
    QVector4D shape;
    QVector4D shapeRadii;
    QVector4D color;
};

const QSGGeometry::AttributeSet &boxAttributes()
{
    const auto floats = [](int location, int count) {
        return QSGGeometry::Attribute::create(location, count, QSGGeometry::FloatType, location == 0);
    };
    static const std::array all{floats(0, 2), floats(1, 2), floats(2, 4), floats(3, 4),
                                floats(4, 4), floats(5, 4), floats(6, 4)};
    static const QSGGeometry::AttributeSet set{int(all.size()), sizeof(BoxVertex), all.data()};
    return set;
}

class BoxShader : public QSGMaterialShader
{
public:
    BoxShader()
    {
        const QString file = QStringLiteral(":/qt/qml/Shadows3D/effects/passes/%1.%2.qsb")
                                 .arg(QLatin1StringView(isBasicContextCurrent() ? "basicbox" : "box"));
        setShaderFileName(VertexStage, file.arg(u"vert"));
        setShaderFileName(FragmentStage, file.arg(u"frag"));
    }

    bool updateUniformData(RenderState &state, QSGMaterial * /*material*/, QSGMaterial * /*previous*/) override
    {
        const float opacity = state.opacity();
        std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), 64);
        std::memcpy(state.uniformData()->data() + 64, &opacity, sizeof opacity);
        return true;
    }
};

class BoxMaterial : public QSGMaterial
{
public:
    BoxMaterial() { setFlag(Blending); }

    [[nodiscard]] QSGMaterialType *type() const override
    {
        static QSGMaterialType type;
        return &type;
    }
    [[nodiscard]] int compare(const QSGMaterial * /*other*/) const override { return 0; }
    [[nodiscard]] QSGMaterialShader *createShader(QSGRendererInterface::RenderMode /*mode*/) const override
    {
        return new BoxShader;
    }
};

// A rectangle that lies at least `margin` inside a rounded rectangle.
QRectF coreOf(const QRectF &rect, const QVector4D &radii, double margin)
{
    const double inward = margin + 0.3 * std::max({radii.x(), radii.y(), radii.z(), radii.w()});
    const QRectF core = grown(rect, -inward);
    return core.isEmpty() ? QRectF() : core;
}

std::array<QPointF, 4> aroundOf(const QRectF &rect)
{
    return {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
}

} // namespace

BoxPaint::BoxPaint(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    for (const auto signal : {&BoxPaint::boxChanged, &BoxPaint::radiiChanged, &BoxPaint::shapesChanged})
        connect(this, signal, this, &BoxPaint::place);
}

RectangleBorder *BoxPaint::borderOf(QQuickItem *rectangle)
{
    return RectangleBorder::of(rectangle);
}

BoxPaint::Ring BoxPaint::ringOf(const QVariantMap &shape) const
{
    Ring ring;
    ring.shape = shape.value(QStringLiteral("rect")).toRectF();
    ring.radii = shape.value(QStringLiteral("radii")).value<QVector4D>();
    ring.sigma = shape.value(QStringLiteral("sigma")).toFloat();
    ring.color = shape.value(QStringLiteral("color")).value<QColor>();
    ring.inset = shape.value(QStringLiteral("inset")).toBool();
    ring.border = shape.value(QStringLiteral("border")).toFloat();

    // Room for antialiasing, even when the item is scaled down to a quarter.
    constexpr double rim = 2;
    // Beyond this many σ, the shadow's alpha is under half of 1/255.
    const double sigmas = std::sqrt(2 * std::log(std::max(100.0 * ring.color.alphaF(), 2.0)));
    const double reach = std::hypot(sigmas * ring.sigma, rim);
    const QRectF box({}, m_box);
    ring.outer = ring.inset ? grown(box, rim) : grown(ring.shape, reach);
    ring.hole = (ring.inset ? coreOf(ring.shape, ring.radii, 1.1 * reach) : coreOf(box, m_radii, rim)) & ring.outer;
    if (ring.hole.isEmpty())
        ring.hole = {ring.outer.center(), QSizeF(0, 0)};
    return ring;
}

void BoxPaint::place()
{
    m_rings.clear();
    QRectF painted;
    for (const QVariant &shape : std::as_const(m_shapes)) {
        const Ring ring = ringOf(shape.toMap());
        if (ring.outer.isEmpty() || ring.color.alphaF() <= 0)
            continue;
        m_rings.append(ring);
        painted |= ring.outer;
    }
    setPosition(painted.topLeft());
    setSize(painted.size());
    update();
}

QSGNode *BoxPaint::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    if (m_rings.isEmpty()) {
        delete old;
        return nullptr;
    }
    auto *node = static_cast<QSGGeometryNode *>(old);
    if (!node) {
        node = new QSGGeometryNode;
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
        node->setGeometry(new QSGGeometry(boxAttributes(), 0));
        node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
        node->setMaterial(new BoxMaterial);
    }
    node->geometry()->allocate(8 * int(m_rings.size()), 24 * int(m_rings.size()));
    auto *vertex = static_cast<BoxVertex *>(node->geometry()->vertexData());
    quint16 *index = node->geometry()->indexDataAsUShort();
    const QPointF middle = QRectF({}, m_box).center();
    for (int i = 0; i < m_rings.size(); ++i) {
        const Ring &ring = m_rings.at(i);
        const QVector4D box(QVector2D(middle) - QVector2D(ring.border, ring.border), ring.sigma, ring.inset ? 1 : 0);
        QVector4D radii;
        for (int corner = 0; corner < 4; ++corner)
            radii[corner] = std::max(m_radii[corner] - ring.border, 0.0F);
        const QVector4D shape = toVector({ring.shape.center() - middle, ring.shape.size() / 2});
        const QVector4D color =
            QVector4D(ring.color.redF(), ring.color.greenF(), ring.color.blueF(), 1) * ring.color.alphaF();
        for (const QRectF &rect : {ring.outer, ring.hole}) {
            for (const QPointF &corner : aroundOf(rect))
                *vertex++ = {
                    QVector2D(corner - position()), QVector2D(corner - middle), box, radii, shape, ring.radii, color};
        }
        for (int side = 0; side < 4; ++side) {
            const int next = (side + 1) % 4;
            for (const int corner : {side, next, 4 + next, side, 4 + next, 4 + side})
                *index++ = quint16(8 * i + corner);
        }
    }
    node->markDirty(QSGNode::DirtyGeometry);
    return node;
}

} // namespace Shadows3D
