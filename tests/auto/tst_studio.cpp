// The Design Studio project. This process loads only the copy that has no plugin; `snap` draws with the real module.
#include "drawcounter.h"
#include "models.h"
#include "scene.h"

#include <QDirIterator>
#include <QMetaProperty>
#include <QProcess>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlExpression>
#include <QQuickView>
#include <QTemporaryDir>

class Studio : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void init();
    void followsEdits();
    void itemsFollowEdits();
    void everyCopyIsNewerThanEverySource();
    void copyHasNoPlugin();
    void editorCanParse();
    void standIns_data();
    void standIns();
    void libraryNamesEveryType();
    void sheets_data();
    void sheets();
    void sliders_data();
    void sliders();
    void dropping_data();
    void dropping();
    void likeTheModule_data();
    void likeTheModule();
    void inTheScene_data();
    void inTheScene();
    void theEditorKeepsEachModelsMaterials();
    void restsWhileStill();
    void tellsWhatItCannotDraw();

private:
    static void entries();
    std::unique_ptr<QObject> create(const QString &qml);
    QString write(const QString &qml);

    QQmlEngine m_engine;
    QTemporaryDir m_folder;
    // Many entries are dropped into the same scene, so its picture is kept under its QML.
    QHash<QString, QImage> m_undropped;
    int m_files = 0;
};

namespace {

constexpr QLatin1StringView project(SHADOWS3D_STUDIO_DIR "/");
constexpr QLatin1StringView copy(SHADOWS3D_STUDIO_DIR "/imports/Shadows3D/");
constexpr QLatin1StringView library(SHADOWS3D_SOURCE_DIR "/qml/designer/library/");
constexpr QLatin1StringView imports("import QtQuick; import QtQuick3D; import Shadows3D; ");

QString contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

QStringList captures(const QString &pattern, const QString &text)
{
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : expression.globalMatch(text))
        found.append(match.captured(1));
    return found;
}

QStringList sorted(QStringList names)
{
    names.sort();
    return names;
}

QStringList publicTypes()
{
    return sorted(QDir(SHADOWS3D_SOURCE_DIR "/qml").entryList({"*.qml"}).replaceInStrings(".qml", ""));
}

// A sheet's text, followed by that of the sections and rows that it uses.
QString expanded(const QString &name)
{
    const QString own = contentOf(library + name + ".qml");
    QString text = own;
    for (const QString &part : captures(R"((\w+) \{)", own)) {
        if (QFile::exists(library + part + ".qml"))
            text += expanded(part);
    }
    return text;
}

// A ShadowView around a layer that holds a cube and a 2D item. Each argument is more QML for that place.
QString stage(const QString &inLayer, const QString &inView = {})
{
    return QStringLiteral(R"(Rectangle { width: 200; height: 150; color: "#f0e8d8"; ShadowView { id: view
        anchors.fill: parent
        PerspectiveCamera { id: eye; y: 150; z: 300; eulerRotation.x: -26 }
        DirectionalLight { id: sun; eulerRotation: Qt.vector3d(-50, -35, 0) }
        Model { id: floor; source: "#Cube"; y: -55; scale: Qt.vector3d(3, 0.1, 3); materials: PrincipledMaterial {} }
        Node { id: holder; x: -20; ShadowLayer { id: front
            Model { id: cube; source: "#Cube"; eulerRotation.y: 30; pickable: true
                    materials: PrincipledMaterial { baseColor: "gold" } }
            Node { x: 70; y: 110; Rectangle { width: 70; height: 30; color: "teal" } }
            %1 } }
        %2 } })")
        .arg(inLayer, inView);
}

// Some 2D items over a backdrop of siblings, which must not cover their shadows.
QString flat(const QString &items)
{
    return QStringLiteral(R"(Item { width: 200; height: 150
        Rectangle { anchors.fill: parent; color: "#f0e8d8" }
        Rectangle { id: stripe; x: 60; width: 30; height: 150; color: "teal" }
        %1 })")
        .arg(items);
}

