#include "input/inputrouter.h"

#include "compositor/layer.h"
#include "input/inputblocker.h"
#include "input/inputforwarder.h"

namespace Shadows3D {

void InputRouter::componentComplete()
{
    if (!m_compositor)
        return;
    new InputBlocker(m_compositor, nullptr, m_compositor->view(), m_compositor);
    connect(&m_compositor->layers(), &LayerStack::attached, this, &InputForwarder::addTo);
}

} // namespace Shadows3D
