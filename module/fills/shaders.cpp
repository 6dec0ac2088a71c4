#include "fills/shaders.h"

#include "compat/shaderstore.h"
#include "fills/shadersource.h"

#include <QHash>

namespace Shadows3D {

QUrl Shaders::joined(const QString &path)
{
    thread_local QHash<QString, QUrl> known;
    QUrl &url = known[path];
    if (url.isEmpty())
        url = storeShader(ShaderSource::load(QUrl(builtInFolder + path)).text, path.section(u'.', -1));
    return url;
}

} // namespace Shadows3D
