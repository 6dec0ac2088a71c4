#pragma once

#include <QUrl>

namespace Shadows3D {

// Makes generated GLSL loadable: a CustomMaterial reads only files and resources. The same text always has the same
// URL, which is valid until the process ends, since a render thread may read it at any time.
QUrl storeShader(const QString &text, const QString &suffix = QStringLiteral("frag"));

// The file name of a stored shader that `text` mentions, or an empty string.
QString storedShaderIn(const QString &text);

} // namespace Shadows3D
