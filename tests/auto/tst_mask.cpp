#include "reference.h"
#include "scene.h"

namespace {

const QString caster =
    "ShadowLayer { id: caster; contentVisible: false;" + slab(-70, 50, 20, 30) + slab(110, -80, 10, 10) + "}";

} // namespace

class TestMask : public QObject
{
    Q_OBJECT

private slots:
    void itFeedsAShaderEffect()
    {
        // With no shader of its own, a ShaderEffect shows its source: here white, on black.
        Scene scene("Rectangle { color: 'black';" + flatView("anchors.fill: parent;" + caster) + R"(
            ShadowMask { id: mask; source: caster; anchors.fill: parent }
            ShaderEffect { id: effect; anchors.fill: parent; property Item source: mask } })");
        const auto isLit = [](QRect a, QRect b) {
            return Plane({200, 150}, [=](int x, int y) { return a.contains(x, y) || b.contains(x, y) ? 0 : 1; });
        };
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), isLit({20, 10, 20, 30}, {})), 0, 0);

        scene.run("mask.margin = 30; effect.anchors.leftMargin = effect.anchors.topMargin = -60");
        COMPARE_NEAR(difference(Plane::darkness(scene.frame()), isLit({-10, -20, 20, 30}, {175, 120, 10, 10})), 0, 0);

        scene.run("mask.source = null");
        COMPARE_NEAR(difference(Plane::darkness(scene.frame()), isLit({}, {})), 0, 0);
    }

    void itFeedsACustomMaterialThroughAResize()
    {
        Scene scene(flatView(
            caster
            + R"(Model { source: '#Rectangle'; scale: Qt.vector3d(view.width / 100, view.height / 100, 1); materials: CustomMaterial {
            property TextureInput mask: TextureInput { texture: Texture { sourceItem: ShadowMask { source: caster } } }
            shadingMode: CustomMaterial.Unshaded; vertexShader: 'data/mask.vert'; fragmentShader: 'data/mask.frag' } })"));
        QCOMPARE(Plane::darkness(scene.settled()).centroid(), QPointF(30, 25));
        scene.window()->resize(180, 190);
        QTest::qWait(100);
        scene.root()->setSize({180, 190});
        QCOMPARE(Plane::darkness(scene.frame()).centroid(), QPointF(20, 45));
    }

    void itsSourceMayChangeWhileItIsInactive()
    {
        Scene scene("Rectangle { color: 'black';" + flatView("anchors.fill: parent;" + caster) + R"(
            ShadowMask { id: mask; source: caster; anchors.fill: parent }
            ShaderEffect { anchors.fill: parent; property Item source: mask } })");
        const QImage before = scene.settled();
        scene.run("caster.active = false");
        scene.settled();
        scene.run("caster.solidAlpha = 0.5; caster.active = true");
        QCOMPARE(difference(scene.settled(), before), 0);
    }

    void itIsRefusedInsideItsOwnSource()
    {
        expectWarning(1, "inside its own source");
        Scene scene(flatView(
            "ShadowMask { id: mask; source: caster } ShadowLayer { id: caster;" + slab(-50, 0, 20, 20, "materials: red")
            + slab(0, 0, 20, 20, "materials: DefaultMaterial { diffuseMap: Texture { sourceItem: mask } }") + "}"));
        COMPARE_COLOR(scene.settled().pixel(50, 75), Qt::red, 1);
    }

    void aDropShadowMaterialIsConfinedToItsMesh()
    {
        Scene scene(flatView(
            "ShadowLayer { contentVisible: false;" + slab(0, 0, 120, 40) + "}"
            + slab(-50, 0, 100, 200,
                   "materials: DropShadowMaterial { color: 'black'; verticalOffset: 10; blur: 8; spread: 5 }")
            + slab(-30, 0, 10, 200, "z: 10; materials: white") + slab(0, 0, 300, 300, "z: -10; materials: white")));
        const Plane shadow = Plane::darkness(scene.settled());
        for (int y = 40; y < 130; ++y) {
            COMPARE_NEAR(shadow.at(90, y), gaussianShare(60 - y - 0.5, 110 - y - 0.5, 4), 5 / 255.0);
            QCOMPARE(shadow.at(70, y), 0);
            QCOMPARE(shadow.at(100, y), 0);
        }
    }

    void aDropShadowMaterialMayBeHeldInAProperty()
    {
        Scene scene(
            flatView("property Material shared: DropShadowMaterial { color: 'black'; verticalOffset: 40; blur: 0 }"
                     "ShadowLayer {"
                     + slab(0, 0, 20, 20) + "}" + slab(0, 0, 100, 200, "materials: view.shared")
                     + slab(0, 0, 300, 300, "z: -10; materials: white")));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(100, 115), Qt::black, 0);
        COMPARE_COLOR(image.pixel(100, 130), Qt::white, 0);
    }
};

QTEST_MAIN(TestMask)
#include "tst_mask.moc"
