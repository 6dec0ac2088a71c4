// The plugin of an app that links the module, and so has no plugin file to load.
#define QT_STATICPLUGIN

#include "plugin/linkedplugin.h"

#include "plugin/engine.h"

#include <QQmlEngineExtensionPlugin>

void qml_register_types_Shadows3D(); // Qt generates it

class Shadows3DLinkedPlugin : public QQmlEngineExtensionPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QQmlEngineExtensionInterface_iid)

public:
    void initializeEngine(QQmlEngine *engine, const char * /*uri*/) override { Shadows3D::prepareEngine(engine); }
};

void Shadows3D::keepLinked() noexcept
{
    [[maybe_unused]] volatile auto registration = &qml_register_types_Shadows3D;
}

#include "linkedplugin.moc"

Q_IMPORT_PLUGIN(Shadows3DLinkedPlugin)
