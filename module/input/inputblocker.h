#pragma once

#include "compositor/compositor.h"

namespace Shadows3D {

// Whether the content of a layer above `layer` is at a texel. A null `layer` is the background.
bool isCoveredAbove(Compositor *compositor, const Layer *layer, QPointF texel);

// Keeps from a View3D the input that falls on the content of the layers above it.
class InputBlocker : public QObject
{
    Q_OBJECT

public:
    InputBlocker(Compositor *compositor, Layer *layer, QQuickItem *view, QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Compositor *m_compositor; // these two outlive it
    Layer *m_layer;
};

} // namespace Shadows3D
