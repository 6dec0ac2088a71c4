#pragma once

#include "compat/qtversion.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace Shadows3D {

// Before 6.9, Qt gives Item's properties the version of the first derived type that it compiles, for the whole process.
// After one of this module's types (version 1.x), no file can set a newer member of a grouped property, such as
// `layer.live` or `palette.placeholderText`. Wrapping an Item for JavaScript first caches the properties unversioned.
inline void keepItemRevisions(QQmlEngine *engine)
{
    if (qtIsAtLeast(9))
        return;
    QQuickItem item;
    engine->toScriptValue(&item);
}

} // namespace Shadows3D
