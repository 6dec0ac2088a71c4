#pragma once

#include "content/selection.h"
#include "layers/layer.h"

#include <map>

namespace Shadows3D {

// The `receivers` of a cast shadow in a layer. The shared depth views let every model catch a shadow, so a shadow with
// such a list gets its own, of the background and of each lower layer, in which only the listed models do.
class ListedReceivers : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dListedReceivers)
    Q_PROPERTY(QVariantList nodes READ nodes WRITE setNodes NOTIFY nodesChanged)
    // A RegionUnion with the properties `sceneContent` and `catchers`. Set once.
    Q_PROPERTY(QQmlComponent *depthView MEMBER m_component NOTIFY setupChanged)

public:
    struct Depth
    {
        RegionUnion *view = nullptr; // null while the shadow is being unloaded
        // Whether any listed part is missing from the view, as 2D items and translucent models are.
        bool hasTranslucent = false;
    };

    using QObject::QObject;

    [[nodiscard]] QVariantList nodes() const { return toVariants(m_nodes); }
    void setNodes(const QVariantList &nodes);
    [[nodiscard]] bool isEmpty() const { return m_nodes.isEmpty(); }

    // For a lower layer, or with null for the background.
    Depth depthOf(Layer *layer, const ViewState &state);
    // Fits the views to this frame's requests.
    void fit(ViewState &state);

signals:
    void nodesChanged();
    void setupChanged();

private:
    struct Own
    {
        Selection catchers;
        std::unique_ptr<RegionUnion> view;
    };

    QList<QPointer<Object3D>> m_nodes;
    QPointer<QQmlComponent> m_component;
    std::map<const Layer *, Own> m_views; // a layer is taken out before it is detached
};

} // namespace Shadows3D