constexpr std::pair<const char *, const char *> flatScenes[] = {
    {"item shadow", R"(Rectangle { x: 30; y: 30; width: 50; height: 40; color: "gold"; opacity: 0.8
        Rectangle { x: 50; y: 8; width: 40; height: 12 }
        ItemShadow { color: "#d02040"; horizontalOffset: 8; verticalOffset: 12; blur: 8; spread: 2 }
        ItemShadow { css: "-12px -12px blue"; opacity: 0.5 } }
        Rectangle { x: 40; y: 75; width: 100; height: 5; color: "black" })"},
    // Plain text is antialiased for each channel, which the preview's picture of it cannot keep. Outlined text is not.
    {"text shadow", R"(Text { x: 20; y: 40; text: "Hi"; color: "white"; font.pixelSize: 40; style: Text.Outline
        ItemShadow { css: "3px 3px navy, 0 20px 10px red" } })"},
    {"item shadows in a column", R"(Column { x: 30; y: 10; spacing: 15
        Rectangle { width: 80; height: 30; ItemShadow { css: "6px 6px 4px red" } }
        Rectangle { id: second; width: 80; height: 30 }
        ItemShadow { source: second; css: 'filter: drop-shadow(6px 6px blue) drop-shadow(20px 0 2px red)' }
        Rectangle { width: 80; height: 30 } })"},
    {"item shadow before its source", R"(ItemShadow { source: shape; css: "8px 12px 8px red" }
        Rectangle { id: shape; x: 40; y: 40; width: 80; height: 40; rotation: 90 })"},
    {"item shadow of no size", R"(Item { Rectangle { x: 40; y: 40; width: 80; height: 40 }
        ItemShadow { css: "8px 12px 8px red" } })"},
    {"flat glass", R"(Rectangle { x: 20; y: 20; width: 30; height: 60; ItemShadow { css: "9px 9px red" } }
        Rectangle { x: 30; y: 40; width: 120; height: 70; radius: 16; color: "#33ffffff"
            BackdropBlur { blur: 14; saturation: 2; color: "#200000ff" } })"},
    {"flat glass with a source", R"(Item { x: 30; y: 40; width: 120; height: 70
        BackdropBlur { source: stripe; css: 'blur(6px)' } })"},
};

// The share of pixels that differ by more than rounding.
double unlike(const QImage &a, const QImage &b)
{
    return a.size() != b.size() ? 1 : double(pixelsApart(a, b, 4)) / a.width() / a.height();
}

class Preview : public QQuickView
{
public:
    explicit Preview(const QString &file)
    {
        engine()->addImportPath(project + "imports");
        setSource(QUrl::fromLocalFile(file));
        show();
        if (!rootObject() || !QTest::qWaitForWindowExposed(this, 60000))
            qFatal("%s does not open", qPrintable(file));
    }
    ~Preview() override { hide(); }
    Q_DISABLE_COPY_MOVE(Preview)

    QImage settled()
    {
        for (int i = 0; i < 6; ++i) {
            QTest::qWait(5);
            grabWindow();
        }
        return grabWindow();
    }

    QVariant run(const QString &script)
    {
        QQmlExpression expression(qmlContext(rootObject()), rootObject(), script);
        QVariant result = expression.evaluate();
        if (expression.hasError())
            qWarning() << expression.error();
        return result;
    }
};

// The picture that the compiled module draws of a file. It is drawn in another process while the test goes on.
class Real
{
public:
    explicit Real(const QString &file) : m_saved(file + ".png")
    {
        m_snap.start(SHADOWS3D_SNAP, {file, m_saved, "300"});
    }

    QImage picture()
    {
        m_snap.waitForFinished(-1);
        if (const QByteArray log = m_snap.readAllStandardError(); log.contains(".qml"))
            qWarning() << log;
        return QImage(m_saved);
    }

private:
    QString m_saved;
    QProcess m_snap;
};

} // namespace

void Studio::initTestCase()
{
    m_engine.addImportPath(project + "imports");
}
void Studio::init()
{
    failOnWarnings();
}

