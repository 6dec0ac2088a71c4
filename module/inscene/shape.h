#pragma once

#include "content/scenecontent.h"

namespace Shadows3D {

// A part of the scene, as a caster or a receiver.
struct Shape
{
    // Nothing reports how far a vertex shader or a mesh file's morph target moves vertices, so such a model's box grows
    // by this multiple of its diagonal. A receiver's box grows less, since the map needs full resolution all over it.
    static constexpr float castersGrowth = 2;
    static constexpr float receiversGrowth = 0.1F;

    Shape(const SceneContent &content, const Extent::Part &ofPart, float growth)
        : part(&ofPart), node(content.nodeOf(ofPart)), box(ofPart.box), inScene(ofPart.inScene)
    {
        const Traits &traits = content.traitsOf(ofPart);
        const QVector3D size = box.size();
        convex =
            traits.convex || (!traits.unbounded && std::min({size.x(), size.y(), size.z()}) <= 1e-5F * size.length());
        if (!traits.unbounded)
            return;
        const QVector3D reach = QVector3D(1, 1, 1) * growth * size.length();
        box = {box.minimum - reach, box.maximum + reach};
        inScene = projected(box, part->transform);
    }

    const Extent::Part *part;
    const Object3D *node;
    Box box; // before the part's transform
    Box inScene;
    bool convex;
};

} // namespace Shadows3D
