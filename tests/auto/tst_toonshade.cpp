// ToonMaterial's shadeMap and selfShadow, its rim on flat surfaces, and mirrored models.
#include "materialscenes.h"
#include "meshforms.h"
#include "reference.h"
#include "scene.h"

namespace {

// The light comes from the left and the front, at 45 degrees, so a shadow moves right by its caster's height.
const QString sun = "DirectionalLight { id: sun; eulerRotation.y: -45; CastShadow3D { id: cast; softness: 0 } }";

// A plate of 120 x 60 at z = 0, and one of 20 x 60 over its middle at z = 30.
QList<Vertex> twoPlates()
{
    QList<Vertex> vertices;
    for (const auto &[half, z] : {std::pair(60.F, 0.F), {10.F, 30.F}}) {
        for (const QPoint corner : {QPoint(-1, -1), {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}})
            vertices.append({{half * float(corner.x()), 30.F * float(corner.y()), z}, {0, 0, 1}, {}});
    }
    return vertices;
}

} // namespace

// The two plates, with a joint, and with a submesh for each.
class Plates : public QQuick3DGeometry
{
    Q_OBJECT

public:
    Plates()
    {
        struct Jointed
        {
            Vertex vertex;
            std::array<int, 4> joints;
            QVector4D weights;
        };
        QList<Jointed> all;
        for (const Vertex &vertex : twoPlates())
            all.append({vertex, {}, {1, 0, 0, 0}});
        setVertexData({reinterpret_cast<const char *>(all.constData()), all.size() * qsizetype(sizeof(Jointed))});
        setStride(sizeof(Jointed));
        addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
        addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
        addAttribute(Attribute::JointSemantic, offsetof(Jointed, joints), Attribute::I32Type);
        addAttribute(Attribute::WeightSemantic, offsetof(Jointed, weights), Attribute::F32Type);
        setBounds({-60, -30, 0}, {60, 30, 30});
        addSubset(0, 6, {-60, -30, 0}, {60, 30, 0});
        addSubset(6, 6, {-10, -30, 30}, {10, 30, 30});
    }
};

class TestToonShade : public QObject
{
    Q_OBJECT

    static void addForms()
    {
        QTest::addColumn<QString>("form");
        for (const QString &form : meshForms())
            QTest::newRow(qPrintable(form)) << form;
    }

private slots:
    void initTestCase()
    {
        qmlRegisterType<BoxGeometry>("Boxes", 1, 0, "BoxGeometry");
        qmlRegisterType<Plates>("Boxes", 1, 0, "Plates");
    }

    void aShadeMapReplacesTheBaseColourInTheShade_data() { addForms(); }
    void aShadeMapReplacesTheBaseColourInTheShade()
    {
        QFETCH(const QString, form);
        Scene scene(
            "import Boxes;"
            + plainView(
                "DirectionalLight { id: sun } ToonStyle { id: style; material: toon }"
                "Texture { id: picture; sourceItem: Rectangle { width: 8; height: 8; color: '#4080c0' } }"
                + boxAs(form,
                        "ToonMaterial { id: toon; baseColor: 'red'; shadowColor: 'transparent'; shadeMap: picture }")));
        const auto drawn = [&](const char *script) {
            scene.run(script);
            return at(scene.settled(), 0, 0);
        };
        COMPARE_COLOR(drawn(""), Qt::red, 1);
        COMPARE_COLOR(drawn("sun.eulerRotation.y = 180"), QColor(0x40, 0x80, 0xc0), 1);
        const auto halved = [](int level) {
            return qRound(255 * encoded(decoded(level / 255.0) * decoded(128 / 255.0)));
        };
        const QColor multiplied(halved(0x40), halved(0x80), halved(0xc0));
        COMPARE_COLOR(drawn("toon.shadeMode = ToonMaterial.Multiply; toon.shadowColor = '#808080'"), multiplied, 1);
        // A style's copy takes it too.
        COMPARE_COLOR(drawn("box.materials = [white]"), multiplied, 1);
        COMPARE_COLOR(drawn("toon.shadeMap = null"), QColor(128, 128, 128), 1);
    }