// Qt 6.4 runs stale code from its disk cache for a file that is older than a type which the file uses.
void Studio::everyCopyIsNewerThanEverySource()
{
    QDateTime newest;
    for (QDirIterator it(SHADOWS3D_SOURCE_DIR "/qml", {"*.qml"}, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();) {
        if (const QFileInfo source(it.next()); QFile::exists(copy + source.fileName()))
            newest = std::max(newest, source.lastModified());
    }
    QVERIFY(newest.isValid());
    for (const QFileInfo &file : QDir(copy).entryInfoList({"*.qml"}))
        QVERIFY2(file.lastModified() >= newest, qPrintable(file.fileName()));
}

void Studio::copyHasNoPlugin()
{
    QVERIFY(!contentOf(copy + "qmldir").contains("plugin"));
    const QDir real(SHADOWS3D_IMPORT_PATH "/Shadows3D");
    const QStringList files = real.entryList({"*.qml"});
    QVERIFY(files.size() > publicTypes().size());
    for (const QString &file : files)
        QCOMPARE(contentOf(copy + file), contentOf(real.filePath(file)));
}

// Qt Creator 9 has an older QML parser, and does not know a type if it cannot parse its file or that of a base type.
void Studio::editorCanParse()
{
    const QRegularExpression tooNew(R"(: (var|void)\b|property list<\w+> \w+: [^\[])");
    for (QString type : publicTypes()) {
        while (QFile::exists(copy + type + ".qml")) {
            const QString text = contentOf(copy + type + ".qml");
            QVERIFY2(!text.contains(tooNew), qPrintable(type + ": " + tooNew.match(text).captured()));
            type = captures(R"(\n(\w+) \{)", text).value(0);
        }
    }
}

void Studio::standIns_data()
{
    QTest::addColumn<QString>("description");
    const QString types = contentOf(SHADOWS3D_IMPORT_PATH "/Shadows3D/Shadows3D.qmltypes");
    for (const QString &description : types.split("Component {")) {
        for (const QString &type : captures(R"("Shadows3D/(\w+) 1\.0")", description))
            QTest::newRow(qPrintable(type)) << description;
    }
}

// Each has the properties and functions of its C++ type, and the signals that the module's QML listens to.
void Studio::standIns()
{
    QFETCH(QString, description);
    const QString type = QTest::currentDataTag();
    QQmlComponent component(&m_engine);
    component.setData(contentOf(copy + type + ".qml").remove("pragma Singleton").toUtf8(),
                      QUrl::fromLocalFile(copy + "Probe.qml"));
    const std::unique_ptr<QObject> standIn(component.create());
    QVERIFY2(standIn, qPrintable(component.errorString()));
    const QMetaObject *meta = standIn->metaObject();
    QStringList members;
    for (int i = 0; i < meta->propertyCount(); ++i)
        members.append(meta->property(i).name());
    for (int i = 0; i < meta->methodCount(); ++i)
        members.append(meta->method(i).name());

    QString headers;
    for (QDirIterator it(SHADOWS3D_SOURCE_DIR "/module", {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();)
        headers += contentOf(it.next());
    QString users;
    for (const QFileInfo &file : QDir(SHADOWS3D_IMPORT_PATH "/Shadows3D").entryInfoList({"*.qml"}))
        users += contentOf(file.filePath());
    QStringList wanted = captures(R"re(Property \{\s*name: "(\w+)")re", description);
    // Private slots are listed too.
    for (const QString &name : captures(R"re(Method \{\s*name: "(\w+)")re", description)) {
        if (headers.contains(QRegularExpression("Q_INVOKABLE [^(]*\\b" + name + "\\(")))
            wanted.append(name);
    }
    for (const QString &values : captures(R"(values: \[(.*?)\])", description)) {
        const QStringList names = captures(R"re("(\w+)")re", values);
        QVERIFY(contentOf(copy + type + ".qml").simplified().contains("{ " + names.join(", ") + " }"));
        members += names;
        wanted += names;
    }
    // A type may add nothing to its base.
    QVERIFY(!wanted.isEmpty() || !description.contains("Property {"));
    for (const QString &name : captures(R"re(Signal \{\s*name: "(\w+)")re", description)) {
        if (users.contains("function on" + name.left(1).toUpper() + name.mid(1) + '(')
            || users.contains('.' + name + ".connect("))
            wanted.append(name);
    }
    wanted.removeIf([&](const QString &name) { return members.contains(name); });
    QVERIFY2(wanted.isEmpty(), qPrintable("It lacks " + wanted.join(", ")));
}

void Studio::libraryNamesEveryType()
{
    const QString metainfo = contentOf(copy + "designer/shadows3d.metainfo");
    QCOMPARE(sorted(captures(R"re(name: "Shadows3D\.(\w+)")re", metainfo)), publicTypes());

    QStringList concrete = publicTypes();
    concrete.removeOne("ShadowFill");
    QStringList sheets = QDir(library).entryList({"*Specifics.qml"});
    QCOMPARE(sorted(sheets.replaceInStrings("Specifics.qml", "")), concrete);
    QCOMPARE(metainfo.count("ItemLibraryEntry"), concrete.size());

    QSet<QString> pictures;
    for (QString icon : captures(R"re(libraryIcon: "([^"]+)")re", metainfo)) {
        QCOMPARE(QImage(library + icon).size(), QSize(24, 24));
        QCOMPARE(QImage(library + icon.replace(".png", "@2x.png")).size(), QSize(48, 48));
        pictures.insert(contentOf(library + icon.replace("@2x.png", ".svg")));
    }
    QCOMPARE(pictures.size(), concrete.size());
    for (const QString &icon : captures(R"re( icon: "([^"]+)")re", metainfo))
        QCOMPARE(QImage(library + icon).size(), QSize(16, 16));
}

void Studio::sheets_data()
{
    entries();
}

// A sheet has a row for each property that the module declares, and none for a property that is not there.
void Studio::sheets()
{
    const QString type = QTest::currentDataTag();
    const std::unique_ptr<QObject> object = create(type + " {}");
    QVERIFY(object);
    const QMetaObject *meta = object->metaObject();
    const QString sheet = expanded(type + "Specifics");
    const QStringList rows = captures(R"re(\n +name: "(\w+)")re", sheet);
    for (const QString &row : rows)
        QVERIFY2(meta->indexOfProperty(qPrintable(row)) >= 0, qPrintable(row));

    const QMetaObject *native = meta;
    while (QByteArray(native->className()).contains("_QML"))
        native = native->superClass();
    for (int i = native->propertyCount(); i < meta->propertyCount(); ++i) {
        const QString name = meta->property(i).name();
        const bool builtInShader = name == "shader" && !object->property("shader").toUrl().isEmpty();
        const bool needsTheScene = name == "casters" && type == "InnerShadow3D";
        const bool isResult = name == "shadowLayers" || (type == "ScreenAnchor3D" && !meta->property(i).isWritable());
        if (!name.startsWith("s3d") && !isResult && !builtInShader && !needsTheScene)
            QVERIFY2(rows.count(name) == 1, qPrintable(name));
    }
    QCOMPARE(sheet.count("tooltip: qsTr("), rows.size());

    for (const QString &filter : captures(R"re(type: "([\w.]+)")re", sheet)) {
        const QString name = filter.section('.', 1);
        QVERIFY2(create("QtObject { property " + name + " probe }"), qPrintable(filter));
    }
    for (const QString &values : captures(R"(\n +values: \[(.*?)\])", sheet)) {
        const QStringList names = captures(R"re("(\w+)")re", values);
        const QString scope =
            names.contains("InQuad") ? "Easing" : captures(R"re(scope: "(?!Easing)(\w+)")re", sheet).value(0);
        for (int i = 0; i < names.size(); ++i) {
            const auto probe = create(QString("QtObject { property int value: %1.%2 }").arg(scope, names[i]));
            QCOMPARE(probe->property("value").toInt(), i);
        }
    }
}

void Studio::sliders_data()
{
    entries();
}

// A slider's ends are the limits that the module holds its property to.
void Studio::sliders()
{
    const QString type = QTest::currentDataTag();
    QString source = contentOf(copy + type + ".qml");
    for (const QString part :
         {"FlatShadows", "CssAmount", "CheckedSoftening", "BoxShapes", "Corners", "CssShadows", "CssBackdrop"}) {
        if (source.contains(part))
            source += contentOf(copy + part + ".qml");
    }
    if (source.contains("\nPatternFill {"))
        source += contentOf(copy + "PatternFill.qml");
    const QRegularExpression row(R"re(NumberRow \{\s*name: "(\w+)"[^}]*?from: (\S+)\s+to: (\S+))re");
    for (const QRegularExpressionMatch &match : row.globalMatch(expanded(type + "Specifics"))) {
        // A BoxShadow limits its four corners in one place.
        const QString name =
            match.captured(1).endsWith("Radius") ? "limited.owner, name" : '"' + match.captured(1) + '"';
        const QRegularExpression call(name + R"(, [^,)]+, ([^,]+), ([^,]+),)");
        const QRegularExpressionMatch limits = call.match(source);
        if (!limits.hasMatch()) {
            QCOMPARE(match.captured(1), "opacity"); // a Node's
            continue;
        }
        for (const int end : {1, 2}) {
            const double limit = limits.captured(end).replace("Infinity", "inf").toDouble();
            if (std::abs(limit) < 1e9)
                QCOMPARE(match.captured(end + 1).toDouble(), limit);
        }
    }
}

void Studio::dropping_data()
{
    entries();
}

// What the library inserts changes the picture. A user's shader is drawn by the real module only.
void Studio::dropping()
{
    QFETCH(QString, entry);
    const QString type = QTest::currentDataTag();
    QString object = type + " { ";
    const QRegularExpression property(R"re(Property \{ name: "(\w+)"; type: "\w+"; value: ([^}]+) \})re");
    for (const QRegularExpressionMatch &match : property.globalMatch(entry))
        object += match.captured(1) + ": " + match.captured(2) + "; ";
    object += '}';
    for (const QString &source : captures(R"re(QmlSource \{ source: "([^"]+)")re", entry))
        object = contentOf(library + source).remove(QRegularExpression("import .*"));
    const QStringList shaders = captures(R"re(ExtraFile \{ source: "([^"]+)")re", entry);
    for (const QString &shader : shaders)
        QVERIFY(QFile::copy(library + shader, m_folder.filePath(QFileInfo(shader).fileName())));

    QString before = stage({});
    QString after = stage(object);
    if (type.endsWith("Fill")) {
        before = stage("DropShadow3D { verticalOffset: 20; blur: 8 }");
        after = stage("DropShadow3D { verticalOffset: 20; blur: 8; fill: " + object + " }");
    } else if (type.endsWith("Material")) {
        const QString caster = R"(Binding { target: sun; property: "castsShadow"; value: true }
            Model { source: "#Sphere"; x: -90; z: 60; materials: PrincipledMaterial {} })";
        before = stage({}, caster);
        after = stage({},
                      caster + R"(Model { source: "#Rectangle"; y: -45; eulerRotation.x: -90; castsShadows: false
            scale: Qt.vector3d(9, 9, 9); materials: )"
                          + object + " }");
    } else if (type == "ShadowMask") {
        after = stage(
            {},
            "ShaderEffect { anchors.fill: parent; property Item source: ShadowMask { parent: view; source: front } }");
    } else if (type == "ShadowView") {
        before = "Item { width: 400; height: 400 }";
        after = object;
    } else if (type == "BoxShadow") {
        before = stage({}, "Rectangle { width: 80; height: 40 }");
        after = stage({}, "Rectangle { width: 80; height: 40; " + object + " }");
    } else if (type == "ItemShadow" || type == "BackdropBlur") {
        const QString pane = "Rectangle { x: 30; y: 40; width: 80; height: 60; color: '#80ffffff'; %1 }";
        before = stage({}, pane.arg(""));
        after = stage({}, pane.arg(object));
    } else if (type == "ScreenAnchor3D") {
        const QString ball = "Model { source: '#Sphere'; materials: PrincipledMaterial {} } }";
        before = stage("Node { " + ball);
        after = stage(object.chopped(1) + ball);
    } else if (type == "BackdropBlur3D") {
        before = stage("contentVisible: false");
        after = stage("contentVisible: false; " + object);
    } else if (type == "Casting3D") {
        before = stage("DropShadow3D { verticalOffset: 20 }");
        after = stage("DropShadow3D { verticalOffset: 20 }" + object);
    } else if (type == "ShadowLayer") {
        after = stage({}, object);
    }
    const auto draw = [&](const QString &qml) {
        return shaders.isEmpty() ? Preview(write(qml)).settled() : Real(write(qml)).picture();
    };
    const QImage dropped = draw(after);
    keep(dropped, "studio-drop-" + type);
    QImage &undropped = m_undropped[(shaders.isEmpty() ? "preview " : "module ") + before];
    if (undropped.isNull())
        undropped = draw(before);
    QCOMPARE(undropped.size(), dropped.size());
    QVERIFY(unlike(undropped, dropped) > 0.002);
}

void Studio::likeTheModule_data()
{
    QTest::addColumn<QString>("qml");
    const auto add = [](const char *name, const QString &inLayer, const QString &inView = {}) {
        QTest::newRow(name) << stage(inLayer, inView);
    };
    const QString drop = R"(DropShadow3D { color: "#d02040"; horizontalOffset: 25; verticalOffset: -12; )";
    add("drop", drop + "blur: 14; spread: 3 }");
    add("clipped", drop + "clipToScene: true }");
    add("clipped with a sky", drop + "clipToScene: true }",
        R"(environment: SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: "skyblue" })");
    add("orthographic", drop + "units: DropShadow3D.SceneUnits }",
        "camera: flat; OrthographicCamera { id: flat; z: 400; horizontalMagnification: 0.5; verticalMagnification: 0.5 "
        "}");
    add("add", drop + "blendMode: DropShadow3D.Add }", R"(environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color; clearColor: "navy" })");
    add("inner, long and elevation",
        "InnerShadow3D { blur: 12 } LongShadow3D { fade: 1 } ElevationShadow3D { elevation: 4 }");
    add("css", "CssShadow3D { css: '0 14px 9px -2px oklch(0.5 0.2 20 / 80%), inset 4px 4px 2px navy' }");
    add("box", R"(Node { x: -150; y: 90; Rectangle { width: 70; height: 50; radius: 12; border.width: 3
        BoxShadow { css: "0 14px 9px 4px color-mix(in oklch, #d02040 90%, blue), inset 4px 4px 2px navy" } } })");
    add("glass", drop + '}', R"(ShadowLayer { z: 90; solidAlpha: 0.2; BackdropBlur3D { blur: 12; saturation: 2 }
        DropShadow3D { showBehindContent: false }
        Node { x: -70; y: 50; Rectangle { width: 140; height: 70; color: "#33ffffff" } } })");
    const QString pane =
        R"(ShadowLayer { z: 90; solidAlpha: 0.2; opacity: 0.6; BackdropBlur3D { blur: 12 } DropShadow3D {}
        Node { x: -70; y: 50; Rectangle { width: 140; height: 70; color: "#33ffffff" } } })";
    const QString fade = "opacity: 0.5; Binding { target: holder; property: 'opacity'; value: 0.8 }";
    add("faded", fade + drop + "} Outline3D {}");
    add("faded cast", fade + "CastShadow3D {} ContactShadow3D { y: -50 }");
    add("faded glass", fade + drop + '}', pane);
    const QString anchored = R"(Item { id: slot; x: 110; y: 70; width: 70; height: 50; rotation: 10 }
        Node { x: 40; eulerRotation.y: 30; scale: Qt.vector3d(2, 2, 2)
            ScreenAnchor3D { id: anchor; target: slot; distance: 200
                Model { source: "#Cube"; scale: Qt.vector3d(anchor.width / 100, anchor.height / 100, 0.1)
                        materials: PrincipledMaterial { baseColor: "green" } } } })";
    add("anchor", {}, anchored);
    add("anchored layer", {}, R"(ScreenAnchor3D { id: anchor; distance: 150; ShadowLayer { DropShadow3D { color: "red" }
        Node { Rectangle { x: -anchor.width / 4; width: anchor.width / 2; height: 40; color: "navy" } } } })");
    QTest::newRow("anchor in a View3D")
        << stage({}, anchored).replace("ShadowView", "View3D").replace("ShadowLayer", "Node");
    for (const auto &[name, items] : flatScenes)
        QTest::newRow(name) << flat(items);
    add("item shadow in a panel", R"(Node { x: -150; y: 90; Item { width: 70; height: 50
        Rectangle { width: 40; height: 30; color: "white"; ItemShadow { css: "8px 12px 6px red" } } } })");
    add("glass over a view", drop + '}',
        "Item { x: 30; y: 40; width: 120; height: 60; BackdropBlur { blur: 10; radius: 14 } }");
    add("cast", R"(CastShadow3D { color: "navy" })");
    add("outline", "Outline3D {}");
    add("wide outline", "Outline3D { width: 9; color: 'navy' }");
    add("style", {}, "ToonStyle { material: ToonMaterial { bands: 3; rimColor: 'white'; shadowColor: 'navy' } }");
    const QString ball = "Model { source: '#Sphere'; x: 50; z: 70; scale: Qt.vector3d(0.5, 0.5, 0.5);"
                         "materials: PrincipledMaterial { baseColor: 'green' } %1 }";
    add("not casting", drop + "} Outline3D {}" + ball.arg("Casting3D {}"));
    add("casting when hidden",
        "CastShadow3D {}" + ball.arg("visible: false; Casting3D { mode: Casting3D.EvenWhenHidden }"));
    add("listed receivers", "CastShadow3D { receivers: [ball] }", ball.arg("id: ball").replace("z: 70", "z: -70"));
    add("contact", "ContactShadow3D { y: -50 }");
    add("depth test", "depthTest: true; " + drop + '}',
        R"(Model { source: "#Sphere"; x: 30; z: 90; materials: PrincipledMaterial { baseColor: "green" } })");
    add("stack", drop + "clipToScene: true }", R"(ShadowLayer { order: -1; x: 60; z: 80
        Model { source: "#Sphere"; materials: PrincipledMaterial {} } PointLight { y: 90; color: "blue" } })");
    for (const char *fill : {"HalftoneFill", "HatchFill", "TextureFill", "VolumeFill", "GradientFill"}) {
        add(fill, drop + "blur: 10; fill: " + fill + " {} }",
            QString(R"(Model { source: "#Sphere"; x: -100; z: 60; materials: ToonMaterial { threshold: 0.6
                shadowFill: %1 {} } })")
                .arg(fill));
    }
    add("toon with a map", {},
        R"(Model { source: "#Sphere"; x: 90; z: 60; materials: ToonMaterial {
        alphaMode: ToonMaterial.Blend; baseColorMap: Texture { source: "file:)" SHADOWS3D_SOURCE_DIR
        R"(/tests/auto/fills/quarters.png" } } })");
    add("drop shadow material", {}, R"(Model { source: "#Rectangle"; y: -45; eulerRotation.x: -90; scale.x: 3
        materials: DropShadowMaterial { color: "red"; horizontalOffset: 20; verticalOffset: 10 } })");
    add("mask", {}, R"(ShadowMask { id: mask; source: front }
        Model { source: "#Rectangle"; x: 120; z: 50; materials: PrincipledMaterial {
            lighting: PrincipledMaterial.NoLighting; baseColorMap: Texture { sourceItem: mask } } })");
    for (const QFileInfo &screen : QDir(project + "content").entryInfoList({"*.ui.qml"}))
        QTest::newRow(qPrintable(screen.fileName())) << contentOf(screen.filePath());
}

