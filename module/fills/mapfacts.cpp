#include "fills/mapfacts.h"

#include "compat/qtversion.h"
#include "core/objects.h"
#include "fills/textures.h"

#include <QColorSpace>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QQmlFile>
#include <QtQuick3D/QQuick3DTextureData>

namespace Shadows3D {
namespace {

struct FileFacts
{
    bool hasOneChannel;
    bool isLinear;
    bool isContainer;
};

bool hasLinearProfile(const QString &path)
{
    // Only a decoded image tells its colour space, so a file whose header names none is not decoded.
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    return (header.contains("gAMA") || header.contains("iCCP") || header.contains("ICC_PROFILE"))
        && QImage(path).colorSpace().transferFunction() == QColorSpace::TransferFunction::Linear;
}

// Returns null for a file that cannot be loaded, which is not remembered, since the file may yet appear.
const FileFacts *factsOfFile(const QUrl &source)
{
    static QHash<QUrl, FileFacts> known;
    if (!known.contains(source) && Textures::canLoad(source)) {
        const QString path = QQmlFile::urlToLocalFileOrQrc(source);
        const QString suffix = QFileInfo(path).suffix().toLower();
        const bool isFloat = suffix == u"hdr" || suffix == u"exr";
        known.insert(source,
                     {QImageReader(path).imageFormat() == QImage::Format_Grayscale8,
                      qtIsAtLeast(8) && (isFloat || hasLinearProfile(path)),
                      suffix == u"ktx" || suffix == u"pkm" || suffix == u"astc"});
    }
    const auto found = known.constFind(source);
    return found == known.cend() ? nullptr : &*found;
}

// UvTransform.qml has the same transform, for the materials that are written in QML.
QTransform uvTransformOf(const QObject *texture, bool isUpsideDown)
{
    const auto number = [&](const char *name) { return read<qreal>(texture, name); };
    const bool flipU = read<bool>(texture, "flipU");
    const bool flipV = read<bool>(texture, "flipV") != (isUpsideDown && read<bool>(texture, "autoOrientation"));
    return QTransform(flipU ? -1 : 1, 0, 0, flipV ? -1 : 1, flipU ? 1 : 0, flipV ? 1 : 0)
        .translate(number("positionU") + number("pivotU"), number("positionV") + number("pivotV"))
        .rotate(number("rotationUV"))
        .scale(number("scaleU"), number("scaleV"))
        .translate(-number("pivotU"), -number("pivotV"));
}

} // namespace

MapFacts::MapFacts(QObject *texture) : hasImage(Textures::isLive(texture))
{
    const bool showsItem = readObject<QObject>(texture, "sourceItem");
    if (readObject(texture, "textureProvider")) {
        isLinear = qtIsAtLeast(8);
    } else if (const auto *data = readObject<QQuick3DTextureData>(texture, "textureData"); data && !showsItem) {
        using Data = QQuick3DTextureData;
        const Data::Format format = data->format();
        hasOneChannel = format == Data::R8;
        isLinear = qtIsAtLeast(8) && (format == Data::RGBA16F || format == Data::RGBA32F || format == Data::RGBE8);
    } else if (const FileFacts *file = hasImage ? nullptr : factsOfFile(resolvedUrl(texture, "source"))) {
        hasImage = true;
        hasOneChannel = file->hasOneChannel;
        isLinear = file->isLinear;
        isContainer = file->isContainer;
    }
    uvTransform = uvTransformOf(texture, showsItem || isContainer);
}

} // namespace Shadows3D
