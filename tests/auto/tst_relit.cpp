// A cast shadow takes its own light away from Qt's three materials, and changes nothing else about them.
#include "scene.h"

#include <QMetaProperty>
#include <QProcess>
#include <QTemporaryDir>
#include <QtQuick3D/QQuick3DGeometry>

#include <array>
#include <cmath>

namespace {

// A bent sheet with vertex colours and a second set of UVs, but no tangents.
class Sheet : public QQuick3DGeometry
{
    Q_OBJECT

public:
    Sheet()
    {
        QList<float> floats;
        for (const QPointF corner : {QPointF(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            const auto u = float(corner.x());
            const auto v = float(corner.y());
            const QVector3D normal = QVector3D(u - 0.5F, 0.6F * v - 0.3F, 1).normalized();
            floats << 100 * u - 50 << 100 * v - 50 << 0 << normal.x() << normal.y() << normal.z() << u << v << 2 * v
                   << 1 - u << 0.3F + 0.7F * u << 0.3F + 0.7F * v << 1 - 0.6F * u * v << 1 - 0.5F * v;
        }
        setVertexData({reinterpret_cast<const char *>(floats.constData()), qsizetype(floats.size() * sizeof(float))});
        setStride(14 * sizeof(float));
        addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
        addAttribute(Attribute::NormalSemantic, 3 * sizeof(float), Attribute::F32Type);
        addAttribute(Attribute::TexCoord0Semantic, 6 * sizeof(float), Attribute::F32Type);
        addAttribute(Attribute::TexCoord1Semantic, 8 * sizeof(float), Attribute::F32Type);
        addAttribute(Attribute::ColorSemantic, 10 * sizeof(float), Attribute::F32Type);
        setBounds({-50, -50, 0}, {50, 50, 0});
    }
};

// A triangle with positions and nothing else.
class Bare : public QQuick3DGeometry
{
    Q_OBJECT

public:
    Bare()
    {
        const std::array<float, 9> corners{-90, -9, 70, 90, -9, 70, 0, 9, 70};
        setVertexData({reinterpret_cast<const char *>(corners.data()), sizeof corners});
        setStride(3 * sizeof(float));
        addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
        setBounds({-90, -9, 70}, {90, 9, 70});
    }
};

const QString principled = "PrincipledMaterial";
const QString glossy = "SpecularGlossyMaterial";
const QString plain = "DefaultMaterial";

// Each look is a script's object. A material gets those of its members that the material has on the running Qt.
struct Look
{
    const char *name;
    QStringList types;
    QString members;
};
const QStringList allTypes{principled, glossy, plain};
const QString shiny =
    "specularAmount: 0.8, roughness: 0.4, glossiness: 0.6, specularRoughness: 0.2, specularColor: '#605040',";
const QList<Look> looks{
    {"as it comes", {principled, plain}, ""},
    {"matte", {principled}, "specularAmount: 0, roughness: 0.9, roughnessMap: image, baseColor: '#d0a060'"},
    {"numbers", allTypes,
     shiny
         + "baseColor: '#d0a060', albedoColor: '#d0a060', diffuseColor: '#d0a060', metalness: 0.4, "
           "specularTint: tint, indexOfRefraction: 1.9, fresnelPower: 3, fresnelScaleBiasEnabled: true, "
           "fresnelScale: 1.4, fresnelBias: 0.1, emissiveFactor: Qt.vector3d(0.1, 0, 0.05), "
           "vertexColorsEnabled: !material.vertexColorsEnabled, pointSize: 3, lineWidth: 1.01"},
    {"metal", {principled}, "metalness: 1, roughness: 0.35, baseColor: 'gold'"},
    {"maps", allTypes,
     shiny
         + "baseColorMap: image, albedoMap: image, diffuseMap: turned, metalness: 0.9, metalnessMap: image, "
           "roughnessMap: turned, glossinessMap: turned, specularMap: image, normalMap: turned, normalStrength: 0.6, "
           "bumpAmount: 0.6, occlusionMap: turned, occlusionAmount: 0.8, emissiveMap: second, "
           "emissiveFactor: Qt.vector3d(0.2, 0.2, 0.1), specularReflectionMap: dim"},
    {"channels", allTypes,
     shiny
         + "baseColorMap: image, albedoMap: image, diffuseMap: grey, baseColorSingleChannelEnabled: true, "
           "albedoSingleChannelEnabled: true, baseColorChannel: 1, albedoChannel: 1, metalness: 0.9, "
           "metalnessMap: grey, metalnessChannel: 1, roughnessMap: image, glossinessMap: image, roughnessChannel: 2, "
           "glossinessChannel: 2, specularMap: image, specularSingleChannelEnabled: true, specularChannel: 2, "
           "occlusionMap: image, occlusionChannel: 3, emissiveMap: image, emissiveSingleChannelEnabled: true, "
           "emissiveChannel: 1, emissiveFactor: Qt.vector3d(0.2, 0, 0.1), specularModel: 1"},
    {"height",
     {principled, glossy},
     shiny
         + "baseColorMap: image, albedoMap: image, heightMap: turned, heightAmount: 0.1, heightChannel: 1, "
           "minHeightMapSamples: 4, maxHeightMapSamples: 12"},
    // Before Qt 6.11 a bump map has no defined picture, since Qt never sets the uniform for its size.
    {"bump and translucency",
     {plain},
     QString(runsQt(11) ? "bumpAmount: 0.7," : "")
         + "bumpMap: image, translucencyMap: turned, translucencyChannel: 1, translucentFalloff: 0.4, "
           "diffuseLightWrap: 0.7, diffuseColor: 'gray'"},
    {"clear coat",
     {principled, glossy},
     shiny
         + "baseColor: 'firebrick', albedoColor: 'firebrick', clearcoatAmount: 0.9, clearcoatMap: image, "
           "clearcoatChannel: 1, clearcoatRoughnessAmount: 0.6, clearcoatRoughnessMap: turned, "
           "clearcoatRoughnessChannel: 2, clearcoatNormalMap: image, clearcoatNormalStrength: 0.3, "
           "clearcoatFresnelScaleBiasEnabled: true, clearcoatFresnelScale: 0.8, clearcoatFresnelBias: 0.05, "
           "clearcoatFresnelPower: 3, occlusionMap: image"},
    {"transmission",
     {principled, glossy},
     shiny
         + "transmissionFactor: 0.9, transmissionMap: image, transmissionChannel: 1, thicknessFactor: 12, "
           "thicknessMap: turned, thicknessChannel: 2, attenuationDistance: 15, attenuationColor: 'lightblue', "
           "metalness: 0.2, cullMode: Material.NoCulling"},
    {"vertex masks",
     {principled},
     shiny
         + "vertexColorsEnabled: false, vertexColorsMaskEnabled: true, vertexColorRedMask: 1 | 2 | 8, "
           "vertexColorGreenMask: 4 | 16 | 256, vertexColorBlueMask: 128, vertexColorAlphaMask: 32, metalness: 0.7, "
           "normalMap: image, clearcoatAmount: 1, clearcoatRoughnessAmount: 0.5, occlusionMap: image"},
    {"translucent", allTypes,
     shiny
         + "opacity: 0.8, opacityMap: image, opacityChannel: 0, invertOpacityMapValue: true, "
           "cullMode: Material.NoCulling, normalMap: image, bumpAmount: 0.5"},
    {"blended", {principled}, "alphaMode: PrincipledMaterial.Blend, baseColor: '#a0ffa040', baseColorMap: image"},
    {"alpha that is not blended", {principled}, "baseColor: '#a0ffa040', baseColorMap: image"},
    {"opaque", {principled}, "alphaMode: PrincipledMaterial.Opaque, baseColor: '#40ffa040', baseColorMap: image"},
    {"cut out",
     {principled, glossy},
     "alphaMode: PrincipledMaterial.Mask, alphaCutoff: 0.6, baseColorMap: image, albedoMap: image, specularColor: "
     "'gray',"
     "depthDrawMode: Material.OpaquePrePassDepthDraw"},
    {"screen", {principled}, "blendMode: PrincipledMaterial.Screen, opacity: 0.7, baseColor: 'navy'"},
    {"multiply", {plain}, "blendMode: DefaultMaterial.Multiply, diffuseColor: 'pink'"},
    {"its own probe", {principled}, shiny + "lightProbe: sky"},
    {"no image", {principled}, "baseColorMap: empty, normalMap: empty, baseColor: 'tan'"},
    {"an item", {principled}, "baseColorMap: item"},
    {"unlit", allTypes, "lighting: 0, baseColorMap: image, albedoMap: image, diffuseMap: image, opacity: 0.7"},
};

const QString sun = "DirectionalLight { eulerRotation.x: -10; brightness: 0.8; color: '#fff0e0'; %1 }";
const QString bulb = "PointLight { y: 60; z: 450; brightness: 1.3; quadraticFade: 0.05; %1 }";
const QString spot =
    "SpotLight { y: 30; z: 450; brightness: 1.3; quadraticFade: 0.05; coneAngle: 26; innerConeAngle: 9; %1 }";
const QString probe = "lightProbe: sky; probeExposure: 0.5;";

// The middle of the picture, where the shadow's edge is, is not judged.
constexpr int width = 160;
constexpr int height = 120;
const QRect inShadow(0, 0, 74, height);
const QRect inLight(86, 0, 74, height);

} // namespace

class TestRelit : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    // Each side of the picture has a ball and a sheet, of which the left ones are behind a screen that the camera does
    // not see. `lights` has the shadows, under the id `keys`.
    [[nodiscard]] QString stage(const QString &type, const QString &members, const QString &lights,
                                const QString &environment, const QString &more = {}) const
    {
        return QString(R"(import Test
            View3D { id: view; camera: camera
                environment: SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: '#406080'; %4 }
                PerspectiveCamera { id: camera; z: 300; fieldOfView: 32; clipFar: 1000 }
                DirectionalLight { eulerRotation: Qt.vector3d(30, 50, 0); brightness: 0.25; ambientColor: '#303040' }
                PointLight { position: Qt.vector3d(20, -90, 60); brightness: 0.3; color: 'lightgreen' }
                Node { id: keys; %3 }
                Texture { id: image; source: 'file:%5/image.png' }
                Texture { id: turned; source: image.source; scaleU: 2; scaleV: 0.7; rotationUV: 25; pivotU: 0.3
                          positionV: 0.2; flipU: true; tilingModeVertical: Texture.MirroredRepeat
                          generateMipmaps: true; mipFilter: Texture.Linear }
                Texture { id: second; source: dim.source; indexUV: 1; flipV: true; generateMipmaps: true; scaleU: 9 }
                Texture { id: grey; source: 'file:%5/grey.png'; magFilter: Texture.Nearest }
                Texture { id: dim; source: 'file:%5/dim.png' }
                Texture { id: empty }
                Texture { id: sky; source: 'data/sky.ktx' }
                Texture { id: item; sourceItem: Rectangle { width: 32; height: 32; color: 'orange'
                                                            Rectangle { width: 20; height: 9; color: 'teal' } } }
                %1 { id: material; property var tint: this instanceof DefaultMaterial ? 'pink' : 0.6
                     Component.onCompleted: Object.entries({ %2 }).forEach(([k, v]) => { if (k in material) material[k] = v }) }
                Model { source: '#Rectangle'; x: -1000; z: 350; scale: Qt.vector3d(20, 20, 1); materials: DefaultMaterial {} }
                Model { source: '#Rectangle'; z: -60; scale: Qt.vector3d(4, 0.5, 1); eulerRotation.z: 20
                        castsShadows: false; receivesShadows: false
                        materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; diffuseColor: 'khaki' } }
                Node { id: models
                    Shown { source: '#Sphere'; x: -60; y: 40 }
                    Shown { source: '#Sphere'; x: 60; y: 40 }
                    Shown { geometry: Sheet {} x: -60; y: -42; eulerRotation.y: material.cullMode === 3 ? 160 : 20 }
                    Shown { geometry: Sheet {} x: 60; y: -42; eulerRotation.y: material.cullMode === 3 ? 200 : -20 } }
                %6 })")
            .arg(type, members, lights, environment, m_folder.path(), more)
            .replace("Shown {", "Model { castsShadows: false; materials: material; scale: Qt.vector3d(0.8, 0.7, 0.8);");
    }

    static QString shadowed(const QString &light) { return light.arg("CastShadow3D { softness: 0 }"); }

    // Compares the scene with itself without the shadows, and without their lights.
    static void compareWithQt(const QString &qml, bool isLit = true)
    {
        Scene scene(qml, {width, height});
        const QImage ours = scene.settled();
        scene.run("Array.from(keys.children).forEach(light => light.children[0].visible = false)");
        const QImage lit = scene.settled();
        scene.run("keys.visible = false");
        const QImage dark = scene.settled();
        keep(ours, QString("relit-") + QTest::currentDataTag());
        keep(lit, QString("relit-") + QTest::currentDataTag() + "-lit");
        keep(dark, QString("relit-") + QTest::currentDataTag() + "-dark");
        COMPARE_NEAR(difference(ours.copy(inLight), lit.copy(inLight)), 0, 1);
        if (isLit) {
            QVERIFY(pixelsApart(lit.copy(inShadow), dark.copy(inShadow), 4) > 50);
            COMPARE_NEAR(difference(ours.copy(inShadow), dark.copy(inShadow)), 0, 2);
        } else {
            QVERIFY(pixelsApart(ours.copy(inShadow), lit.copy(inShadow), 4) > 1000);
        }
    }

