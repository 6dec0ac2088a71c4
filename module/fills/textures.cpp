#include "fills/textures.h"

#include "content/materials.h"
#include "core/objects.h"
#include "fills/mapfacts.h"

#include <QFileInfo>
#include <QImageReader>
#include <QQmlFile>
#include <QtQuick3D/QQuick3DTextureData>

namespace Shadows3D {

bool Textures::canLoad(const QUrl &source)
{
    // Qt Quick 3D reads these formats without QImageReader.
    static const QStringList gpuFormats = QStringLiteral("astc exr hdr ktx pkm").split(u' ');
    const QFileInfo file(QQmlFile::urlToLocalFileOrQrc(source));
    return file.isFile() && (gpuFormats.contains(file.suffix().toLower()) || QImageReader(file.filePath()).canRead());
}

bool Textures::isLive(QObject *texture)
{
    return readObject<QObject>(texture, "sourceItem") || readObject(texture, "textureData")
        || readObject(texture, "textureProvider");
}

bool Textures::isGrey(QObject *texture)
{
    if (const auto *data = readObject<QQuick3DTextureData>(texture, "textureData"))
        return data->format() == QQuick3DTextureData::R8;
    const QImage::Format format =
        QImageReader(QQmlFile::urlToLocalFileOrQrc(resolvedUrl(texture, "source"))).imageFormat();
    return format == QImage::Format_Grayscale8 || format == QImage::Format_Grayscale16;
}

bool Textures::isLinear(QObject *texture)
{
    return texture && MapFacts(texture).isLinear;
}

bool Textures::hasTransparency(QObject *texture)
{
    return isRendered(texture) || Shadows3D::hasTransparency(texture);
}

QSize Textures::sizeOf(QObject *texture)
{
    const auto *data = readObject<QQuick3DTextureData>(texture, "textureData");
    return data ? data->size() : QImageReader(QQmlFile::urlToLocalFileOrQrc(resolvedUrl(texture, "source"))).size();
}

} // namespace Shadows3D
