#include "plugin/engine.h"

#include "compat/itemrevisions.h"
#include "plugin/language.h"

namespace Shadows3D {

void prepareEngine(QQmlEngine *engine)
{
    keepItemRevisions(engine);
    followLanguage(engine);
}

} // namespace Shadows3D
