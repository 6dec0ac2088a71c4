#pragma once

#include "atlas/atlas.h"

#include <QSGMaterial>

namespace Shadows3D {

// A filter of effects/passes, run from the cells of one atlas into those of another in a single draw call. The values
// that a Filter has as uniforms go into each cell's vertices.
class AtlasPass : public QQuickItem
{
public:
    // `shader` is a name in effects/passes that is baked with CELLS.
    AtlasPass(QQuickItem *parent, const QString &shader);

    // Call these three in order. The source must be packed, and live until finish().
    void begin(const Atlas &source);
    // Adds a cell that reads `sourceCell`, and returns its index. `values` are the shader's value0 and so on.
    int add(int sourceCell, const QRectF &span, QSizeF texel, std::initializer_list<QVector4D> values);
    // The pass is drawn again only if a cell or the source has changed.
    const Atlas &finish(const TexelGrid &grid, bool hasFloats = false);

    static constexpr size_t vectors = 8;
    struct Vertex
    {
        QVector2D corner;
        QVector2D position;
        std::array<QVector4D, vectors> values;
    };

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    QString m_shader;
    QSGMaterialType *m_type;
    const Atlas *m_source = nullptr;
    Atlas m_output;
    std::vector<std::array<QVector4D, vectors>> m_values; // for each cell
    QByteArray m_vertices;
    QPointer<QQuickItem> m_texture; // the source's
    bool m_hasFloats = false;
};

// Has an item that is made in C++ draw into a texture of its own, and nowhere else.
void drawIntoLayer(QQuickItem *item, bool smooth);

} // namespace Shadows3D
