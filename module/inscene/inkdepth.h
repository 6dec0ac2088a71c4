#pragma once

#include "inscene/casterset.h"

namespace Shadows3D {

// What may hide an outline in the scene. effects/inscene/ink.frag does the depth test.
struct InkDepth
{
    // `painted` is the area of the lines.
    InkDepth(const CasterSet &casters, const QRectF &painted);

    // The opaque parts of the background that may hide the lines, in the content's order.
    Selection::Parts inFront;
    // Whether nothing but the casters can hide the lines.
    bool unoccluded = true;
    // The outline is painted after the casters and their other shadows, and before the blended surfaces in front.
    PaintOrder order;
};

} // namespace Shadows3D
