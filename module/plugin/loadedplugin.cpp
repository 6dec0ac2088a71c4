// The plugin file beside the qmldir, for an engine that finds the module on its import path.
#include "plugin/engine.h"

#include <QQmlEngineExtensionPlugin>

class Shadows3DPlugin : public QQmlEngineExtensionPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QQmlEngineExtensionInterface_iid)

public:
    void initializeEngine(QQmlEngine *engine, const char * /*uri*/) override { Shadows3D::prepareEngine(engine); }
};

#include "loadedplugin.moc"
