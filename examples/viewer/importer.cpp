#include "importer.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QProcess>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <memory>

namespace {

// Why a file cannot be shown.
struct Fault
{
    QString cause;
};

class Importer
{
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(QQmlEngine *engine, const QString &path) : m_engine(engine), m_file(path) { }

    std::unique_ptr<QObject> open()
    {
        checkFile();
        const QUrl url = QUrl::fromLocalFile(m_file.absoluteFilePath());
        std::unique_ptr<QObject> node;
        if (m_file.suffix() == u"qml")
            node = load(url);
        else if (m_file.suffix() == u"mesh")
            node = create("Model { materials: PrincipledMaterial { roughness: 0.6 } }", url);
        else
            node = loadAtRunTime(url);
        if (!node)
            node = load(convert());
        if (!node->inherits("QQuick3DNode"))
            throw Fault{tr("Its root is not a Node.")};
        return node;
    }

    void complain(const Fault &fault) const
    {
        qWarning("%s %s", qUtf8Printable(tr("Cannot show %1.").arg(m_file.filePath())), qUtf8Printable(fault.cause));
    }

private:
    static std::unique_ptr<QObject> instantiate(QQmlComponent &component, const QVariantMap &properties = {})
    {
        std::unique_ptr<QObject> object(component.isReady() ? component.createWithInitialProperties(properties)
                                                            : nullptr);
        if (!object)
            throw Fault{tr("Qt says: %1").arg(component.errorString().trimmed())};
        return object;
    }

    void checkFile() const
    {
        if (m_file.isDir())
            throw Fault{tr("It is a folder.")};
        QFile file(m_file.filePath());
        if (!file.open(QIODevice::ReadOnly))
            throw Fault{file.errorString() + u'.'};
        if (file.size() == 0)
            throw Fault{tr("It is empty.")};
    }

    [[nodiscard]] std::unique_ptr<QObject> load(const QUrl &url) const
    {
        QQmlComponent component(m_engine, url);
        return instantiate(component);
    }

    [[nodiscard]] std::unique_ptr<QObject> create(const QByteArray &qml, const QUrl &source) const
    {
        QQmlComponent component(m_engine);
        component.setData("import QtQuick3D; " + qml, {});
        return instantiate(component, {{"source", source}});
    }

    // Null if this Qt does not load such a file at run time.
    [[nodiscard]] std::unique_ptr<QObject> loadAtRunTime(const QUrl &url) const
    {
        if (QDir(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/assetimporters").isEmpty(QDir::Files))
            throw Fault{tr("Qt %1 has no importer here. Install Qt Quick 3D's asset importer plugin, or convert the "
                           "file with the balsam of a Qt that has it and open the .qml.")
                            .arg(qVersion())};
        std::unique_ptr<QObject> loader = create("import QtQuick3D.AssetUtils; RuntimeLoader {}", url);
        const QString error = loader->property("errorString").toString();
        if (error.startsWith("Unsupported") || error.contains("is not supported"))
            return nullptr;
        if (constexpr int success = 1; loader->property("status").toInt() != success)
            throw Fault{tr("Qt says: %1").arg(error)};
        return loader;
    }

    // The QML file that balsam writes. It lasts as long as the program.
    [[nodiscard]] QUrl convert() const
    {
        static const QTemporaryDir folder;
        const QString tools = QLibraryInfo::path(QLibraryInfo::BinariesPath);
        const QString program = QStandardPaths::findExecutable("balsam", {tools});
        if (program.isEmpty())
            throw Fault{
                tr("It must be converted, and there is no balsam in %1. Install Qt Quick 3D's tools.").arg(tools)};
        QProcess balsam;
        balsam.start(program, {"--outputPath", folder.path(), m_file.absoluteFilePath()});
        balsam.waitForFinished(-1);
        const QFileInfoList written = QDir(folder.path()).entryInfoList({"*.qml"});
        if (balsam.exitStatus() != QProcess::NormalExit)
            throw Fault{tr("balsam crashes on it.")};
        if (balsam.exitCode() != 0 || written.isEmpty())
            throw Fault{tr("balsam says: %1").arg(QString::fromLocal8Bit(balsam.readAllStandardError()).trimmed())};
        return QUrl::fromLocalFile(written.first().filePath());
    }

    QQmlEngine *m_engine;
    QFileInfo m_file;
};

} // namespace

QObject *importModel(QQmlEngine *engine, const QString &path)
{
    Importer importer(engine, path);
    try {
        QObject *node = importer.open().release();
        node->setParent(engine);
        return node;
    } catch (const Fault &fault) {
        importer.complain(fault);
        return nullptr;
    }
}
