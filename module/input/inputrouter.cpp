#include "input/inputrouter.h"

#include "compat/focusrepair.h"
#include "compat/pressmapping.h"
#include "input/inputblocker.h"
#include "input/inputforwarder.h"
#include "layers/layer.h"

namespace Shadows3D {

void InputRouter::componentComplete()
{
    if (!m_compositor)
        return;
    new FocusRepair(m_compositor);
    auto *pressMapping = new PressMapping(m_compositor->view(), m_compositor);
    connect(&m_compositor->layers(), &LayerStack::aboutToMoveLayer, pressMapping, &PressMapping::remove);
    new InputBlocker(&m_compositor->layers(), nullptr, m_compositor->view(), m_compositor);
    connect(&m_compositor->layers(), &LayerStack::attached, this, &InputForwarder::addTo);
}

} // namespace Shadows3D