void Studio::likeTheModule()
{
    QFETCH(QString, qml);
    const QString file = write(qml);
    Real real(file);
    const QImage preview = Preview(file).settled();
    const QImage wanted = real.picture();
    keep(wanted, QString("studio-%1-module").arg(QTest::currentDataTag()));
    keep(preview, QString("studio-%1-preview").arg(QTest::currentDataTag()));
    const double share = unlike(preview, wanted);
    // The antialiasing of a glyph depends on where it is in its view, and the module crops its views.
    QVERIFY2(share < (qml.contains("Text {") ? 0.005 : 0.002), qPrintable(QString::number(share)));
}

void Studio::inTheScene_data()
{
    QTest::addColumn<QString>("shadow");
    QTest::addColumn<QString>("inView");
    QTest::newRow("sun") << ""
                         << "DirectionalLight { eulerRotation: Qt.vector3d(-45, -120, 0); brightness: 0.3\n"
                            "CastShadow3D { color: 'navy'; formShade: 0.5; overpaint: true } }";
    QTest::newRow("lamp")
        << ""
        << "Binding { target: sun; property: 'brightness'; value: 0 }\n"
           "PointLight { x: -90; y: 200; z: 90; brightness: 4; CastShadow3D { color: 'navy'; softness: 0 } }";
    QTest::newRow("toon") << ""
                          << "ToonStyle {} Binding { target: sun; property: 'eulerRotation.y'; value: -100 }\n"
                             "CastShadow3D { softness: 0 }";
    QTest::newRow("casting") << "Casting3D {}"
                             << "CastShadow3D { softness: 0 } Model { source: '#Sphere'; y: 60; visible: false;"
                                "materials: PrincipledMaterial {} Casting3D { mode: Casting3D.EvenWhenHidden } }";
    QTest::newRow("outline") << "Outline3D { id: shadow; width: 3 }"
                             << "";
    QTest::newRow("contact") << "ContactShadow3D { y: -50; color: 'navy'; softness: 1 }"
                             << "";
    QTest::newRow("drop")
        << "DropShadow3D { color: 'red'; horizontalOffset: 25; verticalOffset: -12; fill: HatchFill {} }"
        << "";
}

