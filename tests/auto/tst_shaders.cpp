// Direct3D and Metal are not run anywhere. This shows only that Qt can translate every shader for them.
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QDirIterator>
#include <QMutex>
#include <QTemporaryDir>

namespace {

// The shaders that Qt Quick 3D has compiled, whole, as it prints them line by line under QT_RHI_SHADER_DEBUG.
struct Printed
{
    QMutex mutex;
    QList<std::pair<QString, QString>> shaders; // the stage and the text
    QtMessageHandler next = nullptr;
};

Printed &printed()
{
    static Printed instance;
    return instance;
}

void listen(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (type != QtDebugMsg && printed().next) {
        printed().next(type, context, message);
        return;
    }
    static const QRegularExpression heading(R"(^(VERT|FRAG)\w+ SHADER:)");
    static const QRegularExpression numbered(R"(^ *\d+  (.*))");
    const QMutexLocker lock(&printed().mutex);
    if (const auto start = heading.match(message); start.hasMatch())
        printed().shaders.append({start.captured(1).toLower(), {}});
    else if (const auto line = numbered.match(message); line.hasMatch() && !printed().shaders.isEmpty())
        printed().shaders.last().second += line.captured(1) + '\n';
}

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString textOf(const QString &path)
{
    return QString::fromUtf8(bytesOf(path));
}

QStringList filesIn(const QString &folder, const QStringList &patterns)
{
    QStringList files;
    for (QDirIterator it(folder, patterns, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        files.append(it.next());
    return files;
}

// A file's code with no comments and directives, in pieces that leave out the keywords which Qt replaces.
QStringList piecesOf(const QString &path)
{
    static const QRegularExpression noCode(R"(//.*|^\s*#.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression breaks(R"(\n|BONE_TRANSFORMS\[\w+\]|\b[A-Z][A-Z_0-9]+\b|\b(VARYING|flat)\b.*)");
    QStringList pieces = textOf(path).remove(noCode).split(breaks);
    for (QString &piece : pieces)
        piece = piece.trimmed();
    pieces.removeAll(QString());
    return pieces;
}

// Between them, they use every file and each of its variants.
QStringList scenes()
{
    const QString map = "Texture { source: '../../effects/fills/crosses.png' }";
    const QString custom = "materials: CustomMaterial { shadingMode: CustomMaterial.Unshaded; "
                           "vertexShader: 'data/forward.vert'; fragmentShader: 'data/black.frag' }";
    const QString skinned =
        "Model { geometry: BoxGeometry { form: 'skin' } materials: red; skin: Skin { joints: [a, b] } "
        "Node { id: a } Node { id: b } }";
    const QString content = slab(0, 0, 30, 30) + slab(-40, 0, 20, 20, custom)
        + slab(40, 0, 20, 20, "opacity: 0.5; materials: red")
        + slab(0, 40, 20, 20,
               "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Mask; baseColorMap: " + map + " }")
        + slab(0, -40, 20, 20,
               "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Blend; baseColorMap: " + map + " }")
        + skinned + " Node { z: 5; Rectangle { width: 60; height: 20; color: 'red' } } ";
    const QString shadows = "CastShadow3D {} ContactShadow3D { eulerRotation.x: 90; z: -10; clipToScene: true } "
                            "Outline3D { hiddenColor: 'red'; tint: 1 } DropShadow3D { clipToScene: true } ";
    const QString lights = "DirectionalLight { eulerRotation.y: -20; castsShadow: true } PointLight { z: 90 } "
                           "SpotLight { z: 90; castsShadow: true } ";
    const auto floor = [](const QString &material) { return slab(0, 0, 200, 150, "z: -40; materials: " + material); };
    const QString fullToon = QString("ToonMaterial { bands: 3; rimColor: 'white'; highlightColor: 'white'; alphaMode: "
                                     "ToonMaterial.Mask; baseColorMap: %1 normalMap: %1 emissiveMap: %1 "
                                     "thresholdMap: %1 shadeMap: %1 }")
                                 .arg(map);

    QStringList all{
        flatView(lights + floor("white") + "ShadowLayer { depthTest: true; " + content + shadows + "}"),
        flatView(lights + floor("white") + "Node { " + content + shadows + "}"),
        flatView(lights + content + "ShadowLayer { z: 30; CastShadow3D {} " + slab(0, 0, 90, 90) + "}"),
        flatView(lights + floor("CustomMaterial {}") + "Node { " + content + "} CastShadow3D {}"),
        flatView(lights + floor("ToonMaterial {}") + content + "CastShadow3D { overpaint: true; fill: HatchFill {} }"),
        flatView(lights + content + "ToonStyle {} CastShadow3D { overpaint: true; fill: HatchFill {} }"),
        flatView(lights + floor("ToonMaterial {}")),
        flatView(lights + floor("ToonMaterial {}") + content + "CastShadow3D {}"),
        flatView(lights + floor(fullToon) + slab(0, 0, 30, 30) + "CastShadow3D { softness: 0 }"),
        flatView(lights + floor("ShadowCatcherMaterial {}") + slab(0, 0, 30, 30)),
        flatView(lights + floor("DropShadowMaterial { source: layer }") + "ShadowLayer { id: layer; " + content + "}")};
    // Casters that suit an atlas, close before a wall.
    all.append(flatView(
        floor("white") + "Node { z: -40; ContactShadow3D { eulerRotation.x: 90 } Outline3D {} DropShadow3D {} "
        + skinned
        + slab(40, 0, 20, 20,
               "z: 2; materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Mask; baseColorMap: " + map + " }")
        + "}"));
    // The most samplers that the module allows itself on Direct3D and Metal: five maps, a fill with four textures and
    // three cast shadows. A light probe adds some of Qt's.
    const QString fullest = QString("shadowFill: CustomFill { shader: 'fills/four.glsl'; property Texture a: %1 "
                                    "property Texture b: %1 property Texture c: %1 property Texture d: %1 } bands")
                                .arg(map);
    all.append(flatView(QString("DirectionalLight { CastShadow3D { softness: 0 } } ").repeated(3)
                            + floor(QString(fullToon).replace("bands", fullest)) + slab(0, 0, 30, 30),
                        "lightProbe: Texture { source: 'data/sky.ktx' }"));
    if (runsQt(5)) {
        all.append("import QtQuick3D.Helpers; "
                   + flatView("ShadowLayer { " + slab(0, 0, 30, 30) + "}", "exposure: 2")
                         .replace("SceneEnvironment {", "ExtendedSceneEnvironment {"));
    }
    for (const QString type : {"HalftoneFill", "HatchFill", "GradientFill", "TextureFill", "VolumeFill"}) {
        const QString drop = "DropShadow3D { fill: " + type + " {} } " + slab(0, 0, 30, 30);
        all.append(flatView(lights + floor("ToonMaterial { shadowFill: " + type + " {} }") + "ShadowLayer { " + drop
                            + "} Node { x: 50; " + drop + "}"));
    }
    return all;
}

} // namespace

class TestShaders : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        qputenv("QT_RHI_SHADER_DEBUG", "1");
        qputenv("QT_DISABLE_SHADER_DISK_CACHE", "1");
        qputenv("QT_QUICK3D_NO_SHADER_CACHE_LOAD", "1");
        printed().next = qInstallMessageHandler(listen);
        qmlRegisterType<BoxGeometry>("Tests", 1, 0, "BoxGeometry");
        for (const QString &qml : scenes())
            Scene("import Tests; " + qml).settled();
    }

    void eachBakedShaderHoldsEachLanguage()
    {
        const QStringList baked = filesIn(":/qt/qml/Shadows3D/effects", {"*.qsb"});
        QCOMPARE_GE(baked.size(), filesIn(SHADOWS3D_SOURCE_DIR "/effects/passes", {"*.frag", "*.vert"}).size());
        for (const QString &resource : baked) {
            const QString file = m_folder.filePath(QFileInfo(resource).fileName());
            QVERIFY(QFile::copy(resource, file));
            const bool basic = resource.contains("/basic");
            for (const char *target :
                 {"hlsl,50", "msl,12", basic ? "glsl,120" : "glsl,130", basic ? "glsl,100es" : "glsl,300es"}) {
                const QString code = file + '.' + target;
                QVERIFY(runQtTool("qsb", {"--silent", "--extract", target, "-o", code, file}));
                QVERIFY2(textOf(code).contains("main"), qPrintable(code));
            }
        }
    }

    void theScenesUseEachFile()
    {
        QStringList unused;
        for (const QString &file : filesIn(SHADOWS3D_SOURCE_DIR "/effects", {"*.frag", "*.vert", "*.glsl"})) {
            const auto holdsIt = [pieces = piecesOf(file)](const auto &shader) {
                static const QRegularExpression prefix("s3dOwn_(Local_)?");
                const QString text = QString(shader.second).remove(prefix);
                return std::all_of(pieces.begin(), pieces.end(),
                                   [&](const QString &piece) { return text.contains(piece); });
            };
            if (!file.contains("/passes/")
                && std::none_of(printed().shaders.cbegin(), printed().shaders.cend(), holdsIt))
                unused.append(file.section('/', -2));
        }
        // Each Qt has one that only the other uses.
        unused.removeOne(runsQt(8) ? "proxies/skinned.frag" : "materials/tone.frag");
        QVERIFY2(unused.isEmpty(), qPrintable("Add a scene for " + unused.join(", ")));
    }

    void aToonMaterialWithNoMapDeclaresNoSampler()
    {
        static const QRegularExpression sampler(R"(uniform sampler\w+ s3d)");
        const auto isBareToon = [](const auto &shader) {
            return shader.second.contains("s3dShadeAmounts") && !shader.second.contains(sampler);
        };
        QVERIFY(std::any_of(printed().shaders.cbegin(), printed().shaders.cend(), isBareToon));
    }

    void eachJoinedShaderIsTranslated()
    {
        const QSet<std::pair<QString, QString>> shaders(printed().shaders.cbegin(), printed().shaders.cend());
        QVERIFY(!shaders.isEmpty());
        int number = 0;
        qsizetype mostSamplers = 0;
        for (const auto &[stage, text] : shaders) {
            const QString file = m_folder.filePath(QString("%1.%2").arg(++number).arg(stage));
            writeFile(file, text.toUtf8());
            QVERIFY2(runQtTool("qsb", {"--hlsl", "50", "--msl", "12", "-o", file + ".qsb", file}), qPrintable(text));
            const QString hlsl = QString::fromLatin1(qUncompress(bytesOf(file + ".qsb")));
            mostSamplers = std::max(mostSamplers, hlsl.count(": register(s"));
        }
        qInfo("%d shaders, with at most %d samplers", number, int(mostSamplers));
        // Direct3D 11 and Metal have 16. The fullest material of the scenes has 12 of its own.
        QCOMPARE_GE(mostSamplers, 12);
        QCOMPARE_LE(mostSamplers, 16);
    }
};

QTEST_MAIN(TestShaders)
#include "tst_shaders.moc"
