#include "render/filtertarget.h"

#include "compat/teardown.h"
#include "core/rects.h"

#include <algorithm>
#include <cmath>

namespace Shadows3D {

template <typename T>
void FilterTarget::Uniform<T>::set(QQuickItem *item, const T &value)
{
    if (!property)
        property = item->metaObject()->property(item->metaObject()->indexOfProperty(name));
    if (property->isValid() && assign(last, value))
        property->write(item, QVariant::fromValue(value));
}

void FilterTarget::componentComplete()
{
    const auto listen = [this] { m_listener.listen({m_input}, this, &FilterTarget::place); };
    connect(this, &FilterTarget::setupChanged, this, &FilterTarget::place);
    connect(this, &FilterTarget::inputChanged, this, listen);
    listen();
}

void FilterTarget::setWanted(const QRectF &wanted)
{
    if (assign(m_wanted, wanted))
        emit setupChanged();
}

QRectF FilterTarget::aroundInput() const
{
    const QRectF span = m_input->span();
    if (span.isEmpty())
        return {};
    if (!m_snapped)
        return span.adjusted(-m_margin.width(), -m_margin.height(), m_margin.width(), m_margin.height());
    // Leaves two spare texels on each side. The size does not depend on the input's position.
    return {(std::floor(span.x() / m_texel) - 2) * m_texel, (std::floor(span.y() / m_texel) - 2) * m_texel,
            (std::ceil(span.width() / m_texel) + 5) * m_texel, (std::ceil(span.height() / m_texel) + 5) * m_texel};
}

void FilterTarget::place()
{
    if (!m_input || !texture())
        return;
    // The filters of a 2D effect are destroyed with the user's items, whereas a compositor unloads its own in time.
    if (!grid() && m_input->grid() && m_input->grid()->inherits("Shadows3D::ItemGrid")
        && texture()->inherits("QQuickShaderEffect")) {
        TeardownSilencer::guard(texture());
    }
    setGrid(m_input->grid());
    const double ratio = grid() ? grid()->ratio() : 1;
    const QPointF middle = grid() ? grid()->whole().center() : QPointF();
    const QRectF wanted = m_follows ? aroundInput() : m_wanted;
    const double longest = grid() ? std::floor(grid()->textureLimit() / ratio) : 1;
    const double texelHeight = m_texelHeight > 0 ? m_texelHeight : m_texel;
    const auto logical = [&](double length, double texel) {
        return std::max(1.0, std::min(std::ceil((length / texel - 0.5) / ratio), longest));
    };
    const QSizeF size(logical(wanted.width(), m_texel), logical(wanted.height(), texelHeight));
    texture()->setSize(size);

    QRectF span = wanted;
    if (!m_exact && !wanted.isEmpty()) {
        const auto start = [&](double first, double length, double kept, double centre, double texel) {
            return first
                + std::max(0.0, std::min(std::round((centre - kept / 2 - first) / texel) * texel, length - kept));
        };
        const QSizeF kept(std::round(size.width() * ratio) * m_texel, std::round(size.height() * ratio) * texelHeight);
        span = {{start(wanted.x(), wanted.width(), kept.width(), middle.x(), m_texel),
                 start(wanted.y(), wanted.height(), kept.height(), middle.y(), texelHeight)},
                kept};
    }

    // With positions relative to its own corner, a filter that moves with its input keeps the same uniforms.
    const QPointF origin = m_follows ? span.topLeft() : QPointF();
    m_areaUniform.set(texture(), toVector(span.translated(-origin)));
    m_sourceUniform.set(texture(), m_input->texture());
    m_sourceMapUniform.set(texture(), m_input->map(origin));
    setSpan(span);
}

} // namespace Shadows3D
