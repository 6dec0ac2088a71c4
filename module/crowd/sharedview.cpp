#include "crowd/sharedview.h"

#include "core/objects.h"

namespace Shadows3D {

void SharedView::request(const Selection::Parts &parts, const QRectF &area)
{
    if (parts.empty())
        return;
    if (!m_view) {
        m_view.reset(
            qobject_cast<RegionUnion *>(makePrivate(m_parent, m_type,
                                                    {{QStringLiteral("viewState"), QVariant::fromValue(&m_state)},
                                                     {QStringLiteral("parent"), QVariant::fromValue(m_parent)}})));
    }
    m_parts.insert(m_parts.end(), parts.begin(), parts.end());
    m_view->request(area);
}

void SharedView::fit()
{
    if (!m_view)
        return;
    Selection::Parts parts = std::exchange(m_parts, {});
    std::sort(parts.begin(), parts.end());
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    readObject<Selection>(m_view.get(), "selection")->choose(*m_state.background(), parts);
    m_view->fit(m_state);
    m_output.follow(m_view->output());
}

} // namespace Shadows3D