private slots:
    void initTestCase()
    {
        qmlRegisterType<Sheet>("Test", 1, 0, "Sheet");
        qmlRegisterType<Bare>("Test", 1, 0, "Bare");
        QImage image(32, 32, QImage::Format_RGBA8888);
        QImage dim(32, 32, QImage::Format_RGB32);
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 32; ++x) {
                const auto wave = [&](int across, int up) { return std::sin((across * x + up * y) * M_PI / 16); };
                image.setPixelColor(x, y,
                                    QColor(int(140 + 80 * wave(2, 0)), int(150 + 90 * wave(0, 2)),
                                           int(210 + 40 * wave(1, 1)), int(180 + 70 * wave(3, -1))));
                dim.setPixelColor(x, y, QColor(2 * x, 2 * y, 30));
            }
        }
        QVERIFY(image.save(m_folder.filePath("image.png")));
        QVERIFY(dim.save(m_folder.filePath("dim.png")));
        QVERIFY(image.convertToFormat(QImage::Format_RGB32)
                    .convertToFormat(QImage::Format_Grayscale8)
                    .save(m_folder.filePath("grey.png")));
    }

    // A property that a later Qt adds needs a look here, and a line in module/relit/shading.cpp.
    void everyPropertyHasALook()
    {
        Scene scene("Item { PrincipledMaterial { id: a } SpecularGlossyMaterial { id: b } DefaultMaterial { id: c } }");
        QString members;
        for (const Look &look : looks)
            members += ' ' + look.members;
        for (const char *id : {"a", "b", "c"}) {
            const QMetaObject *type = scene.object(id)->metaObject();
            for (int i = QQuick3DObject::staticMetaObject.propertyCount(); i < type->propertyCount(); ++i) {
                const QString name = type->property(i).name();
                QVERIFY2(members.contains(QRegularExpression("\\b" + name + ':')), qPrintable(name));
            }
        }
    }

    // The rows take the kinds of light in turn, and every other row has a light probe. SHADOWS3D_ALL_WAYS crosses them.
    void theMaterialIsUntouched_data()
    {
        QTest::addColumn<QString>("qml");
        const QList<std::pair<const char *, QString>> lights{{"sun", sun}, {"bulb", bulb}, {"spot", spot}};
        int row = 0;
        for (const Look &look : looks) {
            for (const QString &type : look.types) {
                for (int way = 0; way < 6; ++way) {
                    if (way != row % 6 && !qEnvironmentVariableIsSet("SHADOWS3D_ALL_WAYS"))
                        continue;
                    QTest::addRow("%s, %s, %s%s", look.name, qPrintable(type), lights[way % 3].first,
                                  way % 2 ? ", probe" : "")
                        << stage(type, look.members, shadowed(lights[way % 3].second), way % 2 ? probe : "");
                }
                ++row;
            }
        }
    }
    void theMaterialIsUntouched()
    {
        QFETCH(QString, qml);
        compareWithQt(qml, !qml.contains("lighting: 0"));
    }

    void theSceneIsUntouched_data()
    {
        QTest::addColumn<QString>("qml");
        const QString look = shiny + "baseColorMap: image, diffuseMap: grey, emissiveFactor: Qt.vector3d(0.1, 0, 0),";
        const auto add = [&](const char *name, const QString &environment, const QString &more = {},
                             const QString &members = {}, const QString &lights = shadowed(sun),
                             const QString &type = principled) {
            QTest::newRow(name) << stage(type, look + members, lights, environment, more);
        };
        add("ambient occlusion", probe + "aoStrength: 100; aoDistance: 40; aoSoftness: 30;");
        add("an effect",
            "tonemapMode: SceneEnvironment.TonemapModeAces; effects: Effect { passes: Pass { shaders: "
            "Shader { stage: Shader.Fragment; shader: 'data/dimmer.frag' } } }");
        add("a tone curve",
            "tonemapMode: SceneEnvironment.TonemapModeFilmic; specularAAEnabled: true; "
            "antialiasingMode: SceneEnvironment.MSAA",
            {}, "opacity: 0.6");
        add("a depth prepass", "depthPrePassEnabled: true");
        add("a faded node", {}, "Binding { target: models; property: 'opacity'; value: 0.6 }");
        const QString instances =
            R"(Model { source: '#Cube'; scale: Qt.vector3d(0.2, 0.2, 0.2); castsShadows: false
            materials: material; instancing: InstanceList {
            hasTransparency: %1; instances: [InstanceListEntry { position: Qt.vector3d(-30, 0, 60); color: '#c0ff8080' },
                                             InstanceListEntry { position: Qt.vector3d(30, 0, 60); color: '#c080ff80' }] } })";
        add("instances", {}, instances.arg("true"));
        add("instances of a DefaultMaterial", {}, instances.arg("false"), {}, shadowed(sun), plain);
        const QString reflections =
            R"(ReflectionProbe { y: 300; boxSize: Qt.vector3d(2000, 2000, 2000); clearColor: 'tan'
            quality: ReflectionProbe.VeryLow } Component.onCompleted: Array.from(models.children).forEach(
            model => { model.receivesReflections = true; model.castsReflections = false }))";
        add("a reflection probe", {}, reflections, "clearcoatAmount: 0.5, occlusionMap: image");
        add("a reflection probe on a DefaultMaterial", {}, reflections, {}, shadowed(sun), plain);
        add("Qt's own shadow map", {},
            "DirectionalLight { eulerRotation.x: -80; brightness: 0.5; castsShadow: true } "
            "Model { source: '#Cube'; y: 200; scale: Qt.vector3d(1.2, 0.1, 0.4); materials: DefaultMaterial {} }");
        if (runsQt(5)) {
            const QString fog = "fog: Fog { enabled: true; depthEnabled: true; depthNear: 200; depthFar: 420; "
                                "transmitEnabled: true; color: 'slategray' }";
            add("fog", fog, {}, "clearcoatAmount: 0.5");
            add("fog on an unlit material", fog, {}, "lighting: 0");
        }
        if (runsQt(9))
            add("order-independent transparency", "oitMethod: SceneEnvironment.OITWeightedBlended", {}, "opacity: 0.6");
        add("a mesh with no normals", {},
            "Model { geometry: Bare {} castsShadows: false; materials: PrincipledMaterial {} }");
        add("soft", {}, {}, {}, sun.arg("CastShadow3D { softness: 0.01 }"));
        QString eight;
        for (int i = 0; i < 8; ++i) {
            eight += shadowed(QList{sun, bulb, spot}[i % 3].arg("%1 Component.onCompleted: { brightness /= 5; y += 9 * "
                                                                + QString::number(i) + "; eulerRotation.x += 0.3 * "
                                                                + QString::number(i) + " }"));
        }
        add("eight lights", {}, {}, {}, eight);
        // These lights have the place of one with a shadow, and only their colour or their cone is another.
        add("a sun's twin", {}, QString(sun).replace("#fff0e0", "#2030a0").arg(""));
        add("a spot light's twin", {}, QString(spot).replace("1.3", "0.4").arg(""), {}, shadowed(spot));
        add("twins with a shadow each", {}, {}, {}, shadowed(QString(sun).replace("0.8", "0.4")).repeated(2));
    }
    void theSceneIsUntouched()
    {
        QFETCH(QString, qml);
        compareWithQt(qml, !qml.contains("lighting: 0"));
    }

    // Qt bakes only as a program starts, so this function runs once more in a process of its own.
    void aLightmapIsUntouched()
    {
        const bool bakes = qEnvironmentVariableIsSet("QT_QUICK3D_BAKE_LIGHTMAPS");
        const QString folder = bakes ? QDir::currentPath() : m_folder.path();
        const QString source = runsQt(10) ? QString("source: 'file:%1/lightmaps.bin'").arg(folder) : "";
        const QString qml =
            stage(principled, {}, shadowed(sun), "lightmapper: Lightmapper { samples: 1; bounces: 1; " + source + " }",
                  QString(R"(
            DirectionalLight { id: baked; bakeMode: Light.BakeModeAll; color: 'red'; eulerRotation.y: 30 }
            Model { source: '#Rectangle'; z: 60; scale: Qt.vector3d(1.5, 0.3, 1); castsShadows: %2
                    %3
                    usedInBakedLighting: true; materials: PrincipledMaterial {}
                    bakedLightmap: BakedLightmap { enabled: true; key: 'strip'; loadPrefix: 'file:%1' } })")
                      .arg(folder, bakes ? "true" : "false", runsQt(10) ? "" : "lightmapBaseResolution: 128"));
        if (bakes) {
            // Qt ends the event loop when it is done. Only the files count, and not this process's verdict.
            const Scene scene(qml, {width, height});
            QCoreApplication::exec();
            return;
        }
        QProcess baker;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QUICK3D_BAKE_LIGHTMAPS", "1");
        // Qt's lightmapper does not run on every device, so it always gets desktop OpenGL.
        environment.insert("QSG_RHI_BACKEND", "opengl");
        environment.remove("MESA_GLES_VERSION_OVERRIDE");
        environment.remove("LD_PRELOAD");
        baker.setProcessEnvironment(environment);
        baker.setWorkingDirectory(folder);
        baker.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
        QVERIFY(baker.waitForFinished(120000));
        // With the light black, only the lightmap can make the strip red.
        const QString withLightmap = QString(qml).replace("color: 'red'", "color: 'black'");
        const QColor strip = Scene(withLightmap, {width, height}).settled().pixelColor(50, height / 2);
        QCOMPARE_GT(strip.red(), strip.green() + 50);
        compareWithQt(withLightmap);
    }

    // The copy follows each change in the frame that shows it.
    void itFollowsTheMaterial()
    {
        // Qt 6.5 to 6.8 would light the two scenes differently with a point light: see tst_qtfaults.
        const QString qml =
            stage(principled, "baseColorMap: image", "%1", {}).replace("PointLight {", "PointLight { visible: false;");
        Scene ours(qml.arg(shadowed(sun)), {width, height});
        Scene qts(qml.arg(sun.arg("")), {width, height});
        ours.settled();
        qts.settled();
        for (const char *change :
             {"material.baseColor = 'red'", "image.scaleU = 3", "image.scaleU = 2", "material.baseColorMap = grey",
              "material.normalMap = image", "image.source = dim.source", "material.opacity = 0.5",
              "material.opacity = 1; material.cullMode = Material.FrontFaceCulling", "material.cullMode = 1",
              "models.opacity = 0.4", "models.opacity = 1", "material.baseColorMap = empty",
              "empty.source = grey.source"}) {
            ours.run(change);
            qts.run(change);
            const QImage picture = ours.frame();
            const QImage wanted = qts.frame();
            QVERIFY2(difference(picture.copy(inLight), wanted.copy(inLight)) <= 1, change);
            QVERIFY2(pixelsApart(picture.copy(inShadow), wanted.copy(inShadow), 4) > 50, change);
        }
        delete ours.object("empty");
        delete qts.object("empty");
        COMPARE_NEAR(difference(ours.frame().copy(inLight), qts.frame().copy(inLight)), 0, 1);
    }
};

QTEST_MAIN(TestRelit)
#include "tst_relit.moc"
