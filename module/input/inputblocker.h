#pragma once

#include "layers/layer.h"

namespace Shadows3D {

// Whether the content of any layer above `layer` covers `texel`. A null `layer` means the background.
bool isCoveredAbove(const LayerStack *layers, const Layer *layer, QPointF texel);

// Blocks a View3D's pointer events wherever the content of a higher layer covers that view.
class InputBlocker : public QObject
{
    Q_OBJECT

public:
    InputBlocker(const LayerStack *layers, Layer *layer, QQuickItem *view, QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const LayerStack *m_layers; // the stack and the layer outlive the blocker
    Layer *m_layer;
};

} // namespace Shadows3D
