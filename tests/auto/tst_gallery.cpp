#include "models.h"
#include "scene.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQuick3DObject>
#include <QTemporaryDir>

#include <array>

namespace {

QUrl galleryUrl(const QString &file)
{
    return QUrl::fromLocalFile(QStringLiteral(SHADOWS3D_SOURCE_DIR "/examples/gallery/") + file);
}

// The gallery, open at one page.
class Gallery : public Scene
{
public:
    explicit Gallery(const QString &type, QSize size = {1100, 660})
        : Scene(QStringLiteral(R"(Loader { source: "%1" })").arg(galleryUrl("Main.qml").toString()), size)
    {
        run(QStringLiteral("item.currentIndex = item.entries.findIndex(entry => entry.text === '%1')").arg(type));
        settled();
    }

    QObject *subject() { return object("item.page.subject"); }
    QString code() { return run("item.page.code").toString(); }
    QImage stage() { return settled().copy(240, 120, 480, 320); }
    void open(const QUrl &file) { run(QStringLiteral("item.modelFile.open('%1')").arg(file.toString())); }

    // What the user sees of a file's fault.
    QString message()
    {
        const auto *label = root()->findChild<QQuickItem *>("message");
        return label->isVisible() ? label->property("text").toString() : QString();
    }
};

// Those that the module's QML declares, as against Qt's Node or Material.
QStringList publicProperties(const QObject *object, const QString &type)
{
    const QMetaObject *base = object->metaObject();
    while (QByteArray(base->className()).contains("_QML"))
        base = base->superClass();
    QStringList names;
    for (int i = base->propertyCount(); i < object->metaObject()->propertyCount(); ++i) {
        const QString name = object->metaObject()->property(i).name();
        // A built-in fill is a CustomFill that has set its shader. A list of nodes means nothing outside the user's
        // scene.
        const bool listsNodes = name == "casters" || name == "receivers" || name == "targets";
        const bool isResult = type == "ScreenAnchor3D" && !object->metaObject()->property(i).isWritable();
        if (!name.startsWith("s3d") && !listsNodes && !isResult && (name != "shader" || type == "CustomFill"))
            names << name;
    }
    return names;
}

// Objects are compared by type, materials also by their shade, and files by name.
QString describe(const QVariant &value)
{
    if (value.metaType().flags() & QMetaType::PointerToQObject) {
        const QObject *object = value.value<QObject *>();
        return object
            ? QString(object->metaObject()->className()).section('_', 0, 0) + object->property("shadowColor").toString()
            : QString("null");
    }
    return value.typeId() == QMetaType::QUrl ? value.toUrl().fileName() : QDebug::toString(value);
}

// Loads the page's QML beside its live object, and lists the properties in which the two differ.
QString differencesFromCode(Gallery &gallery, const QString &type)
{
    QObject *live = gallery.subject();
    QQmlComponent component(gallery.engine());
    component.setData("import QtQuick; import QtQuick3D; import Shadows3D\n" + gallery.code().toUtf8(),
                      galleryUrl("pasted.qml"));
    const std::unique_ptr<QObject> pasted(component.beginCreate(qmlContext(live)));
    if (!pasted)
        return component.errorString();
    if (auto *node = qobject_cast<QQuick3DObject *>(pasted.get()))
        node->setParentItem(qobject_cast<QQuick3DObject *>(live)->parentItem());
    if (auto *item = qobject_cast<QQuickItem *>(pasted.get()))
        item->setParentItem(qobject_cast<QQuickItem *>(live)->parentItem());
    component.completeCreate();

    QString differences;
    for (const QString &name : publicProperties(live, type)) {
        const QString shown = describe(live->property(qPrintable(name)));
        const QString copied = describe(pasted->property(qPrintable(name)));
        if (shown != copied)
            differences += QStringLiteral("%1 is %2, but the QML gives %3. ").arg(name, shown, copied);
    }
    return differences;
}

// One green triangle, 0.02 units wide and far from the origin.
QByteArray triangleFile()
{
    const std::array<float, 18> vertices{5, 5, 0, 5.02F, 5, 0, 5.01F, 5.02F, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1};
    const QByteArray buffer(reinterpret_cast<const char *>(vertices.data()), sizeof vertices);
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "material": 0}]}],
        "materials": [{"emissiveFactor": [0, 1, 0], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                       "min": [5, 5, 0], "max": [5.02, 5.02, 0]},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 72}],
        "buffers": [{"byteLength": 72, "uri": "data:application/octet-stream;base64,)"
        + buffer.toBase64() + R"("}]})";
}