// The preview's shadow map has other texels.
void Studio::inTheScene()
{
    QFETCH(QString, shadow);
    QFETCH(QString, inView);
    const auto plain = [](QString qml) { return qml.replace("ShadowView", "View3D").replace("ShadowLayer", "Node"); };
    const QString file = write(plain(stage(shadow, inView)).replace("Shadow3D {", "Shadow3D { id: shadow;"));
    Real real(file);
    Preview preview(file);
    preview.settled();
    const QImage drawn = preview.settled();
    const QImage wanted = real.picture();
    keep(wanted, QString("studio-scene-%1-module").arg(QTest::currentDataTag()));
    keep(drawn, QString("studio-scene-%1-preview").arg(QTest::currentDataTag()));
    COMPARE_NEAR(pixelsApart(drawn, wanted, 32), 0, 150);
    preview.run("shadow.visible = false");
    QVERIFY(pixelsApart(preview.settled(), wanted, 32) > 300);
}

void Studio::followsEdits()
{
    const QString shadow = "DropShadow3D { id: shadow; color: '%1'; verticalOffset: 20 }";
    Preview preview(write(stage(shadow.arg("red"))));
    const QImage first = preview.settled();
    QCOMPARE(preview.run("view.shadowLayers[0] === front"), true);
    QCOMPARE(preview.run("view.pick(95, 75).objectHit === cube"), true);

    preview.run("shadow.color = 'blue'; holder.x = 30; eye.z = 400; sun.brightness = 0.5");
    const QString edited = stage(shadow.arg("blue"))
                               .replace("x: -20", "x: 30")
                               .replace("z: 300", "z: 400")
                               .replace("id: sun", "id: sun; brightness: 0.5");
    QVERIFY(unlike(preview.settled(), Real(write(edited)).picture()) < 0.002);

    preview.run("shadow.color = 'red'; holder.x = -20; eye.z = 300; sun.brightness = 1; front.active = false");
    QVERIFY(unlike(preview.settled(), first) > 0.01);
    QCOMPARE(preview.run("front.parent === holder"), true);
    preview.run("front.active = true");
    QVERIFY(unlike(preview.settled(), first) < 0.002);

    preview.run("shadow.destroy()");
    QVERIFY(unlike(preview.settled(), Real(write(stage({}))).picture()) < 0.002);
    preview.run("front.destroy()");
    preview.settled();
    QCOMPARE(preview.run("view.shadowLayers.length"), 0);
}

