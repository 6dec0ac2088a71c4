// The module's types among a user's components, and what it tells of a layer that it cannot crop.
#include "reference.h"
#include "scene.h"

#include <QDir>
#include <QLoggingCategory>

class TestComponents : public QObject
{
    Q_OBJECT

private slots:
    // On Qt 6.4, one required property anywhere in a delegate takes its roles away.
    void aDelegateKeepsItsRoles_data()
    {
        QTest::addColumn<QString>("qml");
        for (QString type : QDir(SHADOWS3D_SOURCE_DIR "/qml").entryList({"*.qml"})) {
            type.chop(4);
            const QString object =
                type + " { objectName: index + name; Component.onCompleted: view.seen += objectName; %1 }";
            const QString repeater = "model: ListModel { ListElement { name: 'a' } ListElement { name: 'b' } }";
            QString qml;
            if (type == "ShadowView")
                qml = "Repeater { " + repeater + object.arg("") + "}";
            else if (type == "ShadowLayer" || type.endsWith("Shadow3D"))
                qml = "ShadowLayer { Repeater3D { " + repeater + object.arg("") + "} }";
            else
                qml = "ShadowLayer { id: only } Repeater3D { " + repeater + "Node { property QtObject held: "
                    + object.arg(type == "ShadowMask" ? "source: only" : "") + "} }";
            QTest::newRow(qPrintable(type)) << qml;
        }
    }
    void aDelegateKeepsItsRoles()
    {
        QFETCH(const QString, qml);
        Scene scene(flatView("property string seen; DirectionalLight {}" + qml));
        scene.settled();
        QVERIFY(QStringList({"0a1b", "1b0a"}).contains(scene.run("view.seen").toString()));
    }

    void itTellsWhyALayerIsNotCropped_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QString &content, const QString &cause,
                            const QString &environment = {}) {
            QTest::newRow(name) << content << environment << cause;
        };
        const QString shader = "vertexShader: Qt.resolvedUrl('data/still.vert')";
        row("cropped",
            slab(0, 0, 20, 20, "materials: ToonMaterial {}") + slab(9, 0, 20, 20, "materials: ShadowCatcherMaterial {}")
                + "LookAtNode {}",
            {});
        row("vertex shader", slab(0, 0, 20, 20, "id: flag; materials: CustomMaterial { " + shader + " }"),
            "Model \"flag\" in scene.qml has a material with a vertex shader of its own.");
        row("particles", "ParticleSystem3D { objectName: 'smoke'; running: false }",
            "ParticleSystem \"smoke\" in scene.qml has particles, which can go anywhere.");
        row("live texture",
            slab(0, 0, 20, 20,
                 "pickable: true; materials: DefaultMaterial { diffuseMap: Texture { sourceItem: Rectangle { width: 9; "
                 "height: 9 } } }"),
            "Model in scene.qml is pickable, and its texture is an item that takes input.");
        row("antialiasing", slab(0, 0, 20, 20),
            "SceneEnvironment \"env\" in scene.qml has progressive or temporal antialiasing, which needs the whole "
            "view.",
            "temporalAAEnabled: true");
    }
    void itTellsWhyALayerIsNotCropped()
    {
        QFETCH(const QString, content);
        QFETCH(const QString, environment);
        QFETCH(const QString, cause);
        static QStringList lines;
        static QtMessageHandler previous = nullptr;
        lines.clear();
        previous = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (qstrcmp(context.category, "shadows3d.crop") == 0)
                lines.append(text);
            else
                previous(type, context, text);
        });
        const auto restore = qScopeGuard([] {
            qInstallMessageHandler(previous);
            QLoggingCategory::setFilterRules({});
        });

        Scene scene("import QtQuick3D.Particles3D; import QtQuick3D.Helpers;"
                    + flatView("ShadowLayer { id: caster; " + content + "}", environment));
        scene.settled();
        QCOMPARE(lines, QStringList());
        QLoggingCategory::setFilterRules("shadows3d.crop=true");
        for (int i = 0; i < 3; ++i) {
            scene.run("caster.x += 1");
            scene.frame();
        }
        QCOMPARE(lines,
                 cause.isEmpty() ? QStringList()
                                 : QStringList{"ShadowLayer \"caster\" in scene.qml is not cropped: " + cause});
        QCOMPARE(scene.run("caster.s3dLayer.hiddenView.area.width < 200").toBool(), cause.isEmpty());
    }
};

QTEST_MAIN(TestComponents)
#include "tst_components.moc"
