#include "input/viewinput.h"

#include "compat/focusrepair.h"
#include "compat/pressmapping.h"
#include "input/inputblocker.h"
#include "input/inputforwarder.h"
#include "layers/layer.h"

namespace Shadows3D {

void ViewInput::componentComplete()
{
    if (!compositor())
        return;
    FocusRepair::serve(compositor());
    auto *pressMapping = new PressMapping(compositor()->view(), compositor());
    connect(&compositor()->layers(), &LayerStack::aboutToMoveLayer, pressMapping, &PressMapping::remove);
    new InputBlocker(&compositor()->layers(), nullptr, compositor()->view(), compositor());
    connect(&compositor()->layers(), &LayerStack::attached, this, &InputForwarder::addTo);
}

} // namespace Shadows3D
