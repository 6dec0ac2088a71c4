#include "materialscenes.h"
#include "models.h"

#include <QTemporaryDir>

#include <QQmlProperty>

namespace {

QStringList heard;
QtMessageHandler nextHandler = nullptr;

void applicationsHandler(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    heard.append(message);
    nextHandler(type, context, message);
}

} // namespace

// A user's own fill, bad input, and the lifetime of fills.
class TestCustomFills : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString &name, const QByteArray &text)
    {
        writeFile(m_folder.filePath(name), text);
        return QUrl::fromLocalFile(m_folder.filePath(name)).toString();
    }

    // The fill is on line 2, shared by two materials. Its plain colour is #d02040.
    static QString sharedBy2(const QString &fill)
    {
        return litView("\nproperty ShadowFill fill: " + fill + "\n"
                       + wall("ToonMaterial { id: toon; shadowColor: '#d02040'; shadowFill: view.fill }")
                       + wall("ShadowCatcherMaterial { fill: view.fill }").replace("id: wall", "z: 1"));
    }

private slots:
    void propertiesAreUniforms()
    {
        Scene scene(litView(filledWall(R"(CustomFill {
            id: fill; shader: 'fills/types.glsl'
            property real amount: 0.25
            property real feather: 7
            property real length: 2
            property int count: -3
            property bool on: true
            property color color: '#cc336699'
            property point spot: Qt.point(1, 2)
            property size extent: Qt.size(3, 4)
            property rect box: Qt.rect(1, 2, 3, 4)
            property vector2d two: Qt.vector2d(5, 6)
            property vector3d three: Qt.vector3d(7, 8, 9)
            property quaternion turn: Qt.quaternion(1, 2, 3, 4)
            property matrix4x4 matrix: Qt.matrix4x4(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)
            property Texture texture: Texture { source: 'fills/quarters.png' }
            property string notInTheShader
        })")));
        COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::green, 1);
        scene.run("fill.count = 3");
        COMPARE_COLOR(at(scene.frame(), 0, 0), Qt::red, 1);
    }

    void theManualsPatternWorks()
    {
        QFile page(SHADOWS3D_SOURCE_DIR "/docs/own-fill.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QByteArray text = page.readAll();
        const qsizetype start = text.indexOf("#include <pattern.glsl>");
        const QString url = write("diamonds.glsl", text.mid(start, text.indexOf("```", start) - start));
        const QImage image = Scene(sharedBy2("PatternFill { size: 16; shader: '" + url + "' }")).settled();
        COMPARE_COLOR(at(image, 8, -8), Qt::black, 1);
        COMPARE_COLOR(at(image, 2, -2), "#d02040", 1);
    }

    void aByteOrderMarkAndCrLfAreFine()
    {
        write("part.glsl", "\xef\xbb\xbf#define INK \\\r\n vec4(0, 1, 0, 1)\r\n");
        const QString url = write("windows.glsl",
                                  "\xef\xbb\xbf#include \"part.glsl\"\r\n//\r\n// caf\xc3\xa9\r\n"
                                  "vec4 fill(ShadowPoint p)\r\n{\r\n\treturn INK;\r\n}");
        COMPARE_COLOR(at(Scene(sharedBy2("CustomFill { shader: '" + url + "' }")).settled(), 0, 0), Qt::green, 1);
    }

    void badInputIsNamedAndThePlainColourDrawn_data()
    {
        QTest::addColumn<QString>("fill");
        QTest::addColumn<QString>("warning");
        const auto custom = [this](const char *name, const QByteArray &text, const QString &properties = {}) {
            return QStringLiteral("CustomFill { shader: '%1'; %2 }").arg(write(name, text), properties);
        };
        const QByteArray head = "/* two\nlines */\n\n// one\nvec4 fill(ShadowPoint p)\n{\n";
        QByteArray values;
        QByteArray samples;
        QString reals;
        QString textures;
        for (int i = 0; i < 17; ++i) {
            values += " + v" + QByteArray::number(i);
            reals += QStringLiteral("property real v%1; ").arg(i);
        }
        for (int i = 0; i < 5; ++i) {
            samples += " + texture(t" + QByteArray::number(i) + ", p.pixel)";
            textures += QStringLiteral("property Texture t%1; ").arg(i);
        }
        write("inner.glsl", "\nfloat f() { return vec3(1); }\n");

        QTest::newRow("no file") << "CustomFill { shader: 'absent.glsl' }"
                                 << "absent.glsl cannot be read";
        QTest::newRow("no function") << custom("empty.glsl", "") << "empty.glsl must define vec4 fill";
        QTest::newRow("typo") << custom("typo.glsl", head + "    return tnit;\n}\n") << "typo.glsl:7: 'tnit'";
        QTest::newRow("CRLF typo") << custom("crlf.glsl",
                                             QByteArray(head + "\n    return tnit;\n}\n").replace("\n", "\r\n"))
                                   << "crlf.glsl:8: 'tnit'";
        QTest::newRow("uniform misused") << custom("use.glsl", head + "return a.foo;\n}\n", "property real a")
                                         << "use.glsl:7: ";
        QTest::newRow("open brace") << custom("brace.glsl", head + "    return vec4(1);\n") << "brace.glsl:7: ";
        QTest::newRow("in an include") << custom("outer.glsl", "#include \"inner.glsl\"\n" + head + "return vec4(1);}")
                                       << "inner.glsl:2: ";
        QTest::newRow("no body") << custom("body.glsl", "vec4 f();\n" + head + "return f(); }")
                                 << "body.glsl: .*each function has a body";
        QTest::newRow("no include") << custom("lost.glsl", "\n#include \"gone.glsl\"\n") << "lost.glsl:2: .*gone.glsl";
        QTest::newRow("17 values") << custom("values.glsl", head + "return vec4(1" + values + "); }", reals)
                                   << "16 values.*v16";
        QTest::newRow("5 textures") << custom("textures.glsl", head + "return vec4(1)" + samples + "; }", textures)
                                    << "4 textures.*t4";
        QTest::newRow("string") << "CustomFill { shader: 'fills/tint.glsl'; property string tint }"
                                << "tint, whose type cannot be a uniform";
        QTest::newRow("null texture") << custom("null.glsl", head + "return texture(t, p.pixel); }",
                                                "property Texture t")
                                      << "t, which is null";
        QTest::newRow("empty texture") << "TextureFill { texture: Texture {} }"
                                       << "has no image";
        QTest::newRow("no image") << "TextureFill { texture: Texture { source: 'absent.png' } }"
                                  << "absent.png is missing";
        QTest::newRow("not an image") << "VolumeFill { texture: Texture { source: 'fills/tint.glsl' } }"
                                      << "tint.glsl is missing, or is not an image";
        QTest::newRow("strip") << "VolumeFill { texture: Texture { source: 'fills/misshapen.png' } }"
                               << "50 x 16 pixels";
        QTest::newRow("item strip")
            << "VolumeFill { texture: Texture { sourceItem: Rectangle { width: 30; height: 20 } } }"
            << "30 x 20 pixels";
    }

    void badInputIsNamedAndThePlainColourDrawn()
    {
        QFETCH(QString, fill);
        QFETCH(QString, warning);
        expectWarning(2, warning);
        Scene scene(sharedBy2(fill));
        scene.settled();
        COMPARE_COLOR(at(scene.settled(), 0, 0), "#d02040", 1);
    }

    void aMendedFillIsDrawn()
    {
        expectWarning(2, "mend.glsl:1: ");
        Scene scene(sharedBy2("CustomFill { property color tint: 'lime'; shader: '"
                              + write("mend.glsl", "vec4 fill(ShadowPoint p) { return 1; }") + "' }"));
        scene.settled();
        scene.run("fill.shader = 'fills/tint.glsl'");
        COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::green, 1);
    }

    void theApplicationsHandlerStillHearsEachMessageOnce()
    {
        const QString qml = sharedBy2("CustomFill { property color tint; shader: 'fills/tint.glsl' }");
        const Scene before(qml);
        nextHandler = qInstallMessageHandler(applicationsHandler);
        const Scene after(qml);
        // Qt 6.11 has warned of the scene's camera.
        heard.clear();
        const QStringList messages{"Failed to compile fragment shader: not a fill", "nor is this"};
        for (const QString &message : messages)
            QTest::ignoreMessage(QtWarningMsg, qPrintable(message));
        for (const QString &message : messages)
            qWarning("%s", qPrintable(message));
        QCOMPARE(heard, messages);
    }

    void aFillOutlivesItsUsersAndTheyOutliveIt_data()
    {
        QTest::addColumn<QString>("fill");
        QTest::newRow("file") << "TextureFill { size: 400; texture: Texture { source: 'fills/quarters.png' } }";
        QTest::newRow("item") << "TextureFill { texture: Texture { sourceItem: Rectangle { width: 8; height: 8;"
                                 "color: 'red' } } }";
        QTest::newRow("custom") << "CustomFill { shader: 'fills/tint.glsl'; property color tint: 'red' }";
    }

    void aFillOutlivesItsUsersAndTheyOutliveIt()
    {
        QFETCH(QString, fill);
        const QString half = "Loader { id: %1; x: %2; width: 100; height: 150; sourceComponent: user }";
        const QString qml =
            "Item { id: root; property ShadowFill fill; HatchFill { id: blue; coverage: 1; color: 'blue' }"
            "Component { id: maker; "
            + fill + "} Component { id: user; " + litView(filledWall("root.fill")) + "}" + half.arg("first").arg(0)
            + half.arg("second").arg(100) + "}";
        Scene scene(qml);
        Scene otherEngine(qml);
        const auto colorAfter = [](Scene &in, const QString &script) {
            in.run(script);
            return at(in.settled(), 70, -20);
        };
        COMPARE_COLOR(colorAfter(otherEngine, "fill = maker.createObject(root)"), Qt::red, 1);
        for (int round = 0; round < 2; ++round) {
            COMPARE_COLOR(colorAfter(scene, "fill = maker.createObject(root)"), Qt::red, 1);
            for (const QString id : {"first", "second"}) {
                const int other = id == "first" ? 70 : -30;
                colorAfter(scene, id + ".active = false");
                COMPARE_COLOR(at(scene.frame(), other, -20), Qt::red, 1);
                COMPARE_COLOR(colorAfter(scene, id + ".active = true"), Qt::red, 1);
            }
            QObject *made = scene.object("fill");
            COMPARE_COLOR(colorAfter(scene, "fill = blue"), Qt::blue, 1);
            QVERIFY(QQmlProperty::write(scene.root(), "fill", QVariant::fromValue(made)));
            COMPARE_COLOR(at(scene.settled(), 70, -20), Qt::red, 1);
            delete made;
            COMPARE_COLOR(at(scene.frame(), 70, -20), Qt::white, 1);
        }
        COMPARE_COLOR(at(otherEngine.settled(), 70, -20), Qt::red, 1);
    }

    void oneUserOfAnItemsPictureLetsGo()
    {
        Scene scene(sharedBy2("TextureFill { texture: Texture { sourceItem: Rectangle { id: item; width: 8; height: 8;"
                              "color: 'red' } } }")
                        .replace("ShadowCatcherMaterial { fill", "ToonMaterial { id: front; shadowFill"));
        for (const QString id : {"toon", "front"}) {
            scene.run("toon.shadowFill = front.shadowFill = fill; item.color = 'red'");
            scene.settled();
            scene.run(id + ".shadowFill = null; item.color = 'blue'; wall.z = " + (id == "toon" ? "0" : "2"));
            COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::blue, 1);
        }
    }

    void aDeletedTextureLeavesTheDefault()
    {
        Scene scene(sharedBy2("TextureFill { size: 400; texture: Texture { source: 'fills/quarters.png' } }"));
        COMPARE_COLOR(at(scene.settled(), 10, -10), Qt::red, 1);
        delete scene.object("fill.texture");
        COMPARE_COLOR(at(scene.settled(), 10, -10), "#d02040", 1);
    }
};

QTEST_MAIN(TestCustomFills)
#include "tst_fillscustom.moc"
