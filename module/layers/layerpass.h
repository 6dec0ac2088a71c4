#pragma once

#include "layers/layer.h"
#include "render/quadnode.h"

namespace Shadows3D {

// The base of the items that plan a shadow in a layer for each frame, if the shadow depends on what lies below it.
class LayerPass : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS
    // Set once.
    Q_PROPERTY(Shadows3D::ShadowEffect *effect MEMBER m_effect NOTIFY setupChanged)

public:
    explicit LayerPass(QQuickItem *parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

    // Requests the areas of the shared views that the shadow reads.
    virtual void place(const Below &below) = 0;
    // Called after the shared views have been fitted to all requests.
    virtual void makeQuads() = 0;

signals:
    void setupChanged();
    // A property that place() reads has changed.
    void lookChanged();

protected:
    void componentComplete() override
    {
        QQuickItem::componentComplete();
        if (!m_effect || !m_effect->isLive())
            return;
        m_effect->setPass(this);
        connect(this, &LayerPass::lookChanged, &state(), &ViewState::requestFrame);
    }
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/) override
    {
        return QuadNode::updateAll(old, m_quads);
    }
    void setQuads(const QList<Quad> &quads)
    {
        if (assign(m_quads, quads))
            update();
    }

    [[nodiscard]] ShadowEffect &effect() const { return *m_effect; }
    [[nodiscard]] Layer &ownLayer() const { return *qobject_cast<Layer *>(m_effect->group()); }
    [[nodiscard]] ViewState &state() const { return m_effect->group()->state(); }
    [[nodiscard]] bool isLive() const { return m_effect && m_effect->isLive(); }

private:
    QPointer<ShadowEffect> m_effect;
    QList<Quad> m_quads;
};

} // namespace Shadows3D
