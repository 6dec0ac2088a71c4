// Writes the shaders that the module joins at run time, for the copy that has no plugin: joiner FOLDER FILL_TYPE...
// There is a file for each host, built-in fill, set of defines and kind of Qt; S3dFillBinder.qml picks one by its name.
#include <QDir>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlFile>
#include <QRegularExpression>
#include <QSaveFile>

#include <memory>

namespace {

// Materials in QML, where %1 is the fill if they take one.
QStringList hosts()
{
    QStringList hosts{"ShadowCatcherMaterial { fill: %1 }", "DropShadowMaterial { fill: %1 }"};
    const QString host = R"(
        CustomMaterial {
            property url s3dHostShader: "qrc:/qt/qml/Shadows3D/effects/SHADER"
            property string s3dDefines: "DEFINES"
            property ShadowFill s3dFill: %1
            fragmentShader: binder.fragmentShader
            S3dFillBinder { id: binder; hostShader: s3dHostShader; defines: s3dDefines; fill: s3dFill }
        })";
    // The private materials, by their shaders and their defines.
    const auto addHost = [&](const QString &shader, const QString &defines, const QString &fill = "%1") {
        hosts.append(QString(host).replace("%1", fill).replace("SHADER", shader).replace("DEFINES", defines));
    };
    addHost("materials/screen.frag", {});
    const QString apart = "\\n#define S3D_UNDER_ITEMS 0";
    for (const QString clipped : {"#define S3D_CLIPPED 0", "#define S3D_CLIPPED 1"}) {
        addHost("inscene/ground.frag", clipped + "\\n#define S3D_ON_GROUNDS 0" + apart);
        addHost("inscene/behind.frag", clipped + "\\n#define S3D_BY_DEPTH 0" + apart);
    }
    addHost("inscene/ink.frag", "#define S3D_BY_DEPTH 1\\n#define S3D_AT_GLASS 0\\n#define S3D_TINTED 1" + apart);
    const QString receiver = "#define S3D_CAST_LAMP %1\\n#define S3D_CAST_TILED %2\\n#define S3D_CAST_TRANSLUCENT %3\\n"
                             "#define S3D_CAST_SOFT %4\\n#define S3D_CAST_MASKED 1\\n#define S3D_CUT_OUT %5\\n"
                             "#define S3D_THROUGH_ITEMS 0";
    for (int variant = 0; variant < 16; ++variant) {
        const QString defines =
            receiver.arg(variant / 8).arg(int(variant >= 4)).arg(variant / 4 % 2).arg(variant / 2 % 2).arg(variant % 2)
            + apart;
        addHost("inscene/receiver.frag", defines);
    }

    const QStringList maps{"baseColorMap", "normalMap", "emissiveMap"};
    for (int variant = 0; variant < 4 * 8; ++variant) {
        QString toon =
            "ToonMaterial { s3dJoinedAhead: true; shadowFill: %1\n alphaMode: " + QString::number(variant / 8);
        for (int map = 0; map < maps.size(); ++map) {
            if (variant & (1 << map))
                toon += '\n' + maps[map] + ": Texture { sourceItem: Item {} }";
        }
        hosts.append(toon + '}');
    }
    return hosts;
}

QStringList captures(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

QString stem(const QObject *object, const char *property)
{
    return QFileInfo(object->property(property).toUrl().path()).baseName();
}

QString shaderOf(const QObject *object, const char *property)
{
    QFile file(QQmlFile::urlToLocalFileOrQrc(object->property(property).toUrl()));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read the shader %s", qPrintable(file.fileName()));
    return QString::fromUtf8(file.readAll()).remove(QRegularExpression(R"((?<=\n)\s+)"));
}

void write(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit())
        qFatal("Cannot write %s: %s", qPrintable(path), qPrintable(file.errorString()));
}

// The shaders that take no fill, which S3dShaders.qml looks up by their paths.
void writeExpanded(QQmlEngine &engine, const QDir &folder)
{
    QQmlComponent component(&engine);
    component.setData("import QtQml; import Shadows3D; QtObject { property string path; "
                      "property url shader: path && S3dShaders.joined(path) }",
                      {});
    const std::unique_ptr<QObject> joiner(component.create());
    QStringList paths{"inscene/screenquad.vert"};
    for (const QString group : {"proxies", "outline", "materials"}) {
        for (const QString &file : QDir(":/qt/qml/Shadows3D/effects/" + group).entryList({"*.frag", "*.vert"}))
            paths.append(group + '/' + file);
    }
    for (const QString &path : std::as_const(paths)) {
        joiner->setProperty("path", path);
        write(folder.filePath(QString(path).replace('/', '-')), shaderOf(joiner.get(), "shader").toUtf8());
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    const QDir folder(QGuiApplication::arguments().value(1));
    QStringList fills{"null"};
    for (const QString &type : QGuiApplication::arguments().mid(2))
        fills.append(type + " {}");

    QQmlEngine engine;
    writeExpanded(engine, folder);
    QJsonObject uniforms;
    for (const QString &fillType : std::as_const(fills)) {
        for (const QString &host : hosts()) {
            if (!host.contains("%1") && fillType != "null")
                continue;
            const QString qml = QString(host).replace("%1", fillType);
            QQmlComponent component(&engine);
            component.setData("import QtQuick; import QtQuick3D; import Shadows3D; " + qml.toUtf8(), {});
            const std::unique_ptr<QObject> material(component.create());
            if (!material)
                qFatal("%s", qPrintable(component.errorString()));
            const auto *fill = material->property("s3dFill").value<QObject *>();
            const QString fillName = fill ? stem(fill, "shader") : "plain";
            if (fillName.isEmpty())
                break; // a base type

            const QString text = shaderOf(material.get(), "fragmentShader");
            const QString values = captures(R"( (\d+))", material->property("s3dDefines").toString()).join("");
            for (const QString minor : {"4", "8"}) {
                const QStringList name{stem(material.get(), "s3dHostShader"), fillName, values + minor};
                write(folder.filePath(name.join('-') + ".frag"),
                      QString(text).replace(QRegularExpression(R"((?<=#define S3D_QT_MINOR )\d+)"), minor).toUtf8());
            }
            // The fill's properties, in the order of their slots.
            uniforms[fillName] = QJsonObject{
                {"values", QJsonArray::fromStringList(captures(R"(s3dOwn_(\w+) = \w+\(s3dValues)", text))},
                {"textures", QJsonArray::fromStringList(captures(R"(#define s3dOwn_(\w+) s3dTexture)", text))}};
        }
    }
    write(folder.filePath("uniforms.js"), ".pragma library\nvar uniforms = " + QJsonDocument(uniforms).toJson());
    return 0;
}
