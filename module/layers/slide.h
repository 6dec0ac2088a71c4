#pragma once

#include "content/selection.h"
#include "layers/lightframe.h"

namespace Shadows3D {

// Notices that a layer's casters have only slid, all by the same vector. A directional light then sees the same picture
// from a frame that slides with them, so that picture need not be drawn again.
class Slide
{
public:
    // Returns whether the casters have only slid since they were last fitted. If so, `frame` is replaced by the frame
    // of that fit, moved with them. `parts` are those of `content` that cast.
    bool follow(LightFrame &frame, const SceneContent &content, const Selection::Parts &parts);
    // For a change that alters the picture or the frame, and that the content's revisions do not count.
    void forget() { m_parts.clear(); }

private:
    [[nodiscard]] bool haveOnlySlid(const Selection::Parts &parts, const QVector3D &offset) const;

    LightFrame m_frame;
    QList<Extent::Part> m_parts;
    QPointer<const SceneContent> m_content;
    qint64 m_styleRevision = -1;
    int m_moves = 0; // the slides in a row that have been fitted afresh
};

} // namespace Shadows3D
