#include "reference.h"
#include "scene.h"

namespace {

// The caster covers 70 to 130 across, and 55 to 95 down.
QString sceneWith(const QString &holder, const QString &shadow, const QString &slabs = "materials: white")
{
    return flatView(holder + " { id: holder; " + shadow + slab(0, 0, 60, 40, slabs) + "}");
}

Plane caster()
{
    return {{200, 150}, [](int x, int y) { return QRect(70, 55, 60, 40).contains(x, y); }};
}

} // namespace

class TestCssShadow : public QObject
{
    Q_OBJECT

    static void holders()
    {
        QTest::addColumn<QString>("holder");
        QTest::newRow("in a layer") << "ShadowLayer";
        QTest::newRow("in the scene") << "Node";
    }

private slots:
    void eachKindIsItsGaussian_data() { holders(); }
    void eachKindIsItsGaussian()
    {
        QFETCH(const QString, holder);
        Scene scene(sceneWith(holder, "CssShadow3D { id: shadow }"));
        const Plane box = caster();
        const auto errorOf = [&](const Plane &first, double alpha, const Plane *second = nullptr) {
            return difference(Plane::darkness(scene.settled()), Plane(box.size(), [&](int x, int y) {
                                  const double under = second ? second->at(x, y) : 0;
                                  return (1 - (1 - alpha * first.at(x, y)) * (1 - under)) * (1 - box.at(x, y));
                              }));
        };
        COMPARE_NEAR(errorOf(box.blurred(2).moved(0, 4), 0.25), 0, 3);
        scene.run("shadow.css = 'text-shadow: -6px 9px 8px'");
        COMPARE_NEAR(errorOf(box.blurred(4).moved(-6, 9), 1), 0, 3);

        // The second function casts from the first one's shadow too.
        scene.run("shadow.css = 'drop-shadow(20px 0 2px #0008) drop-shadow(0 25px 3px)'");
        const Plane first = box.blurred(2).moved(20, 0);
        const double alpha = 0x88 / 255.0;
        const Plane second =
            Plane(box.size(), [&](int x, int y) { return 1 - (1 - box.at(x, y)) * (1 - alpha * first.at(x, y)); })
                .blurred(3)
                .moved(0, 25);
        COMPARE_NEAR(errorOf(first, alpha, &second), 0, 3);
        scene.run("shadow.css = 'none'");
        COMPARE_NEAR(Plane::darkness(scene.settled()).sum(), 0, 0);
    }

    void theFirstIsOnTop_data() { holders(); }
    void theFirstIsOnTop()
    {
        QFETCH(const QString, holder);
        QStringList list;
        for (int i = 1; i <= 12; ++i)
            list += QString("%1px 0 rgb(%2 0 0)").arg(4 * i).arg(20 * i);
        Scene scene(sceneWith(holder,
                              "DropShadow3D { color: 'lime'; horizontalOffset: 56; verticalOffset: 0; blur: 0 }"
                              "CssShadow3D { id: shadow; css: 'text-shadow: "
                                  + list.join(',')
                                  + "' }"
                                    "DropShadow3D { color: 'blue'; horizontalOffset: 2; verticalOffset: 0; blur: 0 }"));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(130, 75), Qt::blue, 1);
        for (int i = 1; i <= 12; ++i)
            COMPARE_COLOR(image.pixel(129 + 4 * i, 75), QColor(20 * i, 0, 0), 1);
        COMPARE_COLOR(image.pixel(182, 75), Qt::green, 1);
        scene.run("shadow.css = '10px 0'; shadow.color = 'cyan'");
        COMPARE_COLOR(scene.settled().pixel(136, 75), Qt::cyan, 1);
    }

    void onlyABoxShadowIsHiddenByTranslucentContent_data() { holders(); }
    void onlyABoxShadowIsHiddenByTranslucentContent()
    {
        QFETCH(const QString, holder);
        Scene scene(sceneWith(holder, "CssShadow3D { id: shadow; css: '10px 0' }", "materials: white; opacity: 0.5"));
        QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(100, 75), Qt::white, 1);
        COMPARE_COLOR(image.pixel(135, 75), QColor(127, 127, 127), 2);
        for (const char *css : {"text-shadow: 10px 0", "drop-shadow(10px 0)"}) {
            scene.run(QString("shadow.css = '%1'").arg(css));
            COMPARE_COLOR(scene.settled().pixel(100, 75), QColor(191, 191, 191), 2);
        }
    }

    void insetShadowsLieOverTheContent()
    {
        Scene scene(sceneWith("ShadowLayer",
                              "CssShadow3D { id: shadow; css: 'inset 5px 0 red, 10px 0 lime, inset 10px 0 blue' }"));
        QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(72, 75), Qt::red, 1);
        COMPARE_COLOR(image.pixel(77, 75), Qt::blue, 1);
        COMPARE_COLOR(image.pixel(85, 75), Qt::white, 1);
        COMPARE_COLOR(image.pixel(135, 75), Qt::green, 1);
        scene.run("shadow.opacity = 0.5; shadow.css = 'inset 5px 0 red'");
        COMPARE_COLOR(scene.frame().pixel(72, 75), QColor(255, 127, 127), 1);
        scene.run("shadow.destroy()");
        COMPARE_COLOR(scene.settled().pixel(72, 75), Qt::white, 0);
    }

    void inTheSceneTheyAreLeftOutWithAWarning()
    {
        expectWarning(1, "inset shadows need a ShadowLayer");
        Scene scene(sceneWith("Node", "Node { CssShadow3D { css: 'inset 5px 0 red, 10px 0 lime' } }"));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(72, 75), Qt::white, 0);
        COMPARE_COLOR(image.pixel(135, 75), Qt::green, 1);
    }

    void itHasWhatEveryShadowHas_data() { holders(); }
    void itHasWhatEveryShadowHas()
    {
        QFETCH(const QString, holder);
        const QString common = "clipToScene: true; blendMode: DropShadow3D.Multiply; fill: HatchFill { size: 6 }";
        const auto drawn = [&](const QString &shadows) {
            return Scene(flatView(holder + " { " + shadows + slab(0, 0, 60, 40) + "}"
                                  + slab(0, -30, 200, 60, "z: -200; materials: red")))
                .settled();
        };
        const QImage image = drawn("CssShadow3D { css: '30px 10px 4px lime, -30px 10px #00f8'; " + common + " }");
        QVERIFY(pixelsApart(image, drawn({}), 30) > 1000);
        COMPARE_NEAR(
            difference(image,
                       drawn("DropShadow3D { color: '#880000ff'; horizontalOffset: -30; verticalOffset: 10; blur: 0; "
                             + common + " } DropShadow3D { color: 'lime'; horizontalOffset: 30; verticalOffset: 10; "
                             + common + " }")),
            0, 2);
    }
};

QTEST_MAIN(TestCssShadow)
#include "tst_cssshadow.moc"
