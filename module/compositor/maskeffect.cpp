#include "compositor/maskeffect.h"

#include "compositor/compositor.h"
#include "compositor/scenemarks.h"
#include "core/report.h"

namespace Shadows3D {

void MaskEffect::componentComplete()
{
    connect(this, &MaskEffect::sourceChanged, this, &MaskEffect::locate);
    LayerEffect::componentComplete();
}

void MaskEffect::start()
{
    if (!isSampledBy(layer()->content())) {
        startIn(layer()->item(), 0);
        return;
    }
    Report::warn(owner(), QStringLiteral("loop"),
                 tr("It is used inside its own source, so it stays empty. Move the model that uses it out of that "
                    "ShadowLayer."));
    stop();
}

void MaskEffect::redrawUsers()
{
    Compositor *compositor = layer()->compositor();
    if (isSampledBy(compositor->viewState()->background()))
        compositor->view()->update();
    for (const Layer *user : compositor->layers().placed()) {
        if (user->view() && isSampledBy(user->content()))
            user->view()->update();
    }
}

Layer *MaskEffect::findLayer()
{
    disconnect(m_onMembersChanged);
    if (m_source)
        return m_source;
    Compositor *compositor = compositorOf(lineage().nodes());
    // A material that is the value of a property has no place in the tree, but what holds it has.
    // That may be in its destructor, which only dynamic_cast notices.
    for (QObject *holder = owner(); !compositor && holder; holder = holder->parent()) {
        Lineage ofHolder;
        ofHolder.setNode(holder->inherits("QQuick3DViewport") ? readObject(holder, "scene")
                                                              : dynamic_cast<Object3D *>(holder));
        compositor = compositorOf(ofHolder.nodes());
    }
    if (!compositor)
        return nullptr;
    const LayerStack &layers = compositor->layers();
    m_onMembersChanged = connect(&layers, &LayerStack::membersChanged, this, &MaskEffect::locate);
    return layers.members().size() == 1 ? layers.members().constFirst() : nullptr;
}

QString MaskEffect::whyLost() const
{
    return tr("It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source to the "
              "ShadowLayer that casts.");
}

bool MaskEffect::isSampledBy(const SceneContent *content) const
{
    return m_output && content->inventory().sampledItems().contains(m_output.data());
}

} // namespace Shadows3D