int greenPixels(const QImage &image)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += difference(image.pixelColor(x, y), QColor(Qt::green)) < 40 ? 1 : 0;
    }
    return count;
}

} // namespace

class TestGallery : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QUrl write(const QString &name, const QByteArray &content)
    {
        if (!content.isNull())
            writeFile(m_folder.filePath(name), content);
        return QUrl::fromLocalFile(m_folder.filePath(name));
    }

    // Every shadow, style, material and fill of the module, but for the two bases.
    static void addTypes()
    {
        QTest::addColumn<QString>("type");
        const QDir module(QStringLiteral(SHADOWS3D_SOURCE_DIR "/qml"));
        for (const QString &file :
             module.entryList({"*3D.qml", "*Shadow.qml", "*Blur.qml", "*Style.qml", "*Material.qml", "*Fill.qml"})) {
            const QString type = file.chopped(4);
            if (type != "ShadowFill" && type != "PatternFill")
                QTest::newRow(qPrintable(type)) << type;
        }
    }

private slots:
    void initTestCase() { failOnImplicitCamera(); }

    void presetsDrawAndTheirCodeLoads_data() { addTypes(); }

    void presetsDrawAndTheirCodeLoads()
    {
        QFETCH(QString, type);
        Gallery gallery(type);
        QCOMPARE(gallery.run("item.page?.type").toString(), type);
        const int count = gallery.run("item.page.presets.length").toInt();
        QVERIFY(count >= 3);
        gallery.run("Array.from(item.page.settings).forEach(setting => setting.isSet = false)");
        QImage before = gallery.stage();
        for (int i = 0; i < count; ++i) {
            gallery.run(QStringLiteral("item.page.apply(item.page.presets[%1])").arg(i));
            const QImage picture = gallery.stage();
            keep(picture, QStringLiteral("gallery-%1-%2").arg(type).arg(i));
            QVERIFY(difference(picture, before) > 10);
            before = picture;
            QCOMPARE(
                gallery.run(
                    "Object.keys(item.page.preset.values).filter(name => !item.page.code.includes(name + ':')).join()"),
                "");
            QCOMPARE(differencesFromCode(gallery, type), "");
        }
    }

    void everyPropertyHasAControl_data() { addTypes(); }

    void everyPropertyHasAControl()
    {
        QFETCH(QString, type);
        Gallery gallery(type, {620, 200});
        const QStringList names = publicProperties(gallery.subject(), type);
        QVERIFY(!names.isEmpty());
        for (const QString &name : names) {
            const QString setting =
                QStringLiteral("Array.from(item.page.settings).find(each => each.name === '%1')").arg(name);
            QVERIFY2(gallery.object(setting), qPrintable(name));
            gallery.run(setting + ".isSet = false");
            const QString initial = describe(gallery.subject()->property(qPrintable(name)));
            const QStringList choices = gallery
                                            .run(QStringLiteral(R"((setting => (
                    setting.options ? Array.from(setting.options).slice(1).map(option => option.key)
                  : setting.vector ? [[0.25, 0.5, 1]]
                  : setting.color ? ["#80123456"]
                  : setting.name === "css" ? [item.page.type.startsWith("Backdrop") ? 'blur(3px)' : "1px 2px red"]
                  : setting.to ? [setting.current === setting.to ? setting.from : setting.to]
                  : [!setting.current]).map(choice => JSON.stringify(choice)))(%1))")
                                                     .arg(setting))
                                            .toStringList();
            QVERIFY2(!choices.isEmpty(), qPrintable(name));
            for (const QString &choice : choices) {
                gallery.run(QStringLiteral("%1.set(%2)").arg(setting, choice));
                gallery.frame();
                QVERIFY2(describe(gallery.subject()->property(qPrintable(name))) != initial, qPrintable(name));
                QCOMPARE(differencesFromCode(gallery, type), "");
            }
            gallery.run(setting + ".isSet = false");
            QCOMPARE(describe(gallery.subject()->property(qPrintable(name))), initial);
        }
    }

    void copyFillsTheClipboard()
    {
        Gallery gallery("LongShadow3D");
        const auto *button = gallery.object("item.page")->findChild<QQuickItem *>("copy");
        QTest::mouseClick(gallery.window(), Qt::LeftButton, {}, button->mapToScene({20, 10}).toPoint());
        QVERIFY(gallery.code().contains("LongShadow3D {"));
        QCOMPARE(QGuiApplication::clipboard()->text(), gallery.code());
    }

    void opensEveryOtherExample()
    {
        Gallery gallery("DropShadow3D");
        const QDir examples(QStringLiteral(SHADOWS3D_SOURCE_DIR "/examples"));
        for (const QString &name : examples.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (name == "gallery" || !examples.exists(name + "/Main.qml"))
                continue;
            const QImage before = gallery.frame();
            const QString find =
                QStringLiteral("item.entries.findIndex(entry => entry.file === '../%1/Main.qml')").arg(name);
            QVERIFY2(gallery.run("item.currentIndex = " + find).toInt() >= 0, qPrintable(name));
            const QImage picture = gallery.settled();
            keep(picture, "gallery-example-" + name);
            const QRect content(300, 100, 700, 400);
            QVERIFY(difference(picture.copy(content), before.copy(content)) > 100);
        }
    }

    void showsAModelAtAUsefulSize()
    {
        Gallery gallery("DropShadow3D");
        QCOMPARE(greenPixels(gallery.stage()), 0);
        gallery.open(write("triangle.gltf", triangleFile()));
        if (!canImport()) {
            QVERIFY2(gallery.message().contains("This Qt has no glTF importer"), qPrintable(gallery.message()));
            return;
        }
        QCOMPARE(gallery.message(), "");
        // 170 units each way, at about 0.86 px a unit.
        const auto fitted = [&] { return qAbs(greenPixels(gallery.stage()) - 10700) < 2000; };
        QVERIFY(QTest::qWaitFor(fitted, 30000));
        keep(gallery.frame(), "gallery-model");

        // A bad file leaves it there, and so does another page.
        gallery.open(write("notes.txt", "notes"));
        gallery.run("item.modelFile.fault = ''; item.currentIndex = 2");
        QVERIFY(QTest::qWaitFor(fitted, 30000));

        // On a material's page it wears that material.
        gallery.run("item.currentIndex = item.entries.findIndex(entry => entry.text === 'ToonMaterial')");
        const auto dressed = [&] { return difference(gallery.stage().pixelColor(240, 180), QColor("#fff4de")) <= 2; };
        QVERIFY(QTest::qWaitFor(dressed, 30000));
        QCOMPARE(greenPixels(gallery.stage()), 0);

        gallery.run("item.currentIndex = 0; item.modelFile.source = ''");
        QCOMPARE(greenPixels(gallery.stage()), 0);
    }

    void aBadFileIsExplained_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        const auto imported = [](const char *reason) { return canImport() ? reason : "no glTF importer"; };
        QTest::newRow("another kind") << "photo.png" << QByteArray("PNG") << "not a glTF file";
        QTest::newRow("missing") << "gone.glb" << QByteArray() << imported("missing, damaged");
        QTest::newRow("empty") << "empty.glb" << QByteArray("") << imported("missing, damaged");
        QTest::newRow("cut short") << "half.gltf" << triangleFile().left(200) << imported("missing, damaged");
        QTest::newRow("no mesh") << "bare.gltf"
                                 << QByteArray(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                                                   "nodes": [{"name": "nothing"}]})")
                                 << imported(runsQt(5) && !runsQt(8) ? "No materials remaining" : "no mesh");
    }

    void aBadFileIsExplained()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        Gallery gallery("DropShadow3D");
        const QImage before = gallery.stage();
        gallery.open(write(name, content));
        const QString message = gallery.message();
        QVERIFY2(message.contains(name) && message.contains(reason), qPrintable(message));
        keep(gallery.settled(), "gallery-fault");
        gallery.run("item.modelFile.fault = ''");
        QVERIFY(difference(gallery.stage(), before) <= 1);
    }
};

QTEST_MAIN(TestGallery)
#include "tst_gallery.moc"
