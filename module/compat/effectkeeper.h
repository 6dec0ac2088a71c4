#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QSGNode>

#include <map>
#include <memory>

namespace Shadows3D {

// When the last ShaderEffect with some pair of shaders is destroyed, Qt 6.5 to 6.7 forget that pair, but never free its
// pipelines, and make new pipelines for the next such effect. So this class keeps one spare scene graph node for each
// pair that a window has drawn, for as long as the scene graph lives.
class EffectKeeper : public QObject
{
    Q_OBJECT

public:
    // To be called whenever a ShaderEffect has a new window or a new shader.
    static void keepShadersOf(QQuickItem *effect);

private:
    explicit EffectKeeper(QQuickWindow *window);
    // Runs on the render thread, while the GUI thread waits.
    void makeNodes();

    QList<QPointer<QQuickItem>> m_waiting;
    std::map<std::pair<QUrl, QUrl>, std::unique_ptr<QSGNode>> m_nodes; // by the vertex and the fragment shader
};

} // namespace Shadows3D
