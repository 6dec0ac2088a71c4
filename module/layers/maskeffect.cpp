#include "layers/maskeffect.h"

#include "core/report.h"

namespace Shadows3D {

void MaskEffect::componentComplete()
{
    connect(this, &MaskEffect::sourceChanged, this, &MaskEffect::locate);
    Effect::componentComplete();
}

void MaskEffect::startUnlessLooped()
{
    if (!isSampledBy(layer()->content())) {
        start(layer()->item(), 0);
        return;
    }
    Report::warn(owner(), QStringLiteral("loop"),
                 tr("It is used inside its own source, so it stays empty. Move the model that uses it out of that "
                    "ShadowLayer."));
    stop();
}

void MaskEffect::redrawUsers()
{
    if (const ViewState &state = layer()->state(); isSampledBy(state.background()))
        state.view()->update();
    for (const Layer *user : layer()->stack()->placed()) {
        if (user->view() && isSampledBy(user->content()))
            user->view()->update();
    }
}

void MaskEffect::findGroup()
{
    disconnect(m_onMembersChanged);
    Layer *found = m_source ? m_source.data() : findOnlyLayer();
    if (setGroup(found) && found)
        found->effects().add(this);
}

Layer *MaskEffect::findOnlyLayer()
{
    const LayerStack *stack = LayerStack::of(lineage().nodes());
    // A material that is the value of a property has no parent item, so the search goes on from its QObject parents.
    // Such a parent may be in its destructor, which only dynamic_cast notices.
    for (QObject *holder = owner(); !stack && holder; holder = holder->parent()) {
        stack = LayerStack::of(lineageOf(holder->inherits("QQuick3DViewport") ? readObject(holder, "scene")
                                                                              : dynamic_cast<Object3D *>(holder)));
    }
    if (!stack)
        return nullptr;
    m_onMembersChanged = connect(stack, &LayerStack::membersChanged, this, &MaskEffect::locate);
    return stack->members().size() == 1 ? stack->members().constFirst() : nullptr;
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
