// The one parser behind CssShadow3D and BoxShadow.
#include "scene.h"

#include <QRandomGenerator>

#include <cmath>

namespace {

struct Shadow
{
    double x = 0;
    double y = 0;
    double blur = 0;
    double spread = 0;
    QColor color = {}; // invalid for the current colour
    bool inset = false;
    QString kind = "box";
};

QString printed(const QList<Shadow> &shadows)
{
    QStringList lines;
    for (const Shadow &each : shadows) {
        // The spellings in the tests stay well within half a step.
        const auto step = [](float channel) { return qRound(channel * 255 + 0.01F); };
        const QColor color(step(each.color.redF()), step(each.color.greenF()), step(each.color.blueF()),
                           step(each.color.alphaF()));
        lines += QString("%1 %2 %3 %4 %5 %6 %7")
                     .arg(each.x + 0.0)
                     .arg(each.y + 0.0)
                     .arg(each.blur + 0.0)
                     .arg(each.spread + 0.0)
                     .arg(each.color.isValid() ? color.name(QColor::HexArgb) : "current",
                          each.inset ? "inset" : "outer", each.kind);
    }
    return lines.join(", ");
}

// Prints shadows in any of the ways that CSS allows.
class Speller
{
public:
    explicit Speller(quint32 seed) : m_random(seed) { }

    QList<Shadow> anyList()
    {
        const QString kind = oneOf({"box", "box", "text", "filter"});
        const auto length = [&](int low) { return m_random.bounded(3) == 0 ? 0 : m_random.bounded(low, 200) / 4.0; };
        QList<Shadow> list(m_random.bounded(1, 6));
        for (Shadow &each : list) {
            const QColor any = QColor::fromRgba(m_random.generate() | 0x01000000);
            const QColor few = QColor::fromRgba((m_random.generate() & 0x0f0f0f0f) * 17 | 0x11000000);
            const QList<QColor> colors{
                any, few, QColor(any.rgb()), QColor(oneOf(QColor::colorNames().filter("e").mid(0, 90))), {}};
            each = {length(-200),
                    length(-200),
                    length(0),
                    kind == "box" ? length(-200) : 0,
                    colors.at(m_random.bounded(5)),
                    kind == "box" && m_random.bounded(3) == 0,
                    kind};
        }
        return list;
    }

    QString spelled(const QList<Shadow> &list)
    {
        const QString kind = list.constFirst().kind;
        QStringList parts;
        for (const Shadow &each : list)
            parts += kind == "filter" ? "drop-shadow(" + room() + spelled(each) + room() + ")" : spelled(each);
        const QString name = kind == "text" ? "text-shadow" : oneOf({"", kind == "box" ? "box-shadow" : "filter"});
        QString text = room() + (name.isEmpty() ? "" : name + room() + ":" + room())
            + parts.join(kind == "filter" ? room() : room() + "," + room()) + oneOf({"", ";", " !important;"}) + room();
        for (QChar &letter : text)
            letter = m_random.bounded(4) == 0 ? letter.toUpper() : letter;
        return text;
    }

private:
    QString oneOf(const QStringList &choices) { return choices.at(m_random.bounded(int(choices.size()))); }
    QString room() { return oneOf({"", "", " ", "\n\t", "/* a, (b; */"}); }
    QString gap() { return room() + oneOf({" ", "\r\n", "/**/"}); }
    QString varied(const QString &text) { return m_random.bounded(8) == 0 ? "var(--a-b," + room() + text + ")" : text; }

    QString number(double value)
    {
        const QString plain = QString::number(value, 'f', 7).replace(QRegularExpression("\\.?0+$"), "");
        return oneOf({plain, QString::number(value, 'e', 9), value < 0 ? plain : "+" + plain,
                      QString(plain).replace(QRegularExpression("^(-?)0\\."), "\\1.")});
    }

    QString length(double px)
    {
        return varied(px == 0 && m_random.bounded(2) ? "0"
                          : m_random.bounded(2)      ? number(px) + "px"
                                                     : number(px / 16) + oneOf({"em", "rem"}));
    }

    QString call(const QString &name, const QStringList &channels, double alpha, bool commas)
    {
        const QString last = m_random.bounded(2) ? number(alpha) : number(100 * alpha) + "%";
        return name + "(" + room() + channels.join(commas ? room() + "," + room() : gap())
            + (alpha == 1 && m_random.bounded(2) ? "" : room() + (commas ? "," : "/") + room() + last) + room() + ")";
    }

