// Transitions of `css`. Each moment of one is compared with a twin that is given that moment's shadows outright.
#include "reference.h"
#include "scene.h"

#include <QAnimationDriver>
#include <QEasingCurve>
#include <QSignalSpy>

namespace {

class Clock : public QAnimationDriver
{
public:
    void pass(int milliseconds)
    {
        settle();
        m_elapsed += milliseconds;
        // To advance a clock that has stopped would start it.
        if (isRunning())
            advance();
        settle();
    }
    [[nodiscard]] qint64 elapsed() const override { return m_elapsed; }

protected:
    void start() override
    {
        m_elapsed = 0;
        QAnimationDriver::start();
    }

private:
    // Qt starts and stops its animations with one queued call after another.
    static void settle()
    {
        for (int i = 0; i < 3; ++i)
            QCoreApplication::processEvents();
    }

    qint64 m_elapsed = 0;
};

// CSS's `ease`, which is cubic-bezier(0.25, 0.1, 0.25, 1).
double ease(double time)
{
    const auto bezier = [](double first, double second, double t) {
        return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
    };
    double low = 0;
    double high = 1;
    for (int i = 0; i < 40; ++i)
        (bezier(0.25, 0.25, (low + high) / 2) < time ? low : high) = (low + high) / 2;
    return bezier(0.1, 1, low);
}

// The left half has the shadow `subject`, and the right half has `twin`.
QString twins(const QString &type, const QString &settings)
{
    const auto half = [&](int x, const QString &shadow) {
        if (!type.contains("3D"))
            return QString("Rectangle { x: %1; y: 40; width: 40; height: 40; %2 { %3 } }")
                .arg(x + 30)
                .arg(type, shadow);
        return QString("ShadowView { x: %1; width: 120; height: 120; OrthographicCamera { z: 500 }").arg(x)
            + type.section(' ', 1) + " { CssShadow3D { " + shadow + " }"
            + slab(-10, 0, 40, 40, "materials: PrincipledMaterial {}") + "} }";
    };
    return "Item { id: root; property bool on: false\n" + half(0, "id: subject; " + settings) + half(120, "id: twin")
        + "}";
}

} // namespace

#define COMPARE_SHADOWS(css) COMPARE_NEAR(distanceFrom(css), 0, 1)

class TestTransition : public QObject
{
    Q_OBJECT

public:
    // The threaded render loop would install a clock of its own.
    static void initMain() { qputenv("QSG_RENDER_LOOP", "basic"); }

private:
    static void types()
    {
        QTest::addColumn<QString>("type");
        for (const char *type : {"BoxShadow", "ItemShadow", "CssShadow3D ShadowLayer", "CssShadow3D Node"})
            QTest::newRow(type) << type;
    }

    void open(const QString &settings, const QString &type = "BoxShadow")
    {
        m_scene = std::make_unique<Scene>(twins(type, settings), QSize(240, 120));
        m_scene->settled();
    }

    // The transition takes a second, at an even pace.
    void openAt(const QString &css, const QString &type = "BoxShadow")
    {
        open("transitionDuration: 1000; transitionEasing: Easing.Linear; css: '" + css + "'", type);
    }

    void change(const QString &css) { m_scene->object("subject")->setProperty("css", css); }

    int distanceFrom(const QString &css)
    {
        m_scene->object("twin")->setProperty("css", css);
        const QImage image = m_scene->frame();
        const QRect half(0, 0, image.width() / 2, image.height());
        return difference(image.copy(half), image.copy(half.translated(half.width(), 0)));
    }

    Clock m_clock;
    std::unique_ptr<Scene> m_scene;

private slots:
    void initTestCase() { m_clock.install(); }
    void cleanup()
    {
        m_scene.reset();
        m_clock.pass(0);
    }

    void itGoesShadowByShadow_data() { types(); }
    void itGoesShadowByShadow()
    {
        QFETCH(const QString, type);
        // A bare value in an ItemShadow is a text-shadow, which has no spread.
        const auto spread = [&](const char *length) { return QString(type == "ItemShadow" ? "" : length); };
        const QString end = "16px -12px 8px " + spread("4px") + " rgb(0 0 255 / 0.2), -20px 0 green";
        openAt("0 4px 0 red", type);
        COMPARE_SHADOWS("0 4px red");
        change(end);
        COMPARE_SHADOWS("0 4px red");
        m_clock.pass(250);
        // Premultiplied, the colour is (0.75, 0, 0.05) with an alpha of 0.8.
        COMPARE_SHADOWS("4px 0 2px " + spread("1px") + " rgb(93.75% 0 6.25% / 0.8), -5px 0 rgb(0 128 0 / 0.25)");
        QVERIFY(distanceFrom("0 4px red") > 100);
        m_clock.pass(750);
        COMPARE_SHADOWS(end);
        QVERIFY(!m_clock.isRunning());
    }