void Studio::itemsFollowEdits()
{
    const QString items = R"(Rectangle { id: shape; x: %1; y: 20; width: 40; height: 40
            Rectangle { id: arm; x: %2; width: 20; height: 10 } %3 }
        Item { id: pane; x: %4; y: 50; width: 120; height: 70; BackdropBlur { blur: 10 } })";
    const QString shadow = "ItemShadow { id: shadow; css: '9px 9px 4px red' }";
    Preview preview(write(flat(items.arg("20", "0", shadow, "10"))));
    preview.settled();
    preview.run("shape.x = 70; arm.x = 60; pane.x = 50");
    QVERIFY(unlike(preview.settled(), Real(write(flat(items.arg("70", "60", shadow, "50")))).picture()) < 0.002);
    QVERIFY(comesToRest(&preview));

    preview.run("shadow.destroy()");
    QVERIFY(unlike(preview.settled(), Real(write(flat(items.arg("70", "60", "", "50")))).picture()) < 0.002);
    QCOMPARE(preview.run("shape.layer.enabled"), false);
}

// The 3D editor is the one process of Design Studio's that writes into the document.
void Studio::theEditorKeepsEachModelsMaterials()
{
    const QString file = write(stage({}, "ToonStyle {}"));
    const QString plain = write(stage({}));
    const auto draw = [](const QString &path, const QString &mode) {
        QProcess::execute(SHADOWS3D_SNAP, {path, path + ".png", "300", mode, "-I", project + "imports"});
        return QImage(path + ".png");
    };
    QVERIFY(unlike(draw(file, "rendermode"), draw(plain, "rendermode")) > 0.01);
    QCOMPARE(unlike(draw(file, "editormode"), draw(plain, "editormode")), 0);
}

