#pragma once

#include "scene/scenecontent.h"

namespace Shadows3D {

// A part of the scene, as a caster or a receiver.
struct Shape
{
    Shape(const SceneContent &content, const Extent::Part &ofPart)
        : part(&ofPart), node(content.nodeOf(ofPart)), box(ofPart.box), inScene(ofPart.inScene)
    {
        const Traits &traits = content.traitsOf(ofPart);
        const QVector3D size = box.size();
        open = traits.open;
        convex = traits.convex || (!open && std::min({size.x(), size.y(), size.z()}) <= 1e-5F * size.length());
        if (!open)
            return;
        // Nothing tells how far a vertex shader or a file's morph target goes.
        const QVector3D reach = QVector3D(2, 2, 2) * size.length();
        box = {box.minimum - reach, box.maximum + reach};
        inScene = projected(box, part->transform);
    }

    const Extent::Part *part;
    const Object3D *node;
    Box box; // before the part's transform
    Box inScene;
    bool convex;
    bool open;
};

} // namespace Shadows3D
