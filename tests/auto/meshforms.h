#pragma once

#include "models.h"

#include <QString>

// The test box in each form that the module treats apart. It covers 72 x 60 px in the middle of a plain view, and its
// front is at z = 24. The scene must import Boxes. The Model's id is `box`.
inline QString boxAs(const QString &form, const QString &material)
{
    const QString model = "Model { id: box; materials: " + material + "\ngeometry: BoxGeometry { form: '%1' } %2 }";
    const QString holder = "Node { y: -30; scale: Qt.vector3d(2, 2, 2); %1 }";
    if (form == "skinned") {
        return holder.arg("Node { x: 50; y: -20; Node { id: one } Node { id: two } }")
            + model.arg("skin", "skin: Skin { joints: [one, two] }");
    }
    const QString table = "instancing: InstanceList { instances: [InstanceListEntry {}] }";
    return holder.arg(model.arg("plain", form == "instanced" ? table : QString()));
}

inline QStringList meshForms()
{
    return {"plain", "skinned", "instanced"};
}
