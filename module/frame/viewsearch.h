#pragma once

#include "compat/sceneprobe.h"
#include "inscene/sceneshadow.h"

namespace Shadows3D {

class Compositor;

// Finds the view that shows a shadow in the scene, and gives a plain View3D a compositor.
class ViewSearch : public QObject
{
    Q_OBJECT

public:
    explicit ViewSearch(SceneShadow *shadow) : m_shadow(shadow) { }
    ~ViewSearch() override { delete m_probe; }
    Q_DISABLE_COPY_MOVE(ViewSearch)

    // Call whenever the shadow's ancestors change.
    void locate();

private:
    void search();
    void searchLater();
    void join(Compositor *compositor);

    SceneShadow *m_shadow;
    QList<QMetaObject::Connection> m_connections; // to the compositor
    QPointer<SceneProbe> m_probe; // a child of the shadow's node
    bool m_searching = false;
};

} // namespace Shadows3D
