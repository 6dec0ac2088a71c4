// CMakeLists.txt also runs this on the lesser devices that Mesa can play, and says in SHADOWS3D_DEVICE what they lack.
#include "reference.h"
#include "scene.h"

#include <QLibraryInfo>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlListReference>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#include <QVulkanFunctions>
#include <QVulkanInstance>
#endif

namespace {

enum Level { Basic, ModernShaders, FloatTargets };

Level deviceLevel()
{
    const QString lacks = qEnvironmentVariable("SHADOWS3D_DEVICE");
    return lacks == "es2" ? Basic : lacks == "nofloats" ? ModernShaders : FloatTargets;
}

void expectTheOneWarning()
{
    expectWarning(1, deviceLevel() == Basic ? "ES 2 draw no fills" : "cannot draw into textures of floats");
}

// The light throws what is at z = 0 by 40 px to the right, onto a white floor.
QString lit(const QString &content)
{
    return flatView("DirectionalLight { eulerRotation.y: -45 } " + slab(0, 0, 200, 150, "z: -40; materials: white")
                    + content);
}

// Mesa draws into floats even when it says that it cannot, so the effects are asked for their format.
bool drawsIntoFloats(const QQuickItem *item)
{
    constexpr int rgba8 = 1;
    const QQmlListReference effects(item->property("environment").value<QObject *>(), "effects");
    for (qsizetype i = 0; i < effects.count(); ++i) {
        const auto *output = QQmlListReference(effects.at(i), "passes").at(0)->property("output").value<QObject *>();
        if (!output || output->property("format").toInt() != rgba8)
            return true;
    }
    const QList<QQuickItem *> children = item->childItems();
    return std::any_of(children.begin(), children.end(), drawsIntoFloats);
}

int limitOfTheDevice(QQuickWindow *window)
{
    const QSGRendererInterface *renderer = window->rendererInterface();
#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
    if (renderer->graphicsApi() == QSGRendererInterface::Vulkan) {
        const void *device = renderer->getResource(window, QSGRendererInterface::PhysicalDeviceResource);
        VkPhysicalDeviceProperties properties;
        window->vulkanInstance()->functions()->vkGetPhysicalDeviceProperties(
            *static_cast<const VkPhysicalDevice *>(device), &properties);
        return int(properties.limits.maxImageDimension2D);
    }
#endif
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    int limit = 0;
    if (renderer->graphicsApi() == QSGRendererInterface::OpenGL && context.create() && context.makeCurrent(&surface))
        context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return limit;
}

} // namespace

