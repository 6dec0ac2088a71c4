#include "compat/shaderstore.h"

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

class Bundles
{
public:
    static constexpr QLatin1StringView folder{"/Shadows3D/joined/"};

    Bundles() = default;
    Q_DISABLE_COPY_MOVE(Bundles)
    ~Bundles()
    {
        for (const QByteArray &bytes : std::as_const(m_bytes))
            QResource::unregisterResource(reinterpret_cast<const uchar *>(bytes.constData()), folder);
    }

    void add(const QString &name, const QByteArray &content)
    {
        const QMutexLocker lock(&m_mutex);
        if (m_bytes.contains(name))
            return;
        const QByteArray &bytes = *m_bytes.insert(name, bundle(name, content));
        QResource::registerResource(reinterpret_cast<const uchar *>(bytes.constData()), folder);
    }

private:
    QMutex m_mutex;
    QHash<QString, QByteArray> m_bytes;
};

} // namespace

QUrl storeShader(const QString &text, const QString &suffix)
{
    static Bundles bundles;
    const QByteArray content = text.toUtf8();
    const QByteArray hash = QCryptographicHash::hash(content, QCryptographicHash::Sha1).toHex();
    const QString name = QStringLiteral("shadows3d-%1.%2").arg(QLatin1StringView(hash), suffix);
    bundles.add(name, content);
    return {QStringLiteral("qrc:") + Bundles::folder + name};
}

QString storedShaderIn(const QString &text)
{
    static const QRegularExpression name(QStringLiteral(R"(shadows3d-[0-9a-f]{40}\.frag)"));
    return name.match(text).captured();
}

} // namespace Shadows3D
