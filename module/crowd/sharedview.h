#pragma once

#include "content/selection.h"
#include "content/viewstate.h"
#include "render/movedregion.h"
#include "render/regionunion.h"

namespace Shadows3D {

// One hidden view of the parts of the background that the shadows of a crowd ask for. It is made at the first request.
class SharedView
{
public:
    // `type` is a QML type with a `viewState` and a `selection`. The view is made in `parent`, and `output` follows it.
    SharedView(QQuickItem *parent, ViewState &state, const char *type, MovedRegion &output)
        : m_parent(parent), m_state(state), m_type(type), m_output(output)
    {
    }

    // Has these parts drawn, in this area of the view.
    void request(const Selection::Parts &parts, const QRectF &area);
    // Ends a frame's requests.
    void fit();

private:
    QQuickItem *m_parent;
    ViewState &m_state;
    const char *m_type;
    MovedRegion &m_output;
    Selection::Parts m_parts;
    std::unique_ptr<RegionUnion> m_view;
};

} // namespace Shadows3D
