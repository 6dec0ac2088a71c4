#pragma once

#include <QQmlEngine>

namespace Shadows3D {

// Translates the module's text while `engine` lives, into Qt.uiLanguage or, if that is empty, the locale's language.
void followLanguage(QQmlEngine *engine);

} // namespace Shadows3D
