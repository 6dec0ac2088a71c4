#pragma once

#include "core/objects.h"
#include "core/texelgrid.h"

#include <QVector4D>

#include <functional>
#include <optional>

namespace Shadows3D {

// A texture and its place, in texels. The rim is transparent wherever a shader can sample past it, so shaders need no
// bounds test. Filters and Paint items follow their regions in C++, so motion runs no binding.
class TextureRegion : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dRegion)
    Q_PROPERTY(Shadows3D::TexelGrid *grid READ grid WRITE setGrid NOTIFY textureChanged)
    Q_PROPERTY(QQuickItem *texture READ texture WRITE setTexture NOTIFY textureChanged)
    // A View3D's texture is upside down on OpenGL.
    Q_PROPERTY(bool flipped READ isFlipped WRITE setFlipped NOTIFY spanChanged)
    // The dot product of a texel with this vector is the amount.
    Q_PROPERTY(QVector4D channel MEMBER m_channel NOTIFY textureChanged)
    Q_PROPERTY(QRectF span READ span WRITE setSpan NOTIFY spanChanged)
    // The part of the span that is not empty. Defaults to the whole span.
    Q_PROPERTY(QRectF area READ area WRITE setArea NOTIFY areaChanged)
    // A position times xy, plus zw, is a texture coordinate.
    Q_PROPERTY(QVector4D map READ map NOTIFY spanChanged)

public:
    explicit TextureRegion(QObject *parent = nullptr);

    [[nodiscard]] TexelGrid *grid() const { return m_grid; }
    void setGrid(TexelGrid *grid);
    [[nodiscard]] QQuickItem *texture() const { return m_texture; }
    void setTexture(QQuickItem *texture);
    [[nodiscard]] bool isFlipped() const { return m_flipped; }
    void setFlipped(bool flipped);
    [[nodiscard]] QVector4D channel() const { return m_channel; }
    [[nodiscard]] QRectF span() const { return m_span; }
    void setSpan(const QRectF &span);
    [[nodiscard]] QRectF area() const { return m_area.value_or(m_span); }
    void setArea(const QRectF &area);
    // For positions that are measured from `origin`.
    [[nodiscard]] QVector4D map(QPointF origin = {}) const;

signals:
    void textureChanged();
    void spanChanged();
    void areaChanged();
    // Emitted with each of the other signals.
    void changed();

private:
    QPointer<TexelGrid> m_grid;
    QPointer<QQuickItem> m_texture;
    bool m_flipped = false;
    QVector4D m_channel{0, 0, 0, 1};
    QRectF m_span;
    std::optional<QRectF> m_area;
};

// Calls a slot at once, and again whenever a region from the last listen() changes.
class RegionListener
{
public:
    template <typename Receiver, typename Slot>
    void listen(std::initializer_list<const TextureRegion *> regions, Receiver *receiver, Slot slot)
    {
        disconnectAll(m_connections);
        for (const TextureRegion *region : regions) {
            if (region)
                m_connections.append(QObject::connect(region, &TextureRegion::changed, receiver, slot));
        }
        std::invoke(slot, receiver);
    }

private:
    QList<QMetaObject::Connection> m_connections;
};

} // namespace Shadows3D
