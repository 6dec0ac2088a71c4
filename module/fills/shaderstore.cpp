#include "shaderstore.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QHash>
#include <QLocale>
#include <QMutex>
#include <QRegularExpression>
#include <QResource>

namespace Shadows3D {

namespace {

// The hash by which a resource bundle orders its names.
quint32 nameHash(const QString &name)
{
    quint32 hash = 0;
    for (const QChar letter : name) {
        hash = (hash << 4U) + letter.unicode();
        hash = (hash ^ ((hash & 0xf0000000U) >> 23U)) & 0x0fffffffU;
    }
    return hash;
}

// A binary resource bundle, in version 1 of rcc's format, that holds one file.
QByteArray bundle(const QString &name, const QByteArray &content)
{
    constexpr quint32 treeAt = 20;
    constexpr quint32 dataAt = treeAt + 2 * 14;
    constexpr quint16 isFolder = 2;
    QByteArray bytes;
    QDataStream out(&bytes, QDataStream::WriteOnly);
    out.writeRawData("qres", 4);
    out << quint32(1) << treeAt << dataAt << quint32(dataAt + 4 + content.size());
    out << quint32(0) << isFolder << quint32(1) << quint32(1); // name, flags, number of children, first child
    out << quint32(0) << quint16(0) << quint16(QLocale::AnyTerritory) << quint16(QLocale::C) << quint32(0);
    out << content << quint16(name.size()) << nameHash(name);
    for (const QChar letter : name)
        out << quint16(letter.unicode());
    return bytes;
}

} // namespace

QUrl storeShader(const QString &text)
{
    static QMutex mutex;
    static auto *const bundles = new QHash<QString, QByteArray>; // outlives Qt's own list of resources

    const QByteArray content = text.toUtf8();
    const QByteArray hash = QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex();
    const QString name = QStringLiteral("shadows3d-%1.frag").arg(QLatin1StringView(hash));
    const QString folder = QStringLiteral("/Shadows3D/joined/");
    const QMutexLocker lock(&mutex);
    if (!bundles->contains(name)) {
        const QByteArray &bytes = *bundles->insert(name, bundle(name, content));
        QResource::registerResource(reinterpret_cast<const uchar *>(bytes.constData()), folder);
    }
    return {QStringLiteral("qrc:") + folder + name};
}

QString storedShaderIn(const QString &text)
{
    static const QRegularExpression name(QStringLiteral(R"(shadows3d-[0-9a-f]{40}\.frag)"));
    return name.match(text).captured();
}

} // namespace Shadows3D
