#pragma once

#include <QQmlEngine>

namespace Shadows3D {

// Translates the module's text for as long as `engine` lives: into Qt.uiLanguage, or the locale's language while that
// is empty.
void followLanguage(QQmlEngine *engine);

} // namespace Shadows3D
