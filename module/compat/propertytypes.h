#pragma once

#include "compat/qtversion.h"
#include "core/objects.h"

namespace Shadows3D {

// From 6.11, Qt crashes when a Binding or a State writes null to a property whose type is a QML file, such as `fill`,
// unless the engine has made an object of that type. This function makes such an object, once for each engine.
inline void preparePropertyType(const QObject *user, const QByteArray &type)
{
    QQmlEngine *engine = qtIsAtLeast(11) ? qmlEngine(user) : nullptr;
    const QByteArray key = "s3dHasMade" + type;
    if (!engine || read<bool>(engine, key.constData()))
        return;
    engine->setProperty(key.constData(), true);
    delete instantiate(engine, type);
}

} // namespace Shadows3D
