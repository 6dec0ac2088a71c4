#include "atlas/atlaspass.h"

#include "core/objects.h"

#include <QSGDynamicTexture>
#include <QSGGeometryNode>
#include <QSGTextureProvider>

#include <cstring>
#include <map>

namespace Shadows3D {
namespace {

class CellMaterial : public QSGMaterial
{
public:
    CellMaterial(QSGMaterialType *type, QString shader) : m_type(type), m_shader(std::move(shader))
    {
        setFlag(NoBatching);
    }

    [[nodiscard]] QSGMaterialType *type() const override { return m_type; }
    [[nodiscard]] QSGMaterialShader *createShader(QSGRendererInterface::RenderMode mode) const override;

    QPointer<QSGTextureProvider> source;

private:
    QSGMaterialType *m_type;
    QString m_shader;
};

class CellShader : public QSGMaterialShader
{
public:
    explicit CellShader(const QString &name)
    {
        const QString start = QStringLiteral(":/qt/qml/Shadows3D/effects/passes/cell");
        setShaderFileName(VertexStage, start + QStringLiteral(".vert.qsb"));
        setShaderFileName(FragmentStage, start + name + QStringLiteral(".frag.qsb"));
    }

    bool updateUniformData(RenderState &state, QSGMaterial * /*material*/, QSGMaterial * /*previous*/) override
    {
        std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), 64);
        return true;
    }

    void updateSampledImage(RenderState &state, int /*binding*/, QSGTexture **texture, QSGMaterial *material,
                            QSGMaterial * /*previous*/) override
    {
        const QSGTextureProvider *provider = static_cast<CellMaterial *>(material)->source;
        *texture = provider ? provider->texture() : nullptr;
        if (*texture)
            (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

QSGMaterialShader *CellMaterial::createShader(QSGRendererInterface::RenderMode /*mode*/) const
{
    return new CellShader(m_shader);
}

const QSGGeometry::AttributeSet &attributes()
{
    using Attribute = QSGGeometry::Attribute;
    static const auto each = [] {
        std::array<Attribute, 2 + AtlasPass::vectors> all{};
        // The locations are those of cell.vert, which leaves out 7.
        for (int i = 0; i < int(all.size()); ++i)
            all.at(i) = Attribute::create(i < 7 ? i : i + 1, i < 2 ? 2 : 4, QSGGeometry::FloatType, i == 0);
        return all;
    }();
    static const QSGGeometry::AttributeSet set{int(each.size()), sizeof(AtlasPass::Vertex), each.data()};
    return set;
}

class CellNode : public QObject, public QSGGeometryNode
{
public:
    explicit CellNode(CellMaterial *material) : m_material(material)
    {
        setFlags(UsePreprocess | OwnsGeometry | OwnsMaterial);
        setMaterial(material);
        setGeometry(new QSGGeometry(attributes(), 0, 0, QSGGeometry::UnsignedIntType));
        geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    }

    void update(const QByteArray &vertices, QSGTextureProvider *source)
    {
        if (source != m_material->source) {
            disconnect(m_connection);
            m_material->source = source;
            m_connection =
                connect(source, &QSGTextureProvider::textureChanged, this, [this] { markDirty(DirtyMaterial); });
        }
        const int cells = int(vertices.size() / (4 * sizeof(AtlasPass::Vertex)));
        geometry()->allocate(4 * cells, 6 * cells);
        std::memcpy(geometry()->vertexData(), vertices.constData(), vertices.size());
        constexpr std::array<uint, 6> triangles{0, 1, 2, 2, 1, 3};
        for (int i = 0; i < 6 * cells; ++i)
            geometry()->indexDataAsUInt()[i] = 4 * uint(i / 6) + triangles.at(i % 6);
        markDirty(DirtyGeometry | DirtyMaterial);
    }

    void preprocess() override
    {
        const QSGTextureProvider *source = m_material->source;
        if (auto *texture = source ? qobject_cast<QSGDynamicTexture *>(source->texture()) : nullptr)
            texture->updateTexture();
    }

private:
    CellMaterial *m_material;
    QMetaObject::Connection m_connection;
};

QSGMaterialType *typeOf(const QString &shader)
{
    static std::map<QString, QSGMaterialType> types;
    return &types[shader];
}

} // namespace

void drawIntoLayer(QQuickItem *item, bool smooth)
{
    item->setFlag(QQuickItem::ItemHasContents);
    item->setVisible(false);
    auto *layer = readObject<QObject>(item, "layer");
    layer->setProperty("smooth", smooth);
    layer->setProperty("enabled", true);
}

AtlasPass::AtlasPass(QQuickItem *parent, const QString &shader)
    : QQuickItem(parent), m_shader(shader), m_type(typeOf(shader))
{
    drawIntoLayer(this, true);
    m_output.setTexture(this, false);
}

void AtlasPass::begin(const Atlas &source)
{
    m_source = &source;
    m_output.clear();
    m_values.clear();
}

int AtlasPass::add(int sourceCell, const QRectF &span, QSizeF texel, std::initializer_list<QVector4D> values)
{
    auto &all = m_values.emplace_back();
    all[0] = m_source->map(sourceCell);
    all[1] = m_source->bounds(sourceCell);
    std::copy(values.begin(), values.end(), all.begin() + 2);
    return m_output.add(span, texel);
}

const Atlas &AtlasPass::finish(const TexelGrid &grid, bool hasFloats)
{
    m_output.pack(grid);
    setSize(m_output.logicalSize());
    if (assign(m_hasFloats, hasFloats))
        readObject<QObject>(this, "layer")->setProperty("format", hasFloats ? "RGBA16F" : "RGBA8");

    const QVector2D toLogical(float(width() / m_output.size().width()), float(height() / m_output.size().height()));
    QByteArray vertices;
    vertices.reserve(4 * qsizetype(m_values.size()) * qsizetype(sizeof(Vertex)));
    for (size_t i = 0; i < m_values.size(); ++i) {
        const Atlas::Cell &cell = m_output.cell(int(i));
        for (const QVector2D share : {QVector2D(0, 0), QVector2D(1, 0), QVector2D(0, 1), QVector2D(1, 1)}) {
            const auto within = [&](const QRectF &area) {
                return QVector2D(area.topLeft()) + share * QVector2D(float(area.width()), float(area.height()));
            };
            const Vertex vertex{within(cell.place) * toLogical, within(cell.span), m_values[i]};
            vertices.append(reinterpret_cast<const char *>(&vertex), sizeof vertex);
        }
    }
    const bool hasNewSource = assign(m_texture, {m_source->texture()});
    if (assign(m_vertices, vertices) || hasNewSource)
        update();
    return m_output;
}

QSGNode *AtlasPass::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    if (!m_texture || !m_texture->window() || m_vertices.isEmpty()) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<CellNode *>(old) : new CellNode(new CellMaterial(m_type, m_shader));
    node->update(m_vertices, m_texture->textureProvider());
    return node;
}

} // namespace Shadows3D
