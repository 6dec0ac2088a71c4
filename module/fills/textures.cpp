#include "textures.h"

#include <QFileInfo>
#include <QImageReader>
#include <QQmlFile>
#include <QtQuick3D/QQuick3DTextureData>

namespace Shadows3D {

bool Textures::canLoad(const QUrl &source)
{
    // Qt Quick 3D has its own readers for these.
    static const QStringList gpuFormats = QStringLiteral("astc exr hdr ktx pkm").split(u' ');
    const QFileInfo file(QQmlFile::urlToLocalFileOrQrc(source));
    return file.isFile() && (gpuFormats.contains(file.suffix().toLower()) || QImageReader(file.filePath()).canRead());
}

QSize Textures::imageSize(const QUrl &source)
{
    return QImageReader(QQmlFile::urlToLocalFileOrQrc(source)).size();
}

QSize Textures::dataSize(QObject *textureData)
{
    const auto *data = qobject_cast<QQuick3DTextureData *>(textureData);
    return data ? data->size() : QSize();
}

void Textures::dropDeathListeners(QObject *texture)
{
    disconnect(texture, &QObject::destroyed, texture, nullptr);
}

} // namespace Shadows3D
