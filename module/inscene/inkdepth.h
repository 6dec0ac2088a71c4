#pragma once

#include "inscene/casterset.h"
#include "proxies/modelproxies.h"

namespace Shadows3D {

// The casters of an outline whose edges are found together.
struct InkGroup
{
    // Glass must not hide the lines of what lies behind it, so an outline that has glass and other surfaces has a group
    // for each, in this order: the other surfaces, and the glass. Any other outline has one.
    static QList<InkGroup> of(const CasterSet &all, bool silhouetteOnly);

    CasterSet casters;
    ModelProxies::Panes panes;
};

// What may hide or tint an outline in the scene. effects/inscene/ink.frag does the depth tests.
struct InkDepth
{
    // `painted` is the area of the lines.
    InkDepth(const InkGroup &group, const QRectF &painted, bool showsHidden);

    // The opaque parts of the background that may hide the lines, in the content's order.
    Selection::Parts inFront;
    // Whether nothing but the casters can hide the lines.
    bool unoccluded = true;
    // The outline is painted after the casters and their other shadows, and before the blended surfaces in front.
    PaintOrder order;
    // The glass that Qt would draw before the lines, although it may lie in front of some. Those lines are painted
    // earlier, at `beforeGlass`.
    Selection::Parts glass;
    PaintOrder beforeGlass;

private:
    void findOccluders(const InkGroup &group, const ScreenBox &area, float farthest, bool showsHidden);
};

} // namespace Shadows3D