    void itsMiddleIsABrowsers_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("middle");
        const auto row = [](const char *name, const char *from, const char *to, const char *middle,
                            const char *type = "BoxShadow") { QTest::newRow(name) << type << from << to << middle; };
        row("from none", "none", "inset 20px 0 red", "inset 10px 0 rgb(255 0 0 / 0.5)");
        row("to none", "20px 0 red, 0 20px blue", "none", "10px 0 rgb(255 0 0 / 0.5), 0 10px rgb(0 0 255 / 0.5)");
        row("a wide gamut goes by Oklab", "9px 9px black", "9px 9px color(srgb 1 1 1)", "9px 9px oklab(0.5 0 0)");
        row("a hue goes straight", "9px 9px oklch(0.6 0.1 0)", "9px 9px oklch(0.6 0.1 180)", "9px 9px oklab(0.6 0 0)");
        row("colours are clipped last", "9px 9px oklab(0.6 0.4 0)", "9px 9px oklab(0.6 -0.2 0)",
            "9px 9px oklab(0.6 0.1 0)");
        row("none is 0", "9px 9px rgb(none 0 0)", "9px 9px white", "9px 9px oklab(0.5 0 0)");
        row("the current colour", "9px 9px", "9px 9px #fe0000", "9px 9px #7f0000");
        row("inset and outer do not mix", "9px 0 red, 0 9px blue", "19px 0 red, inset 0 9px blue",
            "19px 0 red, inset 0 9px blue");
        row("an empty shadow keeps its place", "var(--ring), 20px 0 red", "0 20px blue, 20px 0 red",
            "0 10px rgb(0 0 255 / 0.5), 20px 0 red");
        row("from the single properties", "", "0 20px 12px #00000040", "0 12px 8px #00000040");
        row("each property for itself", "box-shadow: 20px 0 red", "text-shadow: 0 20px blue",
            "text-shadow: 0 10px rgb(0 0 255 / 0.5); box-shadow: 10px 0 rgb(255 0 0 / 0.5)", "CssShadow3D ShadowLayer");
        row("a filter", "drop-shadow(8px 0 red)", "drop-shadow(16px 0 2px red) drop-shadow(0 20px blue)",
            "drop-shadow(12px 0 1px red) drop-shadow(0 10px rgb(0 0 255 / 0.5))", "CssShadow3D ShadowLayer");
        row("inset, in a layer", "none", "inset 20px 0 red", "inset 10px 0 rgb(255 0 0 / 0.5)",
            "CssShadow3D ShadowLayer");
    }
    void itsMiddleIsABrowsers()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, middle);
        openAt(from, type);
        change(to);
        m_clock.pass(500);
        COMPARE_SHADOWS(middle);
        m_clock.pass(500);
        COMPARE_SHADOWS(to);
    }

    void theEasingIsEaseUntilItIsSet()
    {
        open("transitionDuration: 1000; css: '0 0 0 20px black'");
        change("0 0 0 20px white");
        const auto grey = [](double share) { return QString("0 0 0 20px hsl(0 0% %1%)").arg(100 * share); };
        for (int time = 100; time <= 1000; time += 100) {
            m_clock.pass(100);
            COMPARE_SHADOWS(grey(ease(time / 1000.0)));
        }

        // This easing overshoots, which would make the blur negative.
        m_scene->run("subject.transitionDuration = 0; subject.css = '0 0 8px black'");
        m_scene->run("subject.transitionDuration = 1000; subject.transitionEasing = Easing.OutBack");
        change("20px 0 0 black");
        m_clock.pass(600);
        COMPARE_SHADOWS(QString("%1px 0 black").arg(20 * QEasingCurve(QEasingCurve::OutBack).valueForProgress(0.6)));
    }

    void anInterruptedOneGoesOnFromWhereItStands()
    {
        openAt("0 0 red");
        change("40px 0 red");
        m_clock.pass(500);
        change("0 20px red");
        COMPARE_SHADOWS("20px 0 red");
        m_clock.pass(500);
        COMPARE_SHADOWS("10px 10px red");
        // Neither another spelling of the end nor a new duration disturbs it.
        m_scene->run("subject.transitionDuration = 100; subject.css = '0px 1.25rem #f00'");
        m_clock.pass(300);
        COMPARE_SHADOWS("4px 16px red");
    }

    void aReversedOneIsShorter()
    {
        openAt("0 0 red");
        change("40px 0 red");
        m_clock.pass(400);
        // The way back from 16 px takes 400 ms.
        change("0 0 red");
        m_clock.pass(200);
        COMPARE_SHADOWS("8px 0 red");
        // The way from 8 px to 40 px takes 800 ms.
        change("40px 0 red");
        m_clock.pass(400);
        COMPARE_SHADOWS("24px 0 red");
        m_clock.pass(400);
        COMPARE_SHADOWS("40px 0 red");
        QVERIFY(!m_clock.isRunning());
    }

    void aDurationThatChangesWithItCounts()
    {
        openAt("0 0 red");
        m_scene->run("subject.css = '40px 0 red'; subject.transitionDuration = 200");
        m_clock.pass(100);
        COMPARE_SHADOWS("20px 0 red");
    }

    void theFirstValueIsNotAnimated_data() { types(); }
    void theFirstValueIsNotAnimated()
    {
        QFETCH(const QString, type);
        for (const QString first : {"css: root.on ? 'none' : '20px 0 red'", "Component.onCompleted: css = '20px 0 red'",
                                    "states: State { when: true; PropertyChanges { subject.css: '20px 0 red' } }"}) {
            open("transitionDuration: 1000; " + first, type);
            COMPARE_SHADOWS("20px 0 red");
            QVERIFY(!m_clock.isRunning());
        }
    }

    void theCurrentColourChangesAtOnce()
    {
        openAt("20px 0 color-mix(in srgb, currentColor, blue)", "CssShadow3D ShadowLayer");
        m_scene->run("subject.color = 'red'");
        COMPARE_SHADOWS("20px 0 rgb(50% 0 50%)");
        change("40px 0 color-mix(in srgb, currentColor, blue)");
        m_clock.pass(250);
        m_scene->run("subject.color = 'lime'");
        m_clock.pass(750);
        COMPARE_SHADOWS("40px 0 rgb(0 50% 50%)");
    }

    void lightDarkFollowsThePalette_data() { types(); }
    void lightDarkFollowsThePalette()
    {
        QFETCH(const QString, type);
        openAt("20px 0 light-dark(red, blue)", type);
        COMPARE_SHADOWS("20px 0 red");
        m_scene->run("root.Window.window.palette.window = '#202020'");
        m_clock.pass(500);
        COMPARE_SHADOWS("20px 0 rgb(50% 0 50%)");
        m_clock.pass(500);
        COMPARE_SHADOWS("20px 0 blue");
    }

    void itCostsNothingAtRest_data() { types(); }
    void itCostsNothingAtRest()
    {
        QFETCH(const QString, type);
        open("css: '0 0 red'", type);
        change("20px 0 red");
        COMPARE_SHADOWS("20px 0 red");
        QVERIFY(!m_clock.isRunning());

        m_scene->run("subject.transitionDuration = 100; subject.css = '0 20px red'");
        m_clock.pass(50);
        QVERIFY(m_clock.isRunning());
        m_clock.pass(50);
        m_scene->settled();
        QTest::qWait(50);
        const QSignalSpy frames(m_scene->window(), &QQuickWindow::afterAnimating);
        m_clock.pass(50);
        QTest::qWait(100);
        QCOMPARE(frames.count(), 0);
    }

    void itMayBeDestroyedOnTheWay_data() { types(); }
    void itMayBeDestroyedOnTheWay()
    {
        QFETCH(const QString, type);
        openAt("0 0 red", type);
        change("20px 0 red");
        m_clock.pass(500);
        delete m_scene->object("subject");
        m_clock.pass(100);
        m_scene->settled();
        COMPARE_SHADOWS("none");
        QVERIFY(!m_clock.isRunning());
    }
};

QTEST_MAIN(TestTransition)
#include "tst_transition.moc"
