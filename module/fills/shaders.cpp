#include "fills/shaders.h"

#include "compat/shaderstore.h"
#include "fills/shadersource.h"

namespace Shadows3D {

QUrl Shaders::joined(const QString &path)
{
    return storeShader(ShaderSource::load(QUrl(builtInFolder + path)).text, path.section(u'.', -1));
}

} // namespace Shadows3D