    QString hue(double turns)
    {
        return oneOf({number(360 * turns), number(360 * turns - 360) + "deg", number(400 * turns) + "grad",
                      number(2 * M_PI * turns) + "rad", number(turns + 1) + "turn"});
    }

    QString oklch(const QColor &color)
    {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        const auto cone = [&](double r, double g, double b) {
            return std::cbrt(r * linear(color.redF()) + g * linear(color.greenF()) + b * linear(color.blueF()));
        };
        const double l = cone(0.4122214708, 0.5363325363, 0.0514459929);
        const double m = cone(0.2119034982, 0.6806995451, 0.1073969566);
        const double s = cone(0.0883024619, 0.2817188376, 0.6299787005);
        const double lightness = 0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s;
        const double a = 1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s;
        const double b = 0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s;
        return call("oklch",
                    {oneOf({number(lightness), number(100 * lightness) + "%"}),
                     oneOf({number(std::hypot(a, b)), number(250 * std::hypot(a, b)) + "%"}),
                     hue(std::atan2(b, a) / 2 / M_PI)},
                    color.alpha() / 255.0, false);
    }

    QString spelled(const QColor &color)
    {
        if (!color.isValid())
            return oneOf({"", "currentcolor"});
        const double alpha = color.alpha() / 255.0;
        const QString hex = color.name() + color.name(QColor::HexArgb).mid(1, 2);
        const QString brief = QString(hex).replace(QRegularExpression("(\\w)\\1"), "\\1");
        const bool commas = m_random.bounded(2);
        QStringList ways{hex,
                         call(oneOf({"rgb", "rgba"}),
                              {number(color.red()), number(color.green()), number(color.blue())}, alpha, commas),
                         call("rgb",
                              {number(color.red() / 2.55) + "%", number(color.green() / 2.55) + "%",
                               number(color.blue() / 2.55) + "%"},
                              alpha, commas),
                         call(oneOf({"hsl", "hsla"}),
                              {hue(std::max(color.hslHueF(), 0.0F)), number(100 * color.hslSaturationF()) + "%",
                               number(100 * color.lightnessF()) + "%"},
                              alpha, commas),
                         oklch(color)};
        if (brief.size() == 5)
            ways << brief << (alpha == 1 ? brief.left(4) : brief);
        for (const QString &name : QColor::colorNames()) {
            if (QColor(name) == color)
                ways << name << color.name();
        }
        return varied(oneOf(ways));
    }

    QString spelled(const Shadow &shadow)
    {
        QStringList lengths{length(shadow.x), length(shadow.y)};
        const bool spreads = shadow.spread != 0 || (shadow.kind == "box" && m_random.bounded(2));
        if (spreads || shadow.blur != 0 || m_random.bounded(2))
            lengths += length(shadow.kind == "filter" ? shadow.blur / 2 : shadow.blur);
        if (spreads)
            lengths += length(shadow.spread);
        QStringList parts{lengths.join(gap())};
        parts.insert(m_random.bounded(2), spelled(shadow.color));
        parts.insert(m_random.bounded(3), shadow.inset ? "inset" : "");
        return parts.join(gap());
    }

    QRandomGenerator m_random;
};

} // namespace

class TestCss : public QObject
{
    Q_OBJECT

    // The shadows, or the fault.
    QString read(const QString &css)
    {
        m_scene->root()->setProperty("css", css);
        const QVariantMap result = m_scene->run("S3dCss.attempt(css, 'box')").toMap();
        QList<Shadow> shadows;
        for (const QVariant &each : result["shadows"].toList()) {
            const QVariantMap map = each.toMap();
            shadows.append({map["x"].toDouble(), map["y"].toDouble(), map["blur"].toDouble(), map["spread"].toDouble(),
                            map["color"].value<QColor>(), map["inset"].toBool(), map["kind"].toString()});
        }
        return result["fault"].toString() + printed(shadows);
    }

    std::unique_ptr<Scene> m_scene;

private slots:
    void initTestCase() { m_scene = std::make_unique<Scene>("Item { property string css }"); }
    void init() { failOnWarnings(); }
    void cleanupTestCase() { m_scene.reset(); }

    void anyListInAnySpellingReadsBack()
    {
        for (quint32 seed = 0; seed < 400; ++seed) {
            Speller speller(seed);
            const QList<Shadow> list = speller.anyList();
            const QString css = speller.spelled(list);
            QVERIFY2(read(css) == printed(list), qPrintable(css + "\n" + read(css) + "\n" + printed(list)));
        }
    }

