#pragma once

#include "compat/qtversion.h"

#include <QQmlComponent>
#include <QQuickItem>

namespace Shadows3D {

// Before Qt 6.8, the garbage collector can free the properties of an item whose tree is being destroyed. A ShaderEffect
// then warns when it reads a source that has just been destroyed, so this stops its signals once its QML has ended.
class TeardownSilencer : public QObject
{
    Q_OBJECT

public:
    static void guard(QQuickItem *effect)
    {
        if (const QObject *attached = qtIsAtLeast(8) ? nullptr : qmlAttachedPropertiesObject<QQmlComponent>(effect))
            connect(attached, SIGNAL(destruction()), new TeardownSilencer(effect), SLOT(silence()));
    }

private:
    using QObject::QObject;
    Q_SLOT void silence() { parent()->blockSignals(true); }
};

} // namespace Shadows3D