// The stand-ins read the scene before every frame, which must not ask for another.
void Studio::restsWhileStill()
{
    Preview preview(
        write(stage("CastShadow3D {} DropShadow3D { clipToScene: true; fill: HatchFill {} } BackdropBlur3D {}",
                    "CastShadow3D {} ContactShadow3D { y: -70 } LongShadow3D {} Outline3D {} ToonStyle {}")));
    preview.settled();
    QVERIFY(comesToRest(&preview));

    Preview panels(
        write(stage("opacity: 0.7; DropShadow3D {}", R"(Item { id: slot; x: 13; width: 70; height: 50; rotation: 7 }
        Node { eulerRotation.y: 30; ScreenAnchor3D { target: slot; ShadowLayer { opacity: 0.3; BackdropBlur3D {}
            Node { Text { text: "Hi"; ItemShadow {} } } } } }
        Item { width: 90; height: 90; BackdropBlur {} })")));
    panels.settled();
    QVERIFY(comesToRest(&panels));
}

void Studio::tellsWhatItCannotDraw()
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("CustomFill: The preview cannot compile"));
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("InnerShadow3D: It needs a ShadowLayer"));
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("ItemShadow: The preview cannot draw"));
    const QString layered = "Rectangle { width: 50; height: 50; layer.enabled: true; %1 }";
    QCOMPARE(Preview(write(flat(layered.arg("ItemShadow {}")))).settled(),
             Preview(write(flat(layered.arg("")))).settled());

    const QString shadow = "DropShadow3D { verticalOffset: 20; %1 }";
    const QImage plain = Preview(write(stage(shadow.arg("")))).settled();
    const QString custom = stage(shadow.arg("fill: CustomFill { shader: 'own.glsl' }"), "InnerShadow3D {}");
    QVERIFY(unlike(Preview(write(custom)).settled(), plain) < 0.002);
}

void Studio::entries()
{
    QTest::addColumn<QString>("entry");
    for (const QString &entry : contentOf(copy + "designer/shadows3d.metainfo").split("    Type {")) {
        if (entry.contains("ItemLibraryEntry"))
            QTest::newRow(qPrintable(captures(R"(Shadows3D\.(\w+))", entry).value(0))) << entry;
    }
}

std::unique_ptr<QObject> Studio::create(const QString &qml)
{
    QQmlComponent component(&m_engine);
    component.setData((imports + qml).toUtf8(), QUrl::fromLocalFile(project + "Probe.qml"));
    return std::unique_ptr<QObject>(component.create());
}

QString Studio::write(const QString &qml)
{
    QString path = m_folder.filePath(QString("Scene%1.qml").arg(++m_files));
    writeFile(path, (imports + qml).toUtf8());
    return path;
}

QTEST_MAIN(Studio)
#include "tst_studio.moc"