    void whatToolsCopyIsRead_data()
    {
        QTest::addColumn<QString>("css");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *css, const QList<Shadow> &shadows) {
            QTest::newRow(name) << css << printed(shadows);
        };
        const QColor tenth(0, 0, 0, 26);
        const QList<Shadow> medium{{0, 4, 6, -1, tenth}, {0, 2, 4, -2, tenth}};
        row("nothing", " /* */ ", {});
        row("none", "box-shadow: NONE;", {});
        row("a Tailwind token", "--shadow-md: 0 4px 6px -1px rgb(0 0 0 / 0.1), 0 2px 4px -2px rgb(0 0 0 / 0.1);",
            medium);
        row("a Tailwind rule",
            ".shadow-md { --tw-shadow: 0 4px 6px -1px var(--tw-shadow-color, rgb(0 0 0 / 0.1)), 0 2px 4px -2px rgb(0 0 "
            "0 / "
            "0.1); --tw-shadow-colored: 0 4px 6px -1px var(--tw-shadow-color); box-shadow: "
            "var(--tw-ring-offset-shadow, "
            "0 0 #0000), var(--tw-ring-shadow, 0 0 #0000), var(--tw-shadow); }",
            medium);
        row("Tailwind's drop shadow", "--drop-shadow-lg: 0 4px 4px rgb(0 0 0 / 0.1);",
            {{0, 4, 8, 0, tenth, false, "filter"}});
        row("Tailwind's text shadow", "--text-shadow-xs: 0px 1px 1px rgb(0 0 0 / 0.1);",
            {{0, 1, 1, 0, tenth, false, "text"}});
        row("a browser's computed value",
            "rgba(0, 0, 0, 0) 0px 0px 0px 0px, rgba(0, 0, 0, 0.1) 0px 4px 6px -1px, oklab(0 0 0 / 0.1) 0px 2px 4px "
            "-2px",
            medium);
        row("minified", "box-shadow:0 4px 6px -1px#0000001a,rgba(0,0,0,.1)0 2px 4px -2px", medium);
        row("Bootstrap", "box-shadow: 0 .5rem 1rem rgba(0,0,0,.15)!important;", {{0, 8, 16, 0, QColor(0, 0, 0, 38)}});
        row("Material",
            "0px 3px 1px -2px rgba(0,0,0,0.2),0px 2px 2px 0px rgba(0,0,0,0.14),0px 1px 5px 0px rgba(0,0,0,0.12)",
            {{0, 3, 1, -2, QColor(0, 0, 0, 51)}, {0, 2, 2, 0, QColor(0, 0, 0, 36)}, {0, 1, 5, 0, QColor(0, 0, 0, 31)}});
        row("Figma",
            "/* Card */\nwidth: 320px;\nbackground: var(--Surface, #FFF);\n/* Shadow/sm */\nbox-shadow: 0px 1px 2px "
            "0px "
            "#1018280F;\n\nbox-shadow: 0px 2px 0px 0px var(--Colors-Edge, rgba(255, 255, 255, 0.40)) inset;\n"
            "backdrop-filter: blur(12px);",
            {{0, 1, 2, 0, QColor(16, 24, 40, 15)}, {0, 2, 0, 0, QColor(255, 255, 255, 102), true}});
        row("prefixed copies", "-webkit-box-shadow: 1px 2px red; box-shadow: 1px 2px rebeccapurple",
            {{1, 2, 0, 0, QColor(0x663399)}});
        row("channels out of range", "1px 0 rgb(300 -5 none / 2)", {{1, 0, 0, 0, Qt::red}});
    }
    void whatToolsCopyIsRead()
    {
        QFETCH(const QString, css);
        QTEST(read(css), "expected");
    }

    void aFaultIsQuoted_data()
    {
        QTest::addColumn<QString>("css");
        QTest::addColumn<QString>("quoted");
        for (const auto &[css, quoted] :
             QList<std::pair<const char *, const char *>>{{"0 1px red, 0 2px blakc", "blakc"},
                                                          {"0 4 4 red", "4"},
                                                          {"0 4pt", "4pt"},
                                                          {"0 50%1px", "50%"},
                                                          {"0 1e999px", "1e999px"},
                                                          {"0 1constructor", "1constructor"},
                                                          {"0 calc(1px + 2px)", "calc(1px + 2px)"},
                                                          {"0 0, 4px red", "4px red"},
                                                          {"0 0 0 0 0", "0 0 0 0 0"},
                                                          {"0 red 0", "0 red 0"},
                                                          {"red 0 0 blue", "red 0 0 blue"},
                                                          {"inset 0 0 inset", "inset 0 0 inset"},
                                                          {"0 0 -1px", "0 0 -1px"},
                                                          {"0 0 #12345", "#12345"},
                                                          {"0 0 rgb(1 2)", "rgb(1 2)"},
                                                          {"0 0 rgb(1, 2 3)", "rgb(1, 2 3)"},
                                                          {"0 0 hsl(a 1% 2%)", "hsl(a 1% 2%)"},
                                                          {"0 0 lab(1 2 3)", "lab(1 2 3)"},
                                                          {"0 0 rgb(1 2 3, 0 0", "rgb(1 2 3, 0 0"},
                                                          {"0 0 red)", "0 0 red)"},
                                                          {"0 0,", "0 0,"},
                                                          {"0 0 var(--ink)", "var(--ink)"},
                                                          {"--a: var(--a); box-shadow: var(--a)", "var(--a)"},
                                                          {"--a: var(--a) var(--a); box-shadow: var(--a)", "var(--a)"},
                                                          {"text-shadow: 0 0 1px 2px", "0 0 1px 2px"},
                                                          {"drop-shadow(inset 0 0)", "drop-shadow(inset 0 0)"},
                                                          {"filter: blur(2px)", "blur(2px)"},
                                                          {"color: red", "color: red"}}) {
            QTest::newRow(css) << css << quoted;
        }
    }
    void aFaultIsQuoted()
    {
        QFETCH(const QString, css);
        QFETCH(const QString, quoted);
        const QString fault = read(css);
        QVERIFY2(fault.startsWith("css cannot be read at \"" + quoted + "\", so nothing is drawn. "),
                 qPrintable(fault));
    }

    void theLimitsAreHeld()
    {
        QCOMPARE(read("1px 0" + QString(", 1px 0").repeated(31)).count("box"), 32);
        QCOMPARE(read("1px 0" + QString(", 1px 0").repeated(32)),
                 "css has 33 shadows, so nothing is drawn. Keep it to 32.");
        QCOMPARE(read(QString("1px 0").leftJustified(4096)), printed({{1}}));
        QCOMPARE(read(QString(4097, '(')), "css has 4097 characters, so nothing is drawn. Keep it to 4096.");
    }

    // Each gives shadows with finite values, or one of our own messages.
    void randomBytesAreSurvived()
    {
        QRandomGenerator random(15);
        const QRegularExpression good(
            R"(^(css (cannot be read at|has) .*|((-?[\d.e+-]+ ){4}(#\w{8}|current) \w+ \w+(, )?)*)$)",
            QRegularExpression::DotMatchesEverythingOption);
        QStringList inputs;
        for (const char *piece : {"(", "a(", "var(", "/*", "{", " ", "1", "1.", "--a:", ",", "drop-shadow("})
            inputs += QString(piece).repeated(4096).left(4096);
        for (quint32 seed = 0; seed < 600; ++seed) {
            Speller speller(seed);
            QByteArray bytes =
                seed % 3 == 0 ? QByteArray(random.bounded(1, 80), ' ') : speller.spelled(speller.anyList()).toUtf8();
            for (qsizetype left = seed % 3 == 0 ? bytes.size() : 2; left > 0; --left)
                bytes[random.bounded(int(bytes.size()))] = char(random.bounded(seed % 2 ? 128 : 256));
            inputs += QString::fromUtf8(bytes);
        }
        for (const QString &css : std::as_const(inputs))
            QVERIFY2(good.match(read(css)).hasMatch(), qPrintable(css + "\n" + read(css)));
    }

    void aBadStringDrawsNothingAndWarnsOnce()
    {
        expectWarning(2, "BoxShadow: css cannot be read at \"blakc\"");
        expectWarning(3, "CssShadow3D: css cannot be read at \"4\"");
        Scene scene(R"(ShadowView { OrthographicCamera { z: 100 }
            Item { id: box; width: 20; height: 20; BoxShadow { id: flat; css: '9px 9px red, 0 0 blakc' } }
            ShadowLayer { contentVisible: false; CssShadow3D { css: '9px 9px red, 4 4' } Rectangle { width: 20; height: 20 } } })");
        QImage blank = scene.settled();
        blank.fill(Qt::white);
        QCOMPARE(difference(scene.frame(), blank), 0);
        scene.run("box.width = 30; flat.css = '0 0 blakc'");
        expectWarning(2, "\"whte\"");
        scene.run("flat.css = '0 0 whte'");
    }
};

QTEST_MAIN(TestCss)
#include "tst_css.moc"
