#pragma once

#include "crowd/crowd.h"

namespace Shadows3D {

// The crowds of one view, and their painter. Each is made when the first shadow needs it, and then stays.
class Crowds
{
public:
    explicit Crowds(ViewState *state) : m_state(state) { }
    ~Crowds() { clear(); }
    Q_DISABLE_COPY_MOVE(Crowds)

    // The steps of a frame. take() comes before SceneShadowList::place(), and paint() after it.
    void poll() const;
    void take(const SceneShadowList &list);
    void paint(const SceneShadowList &list);
    [[nodiscard]] bool isPainting() const { return m_painter && m_painter->isPainting(); }
    // Destroys every hidden view and mesh.
    void clear();

private:
    Crowd &crowdFor(Look::Kind kind);

    ViewState *m_state;
    std::unique_ptr<QQuickItem> m_items; // the parent of the passes and the hidden views
    std::map<Look::Kind, std::unique_ptr<Crowd>> m_crowds;
    std::optional<CrowdPainter> m_painter;
};

} // namespace Shadows3D