    void withoutSelfShadowItTakesOnlyThoseOfOthers_data() { addForms(); }
    void withoutSelfShadowItTakesOnlyThoseOfOthers()
    {
        QFETCH(const QString, form);
        const QString more = form == "skinned" ? "skin: Skin { joints: [joint] }"
            : form == "instanced"              ? "instancing: InstanceList { instances: [InstanceListEntry {}] }"
                                               : "";
        // The other caster is within the model's bounds, and its lower half is also in the model's own shadow.
        Scene scene(
            "import Boxes;"
            + plainView(
                sun
                + "Node { id: joint } ToonMaterial { id: toon; baseColor: 'lime'; shadowColor: 'blue'; feather: 0 }"
                  "ToonMaterial { id: other; baseColor: 'lime'; shadowColor: 'blue'; feather: 0 }"
                  "Model { id: model; geometry: Plates {} materials: toon;"
                + more + "}" + slab(-50, 0, 10, 60, "z: 20; materials: white")
                + slab(15, -20, 10, 20, "z: 15; materials: toon") + slab(0, 0, 200, 150, "z: -20; materials: toon")));
        const auto check = [&](const QColor &own) {
            const QImage picture = scene.settled();
            keep(picture, "self shadow " + form);
            COMPARE_COLOR(at(picture, 30, 15), own, 1);
            COMPARE_COLOR(at(picture, -20, 15), Qt::green, 1);
            for (const QPoint point : {QPoint(-30, 15), {30, -20}, {15, -20}, {70, 0}})
                COMPARE_COLOR(at(picture, point.x(), point.y()), Qt::blue, 1);
        };
        check(Qt::blue);
        scene.run("toon.selfShadow = false");
        check(Qt::green);
        scene.run("cast.softness = 0.03");
        check(Qt::green);
        // Each material of a model has its own setting.
        scene.run("model.materials = [other, toon]");
        check(Qt::blue);
        scene.run("other.selfShadow = false; toon.selfShadow = true");
        check(Qt::green);
        scene.run("other.selfShadow = true");
        check(Qt::blue);
    }

    void twoModelsWithoutSelfShadowShadeEachOther()
    {
        Scene scene(
            "import Boxes;"
            + plainView(sun
                        + "ToonStyle { material: ToonMaterial { shadowColor: 'blue'; feather: 0; selfShadow: false } }"
                          "Model { geometry: Plates {} materials: red }"
                          "Model { id: mover; x: -150; y: 40; z: 50; geometry: Plates {} materials: red }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(at(picture, -50, 20), Qt::blue, 1);
        COMPARE_COLOR(at(picture, 30, 0), Qt::red, 1);
        scene.run("mover.y = 900");
        const QImage apart = scene.frame();
        COMPARE_COLOR(at(apart, -50, 20), Qt::red, 1);
        COMPARE_COLOR(at(apart, 30, 0), Qt::red, 1);
    }

    void aRimShowsOnlyWhereTheSurfaceCurvesAway()
    {
        Scene scene(plainView("camera: eye; PerspectiveCamera { id: eye; y: 50; z: 400; fieldOfView: 30 }"
                              "DirectionalLight { eulerRotation.x: -80 }"
                              "ToonMaterial { id: toon; baseColor: 'lime'; shadowColor: 'lime'; rimColor: 'red'; "
                              "rimWidth: 0.6; feather: 0 }"
                              "Model { source: '#Sphere'; y: 50; materials: toon }"
                              + slab(0, 0, 9000, 9000, "eulerRotation.x: -90; materials: toon")));
        const QImage picture = scene.settled();
        // The ball's radius is 35 px, and N·V is 0.6 at 28 px.
        COMPARE_COLOR(at(picture, 0, 32), Qt::red, 1);
        COMPARE_COLOR(at(picture, 0, 25), Qt::green, 6);
        for (int y = -74; y < -5; y += 3)
            COMPARE_COLOR(at(picture, 70, y), Qt::green, 6);
    }

    void aMirroredModelIsShadedAsTheOther_data()
    {
        QTest::addColumn<QString>("cullMode");
        QTest::newRow("one side") << "BackFaceCulling";
        QTest::newRow("two sides") << "NoCulling";
    }
    void aMirroredModelIsShadedAsTheOther()
    {
        QFETCH(const QString, cullMode);
        Scene scene(plainView("ToonStyle {} DirectionalLight { eulerRotation.x: -60; CastShadow3D { softness: 0 } }"
                              "Node { id: holder; Model { source: '#Sphere'; materials: red } }"));
        scene.run("red.cullMode = Material." + cullMode);
        const QImage plain = scene.settled();
        QVERIFY(difference(at(plain, 0, 0), at(plain, 0, -40)) > 60);
        scene.run("holder.scale.x = -1");
        // The sphere's triangles are not symmetric.
        COMPARE_NEAR(pixelsApart(scene.settled(), plain, 60), 0, 30);
    }

    // Without a style, Qt shows a mirrored model's far side.
    void aMirroredModelHasNoSpeckle()
    {
        Scene scene(
            plainView("DirectionalLight { eulerRotation.x: -60; CastShadow3D { id: cast; softness: 0; opacity: 0 } }"
                      "Model { source: '#Sphere'; scale.x: -1; materials: ToonMaterial { feather: 0 } }"));
        const QImage unshadowed = scene.settled();
        QVERIFY(difference(at(unshadowed, 0, 0), at(unshadowed, 0, 40)) > 60);
        scene.run("cast.opacity = 1");
        COMPARE_NEAR(difference(scene.settled(), unshadowed), 0, 2);
    }
};

QTEST_MAIN(TestToonShade)
#include "tst_toonshade.moc"