class TestDevices : public QObject
{
    Q_OBJECT

private slots:
    // On OpenGL ES 2, any View3D says this.
    void initTestCase()
    {
        static const QtMessageHandler next =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
                if (deviceLevel() != Basic || !message.startsWith("Particles not supported"))
                    next(type, context, message);
            });
    }

    void theDeviceIsTheOneAskedFor()
    {
        Scene scene(lit({}));
        scene.settled();
        const auto *context = static_cast<QOpenGLContext *>(scene.window()->rendererInterface()->getResource(
            scene.window(), QSGRendererInterface::OpenGLContextResource));
        const QString es = qEnvironmentVariable("MESA_GLES_VERSION_OVERRIDE");
        const QString version = es.isEmpty() ? qEnvironmentVariable("MESA_GL_VERSION_OVERRIDE") : es;
        if (version.isEmpty() || QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL)
            QSKIP("No version of OpenGL is asked for");
        QCOMPARE(context->isOpenGLES(), !es.isEmpty());
        QCOMPARE(QString("%1.%2").arg(context->format().majorVersion()).arg(context->format().minorVersion()), version);
    }

    void theQtIsTheOneAskedFor()
    {
        const QString libraries = qEnvironmentVariable("SHADOWS3D_LIBRARIES");
        if (libraries.isEmpty())
            QSKIP("No other Qt is asked for");
        QCOMPARE(QLibraryInfo::path(QLibraryInfo::LibrariesPath), libraries);
    }

    void theConventionsAreTheOnesAskedFor()
    {
        if (qEnvironmentVariableIsEmpty("SHADOWS3D_CONVENTIONS_LIBRARY"))
            QSKIP("No other conventions are asked for");
        Scene scene(plainView(slab(0, 50, 40, 40,
                                   "materials: CustomMaterial { shadingMode: CustomMaterial.Unshaded; "
                                   "fragmentShader: 'data/conventions.frag' }")));
        // Magenta is y up in clip space, y down in the framebuffer, and depth from 0. The picture is upright.
        COMPARE_COLOR(scene.settled().pixel(100, 25), Qt::magenta, 0);
    }

    void theTextureLimitIsAskedFor()
    {
        if (deviceLevel() == Basic)
            expectTheOneWarning();
        Scene scene(lit("ShadowLayer { id: layer; DropShadow3D {} " + slab(0, 0, 30, 30) + "}"));
        scene.settled();
        const int limit = limitOfTheDevice(scene.window());
        if (limit == 0)
            QSKIP("This graphics API prescribes its limit");
        QCOMPARE(scene.run("view.children[0].viewState.deviceTextureLimit").toInt(), limit);
    }

    void contentStaysAndWhatCanBeDrawnIs_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("shadow");
        QTest::addColumn<QPoint>("shaded");
        QTest::addColumn<int>("needs");
        const QPoint beside(140, 75);
        const QString moved = "color: 'blue'; horizontalOffset: 40; verticalOffset: 0; blur: 4; ";
        for (const QString holder : {"ShadowLayer", "Node"}) {
            const auto row = [&](const char *name, const QString &shadow, QPoint shaded, Level needs = ModernShaders) {
                QTest::addRow("%s in a %s", name, qPrintable(holder)) << holder << shadow << shaded << int(needs);
            };
            row("drop", "DropShadow3D { " + moved + "spread: 2 }", beside);
            row("clipped", "DropShadow3D { " + moved + "clipToScene: true }", beside);
            row("filled", "DropShadow3D { " + moved + "fill: HalftoneFill { color: 'blue' } }", beside);
            row("long", "LongShadow3D { color: 'blue'; angle: 0; length: 60; fade: 0 }", beside);
            row("css", "CssShadow3D { css: '40px 0 blue' }", beside);
            row("hard cast", "CastShadow3D { color: 'blue'; softness: 0 }", beside,
                holder == "Node" ? ModernShaders : FloatTargets);
            row("outline", "Outline3D { color: 'blue'; width: 6 }", {115, 75}, FloatTargets);
            row("contact", "ContactShadow3D { color: 'blue'; eulerRotation.x: 90; z: -10; range: 99 }", {},
                FloatTargets);
        }
        QTest::newRow("inner") << "ShadowLayer"
                               << "InnerShadow3D { color: 'blue'; horizontalOffset: 8; verticalOffset: 0; blur: 0 }"
                               << QPoint(88, 75) << int(ModernShaders);
        QTest::newRow("glass") << "ShadowLayer"
                               << "BackdropBlur3D {}" << QPoint() << int(ModernShaders);
        QTest::newRow("box")
            << "Node"
            << "Node { Item { x: -15; y: -15; width: 30; height: 30; BoxShadow { css: '40px 0 blue' } } }" << beside
            << int(Basic);
        QTest::newRow("item")
            << "Node"
            << "Node { Rectangle { x: -15; y: -15; width: 30; height: 30; ItemShadow { css: '40px 0 blue' } } }"
            << beside << int(ModernShaders);
        QTest::newRow("2D glass")
            << "Node"
            << "Item { x: 125; y: 60; width: 30; height: 30; parent: view; BackdropBlur { color: 'blue' } }" << beside
            << int(ModernShaders);
        QTest::newRow("toon") << "Node" << slab(40, 0, 30, 30, "materials: ToonMaterial { baseColor: 'blue' }")
                              << beside << int(Basic);
        for (const char *fill : {"HalftoneFill", "HatchFill", "GradientFill", "TextureFill", "VolumeFill"}) {
            const QString look = QString("materials: ToonMaterial { baseColor: 'blue'; shadowFill: %1 {} }").arg(fill);
            QTest::addRow("toon with a %s", fill) << "Node" << slab(40, 0, 30, 30, look) << beside << int(Basic);
        }
        QTest::newRow("drop material") << "Node"
                                       << "ShadowLayer { id: source }"
                + slab(40, 0, 30, 30, "materials: DropShadowMaterial { source: source }")
                                       << QPoint() << int(ModernShaders);
        QTest::newRow("style") << "Node"
                               << "ToonStyle {}" << QPoint() << int(Basic);
        QTest::newRow("catcher") << "Node" << slab(40, 0, 30, 30, "materials: ShadowCatcherMaterial {}") << QPoint()
                                 << int(Basic);
    }
    void contentStaysAndWhatCanBeDrawnIs()
    {
        QFETCH(const QString, holder);
        QFETCH(const QString, shadow);
        QFETCH(const QPoint, shaded);
        QFETCH(const int, needs);
        const bool drawn = deviceLevel() >= needs;
        const bool isMaterial = needs == Basic && shadow.contains(QRegularExpression("Material|Style"));
        if (shadow.contains(QRegularExpression("Material|Style")) && deviceLevel() == Basic && runsQt(11))
            QSKIP("From 6.11, Qt draws no lit material and no CustomMaterial on OpenGL ES 2");
        if (!drawn || (isMaterial && deviceLevel() == Basic))
            expectTheOneWarning();
        const QString content = slab(0, 0, 30, 30, "materials: red");
        Scene scene(lit(holder + " { " + content + shadow + " }"));
        const QImage picture = scene.settled();
        keep(picture, QTest::currentDataTag());
        COMPARE_COLOR(picture.pixel(100, 75), Qt::red, 1);
        if (!drawn)
            QCOMPARE_LE(difference(picture, Scene(lit(content)).settled()), 1);
        else if (isMaterial && deviceLevel() == Basic && !runsQt(8) && !shaded.isNull())
            QCOMPARE_GT(difference(picture.pixelColor(shaded), Qt::white), 20); // Qt's own material, lit at a slant
        else if (!shaded.isNull())
            COMPARE_COLOR(picture.pixel(shaded), Qt::blue, 2);
    }

    // Qt draws the depth of such a material only through an effect.
    void aCustomMaterialCastsAndCatches()
    {
        if (deviceLevel() == Basic && (!runsQt(8) || runsQt(11)))
            QSKIP("Only Qt 6.8 to 6.10 can draw a CustomMaterial on OpenGL ES 2");
        if (deviceLevel() == Basic)
            expectTheOneWarning();
        const QString own = "materials: CustomMaterial { shadingMode: CustomMaterial.Unshaded; "
                            "vertexShader: 'data/forward.vert'; fragmentShader: 'data/black.frag' }";
        Scene scene(lit("CastShadow3D { color: 'blue'; softness: 0 }" + slab(0, 0, 30, 30, "z: -10; " + own)
                        + slab(20, -40, 30, 30, "z: -30; " + own) + slab(0, -40, 20, 20)));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(100, 75), Qt::black, 1);
        COMPARE_COLOR(picture.pixel(140, 75), deviceLevel() == Basic ? Qt::white : Qt::blue, 2);
        COMPARE_COLOR(picture.pixel(120, 115), deviceLevel() == Basic ? Qt::black : Qt::blue, 2);
        QCOMPARE(drawsIntoFloats(scene.window()->contentItem()), deviceLevel() == FloatTargets);
    }

    // With no floats there is no translucent tile, so the map's alpha is ignored.
    void anUnblendedMapWithClearTexelsCasts()
    {
        if (deviceLevel() == Basic)
            QSKIP("OpenGL ES 2 has no cast shadow");
        if (deviceLevel() < FloatTargets)
            expectTheOneWarning();
        const QString material =
            "materials: PrincipledMaterial { baseColorMap: Texture { source: 'data/almostwhite.png' } }";
        Scene scene(lit("CastShadow3D { color: 'blue'; softness: 0 }" + slab(0, 0, 30, 30, material)));
        COMPARE_COLOR(scene.settled().pixel(140, 75), Qt::blue, 3);
    }

    void allThatIsLeftOutSharesOneWarning()
    {
        if (deviceLevel() < FloatTargets)
            expectTheOneWarning();
        Scene scene(lit("CastShadow3D { color: 'blue'; softness: 0.1 } Outline3D {} ContactShadow3D {}"
                        + slab(0, 0, 30, 30, "materials: red") + slab(0, 40, 30, 30, "opacity: 0.5; materials: red")));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(100, 75), Qt::red, 1);
        COMPARE_COLOR(picture.pixel(140, 75), deviceLevel() == Basic ? Qt::white : Qt::blue, 2);
    }
};

QTEST_MAIN(TestDevices)
#include "tst_devices.moc"
