#include "render/movedregion.h"

#include "core/rects.h"

namespace Shadows3D {

MovedRegion::MovedRegion(QObject *parent) : TextureRegion(parent)
{
    connect(this, &MovedRegion::setupChanged, this, &MovedRegion::place);
    connect(this, &MovedRegion::inputsChanged, this, [this] {
        m_listener.listen({m_input, m_original}, this, &MovedRegion::place);
    });
}

void MovedRegion::follow(TextureRegion *region)
{
    if (!region) {
        setTexture(nullptr);
        setArea({});
        setSpan({});
    }
    m_original = region;
    if (std::exchange(m_input, region) != region)
        emit inputsChanged();
}

void MovedRegion::place()
{
    if (!m_input || !m_original)
        return;
    setGrid(m_original->grid());
    setTexture(m_input->texture());
    setFlipped(m_input->isFlipped());
    setArea(grown(m_original->area(), m_reach).translated(m_offset));
    setSpan(m_input->span().translated(m_offset));
}

} // namespace Shadows3D
