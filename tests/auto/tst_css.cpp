// The one parser behind every `css` property.
#include "reference.h"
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

    QString length(double px) { return varied(px == 0 && m_random.bounded(2) ? "0" : measured(px)); }

    QString measured(double px, int depth = 0)
    {
        const double other = m_random.bounded(1, 80) / 4.0;
        const auto inner = [&](double value) { return varied(measured(value, depth + 1)); };
        const QString comma = room() + "," + room();
        switch (m_random.bounded(depth < 2 ? 14 : 8)) {
        case 8:
            return "calc(" + inner(px - other) + " + " + inner(other) + ")";
        case 9:
            return "calc(" + inner(px + 2 * other) + " - 2" + room() + " *" + inner(other) + ")";
        case 10:
            return "calc((" + inner(4 * px - other) + " + " + inner(other) + ")/ 4)";
        case 11:
            return "min(" + inner(px + other) + comma + inner(px) + ")";
        case 12:
            return "max(" + inner(px) + comma + inner(px - other) + ")";
        case 13:
            return "clamp(" + inner(px - other) + comma + inner(px + other) + comma + inner(px) + ")";
        default:
            return oneOf({number(px) + "px", number(px / 16) + oneOf({"em", "rem"}), number(0.75 * px) + "pt"});
        }
    }

    QString call(const QString &name, const QStringList &channels, double alpha, bool commas)
    {
        const QString last =
            oneOf({number(alpha), number(100 * alpha) + "%", "calc(" + number(100 * alpha - 2) + "% + 2%)"});
        return name + "(" + room() + channels.join(commas ? room() + "," + room() : gap())
            + (alpha == 1 && m_random.bounded(2) ? "" : room() + (commas ? "," : "/") + room() + last) + room() + ")";
    }

    QString hue(double turns)
    {
        return oneOf({number(360 * turns), number(360 * turns - 360) + "deg", number(400 * turns) + "grad",
                      number(2 * M_PI * turns) + "rad", number(turns + 1) + "turn"});
    }

    // A weighted sum of a colour's channels in linear light.
    static double light(const QColor &color, double r, double g, double b)
    {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return r * linear(color.redF()) + g * linear(color.greenF()) + b * linear(color.blueF());
    }

    QString labOrLch(const QColor &color)
    {
        const auto root = [](double value) {
            return value > 216.0 / 24389 ? std::cbrt(value) : (24389.0 / 27 * value + 16) / 116;
        };
        const double x = root(light(color, 0.4360657, 0.3851515, 0.1430784) / 0.9642957);
        const double y = root(light(color, 0.2224932, 0.7168870, 0.0606198));
        const double z = root(light(color, 0.0139239, 0.0970813, 0.7140994) / 0.8251046);
        const double a = 500 * (x - y);
        const double b = 200 * (y - z);
        const QString lightness = number(116 * y - 16) + oneOf({"", "%"});
        return oneOf({call("lab", {lightness, number(a), number(b / 1.25) + "%"}, color.alphaF(), false),
                      call("lch", {lightness, number(std::hypot(a, b)), hue(std::atan2(b, a) / 2 / M_PI)},
                           color.alphaF(), false)});
    }

    QString predefined(const QColor &color)
    {
        const auto plain = [&](double r, double g, double b) { return number(light(color, r, g, b)); };
        const auto encoded = [&](double r, double g, double b) {
            const double value = light(color, r, g, b);
            return number(value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
        };
        const QList<QStringList> ways{
            {"srgb", number(color.redF()), number(100 * color.greenF()) + "%", number(color.blueF())},
            {"srgb-linear", plain(1, 0, 0), plain(0, 1, 0), plain(0, 0, 1)},
            {oneOf({"xyz", "xyz-d65"}), plain(0.4123908, 0.3575843, 0.1804808), plain(0.2126390, 0.7151687, 0.0721923),
             plain(0.0193308, 0.1191948, 0.9505322)},
            {"display-p3", encoded(0.8224620, 0.1775380, 0), encoded(0.0331942, 0.9668058, 0),
             encoded(0.0170826, 0.0723974, 0.9105199)}};
        return call("color", ways.at(m_random.bounded(4)), color.alphaF(), false);
    }

    // Wraps a colour in a function that leaves it as it is.
    QString wrapped(const QString &color)
    {
        const QString space = oneOf({"srgb", "hsl", "hwb", "lab", "lch", "oklab", "oklch", "rec2020", "xyz-d50"});
        return oneOf({"color-mix(in " + space + ", " + color + " 30%, " + color + ")",
                      "color-mix(in " + space + ", 0% teal," + room() + color + ")", "light-dark(" + color + ", teal)",
                      "rgb(from " + color + " r calc(2 * g - g) b / alpha)",
                      "hsl(from " + color + " calc(h + 360) s l)", "oklch(from " + color + " l c h)",
                      "lab(from " + color + " l a b)",
                      "color(from " + color + oneOf({" a98-rgb", " prophoto-rgb"}) + " r g b)"});
    }

    QString oklch(const QColor &color)
    {
        const auto cone = [&](double r, double g, double b) { return std::cbrt(light(color, r, g, b)); };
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
                         call("hwb",
                              {hue(std::max(color.hsvHueF(), 0.0F)),
                               number(100 * (1 - color.hsvSaturationF()) * color.valueF()) + "%",
                               number(100 - 100 * color.valueF())},
                              alpha, false),
                         oklch(color),
                         labOrLch(color),
                         predefined(color)};
        if (brief.size() == 5)
            ways << brief << (alpha == 1 ? brief.left(4) : brief);
        for (const QString &name : QColor::colorNames()) {
            if (QColor(name) == color)
                ways << name << color.name();
        }
        return varied(m_random.bounded(3) == 0 ? wrapped(oneOf(ways)) : oneOf(ways));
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
        const QVariantMap result = m_scene
                                       ->run("const all = S3dCss.shadowsOf(css, 'box', Qt.color('teal'), false);"
                                             "({ fault: all.fault, shadows: S3dCss.drawn(all.shadows) })")
                                       .toMap();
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
        const auto row = [](const char *name, const QString &css, const QList<Shadow> &shadows) {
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
        const QList<Shadow> red{{0, -2, 4, 0, Qt::red}};
        const QString tailwind = "box-shadow: var(--tw-inset-shadow), var(--tw-inset-ring-shadow), "
                                 "var(--tw-ring-offset-shadow), var(--tw-ring-shadow), var(--tw-shadow); }";
        row("Tailwind 4's shadow",
            ".shadow-md { --tw-shadow: 0 4px 6px -1px var(--tw-shadow-color, rgb(0 0 0 / 0.1)), 0 2px 4px -2px "
            "var(--tw-shadow-color, rgb(0 0 0 / 0.1)); "
                + tailwind,
            medium);
        row("Tailwind 4's colour",
            ".a\\/50 { --tw-shadow-color: color-mix(in oklab, color-mix(in srgb, red 20%, transparent) "
            "var(--tw-shadow-alpha), transparent); @supports (color: lab(0 0 0)) { --tw-shadow-color: var(--red); } "
            "--tw-shadow: 0 1px var(--tw-shadow-color, black); "
                + tailwind,
            {{0, 1, 0, 0, QColor(255, 0, 0, 51)}});
        row("Tailwind 4's ring",
            ".hover\\:ring-2 { &:hover { @media (hover: hover) { --tw-ring-shadow: var(--tw-ring-inset,) 0 0 0 "
            "calc(2px + "
            "var(--tw-ring-offset-width)) var(--tw-ring-color, currentcolor); "
                + tailwind + "}}",
            {{0, 0, 0, 2}});
        row("Open Props",
            ":where(html) { --shadow-color: 0 100% 50%; --shadow-strength: 1%; --radius: 2px; --shadow-3: 0 -1px 3px 0 "
            "hsl(var(--shadow-color) / calc(var(--shadow-strength) + 19%)); }",
            {{0, -1, 3, 0, QColor(255, 0, 0, 51)}});
        row("Figma's wide gamut",
            "box-shadow: 9px 9px #0008; box-shadow: 0 1px red; box-shadow: 9px 9px color(display-p3 0 0 0 / .2)",
            {{9, 9, 0, 0, QColor(0, 0, 0, 51)}, {0, 1, 0, 0, Qt::red}});
        row("other filters", "filter: blur(2px) drop-shadow(0 -2px 2px red) url(#a)",
            {{0, -2, 4, 0, Qt::red, false, "filter"}});
        row("each property of a rule", "a { box-shadow: 1px 0; text-shadow: 2px 0; box-shadow: 3px 0 }",
            {{3}, {2, 0, 0, 0, {}, false, "text"}});
        for (const char *css : {"initial", "box-shadow: unset", "a { box-shadow: 1px 1px; box-shadow: none }"})
            row(css, css, {});
        for (const char *css : {"a { box-shadow: 1px 1px blue; box-shadow: 0 -2px 4px red; box-shadow: 1vw 1px }",
                                "a { box-shadow: 0 -2px 4px red !important; box-shadow: 1px 1px blue }",
                                "a, b:hover { box-shadow: 0 -2px 4px red; &:hover { box-shadow: 1px 1px } }",
                                "@media (min-width: 1px) { a[b='{'] { @apply p-4; box-shadow: 0 -2px 4px red } }",
                                "a { background: url(data:image/png;base64,a/*b); box-shadow: 0 -2px 4px red }",
                                "a { mask: url(\"data:image/svg+xml;<svg a='b(c)'>{;}\"); box-shadow: 0 -2px 4px red }",
                                "a { content: '};box-shadow: 1px 1px /*'; --b: { c: d }; box-shadow: 0 -2px 4px red }",
                                "width: calc(1px; filter: blur(2px); box-shadow: 0 -2px 4px red",
                                "Card\nbox-shadow: 0 -2px 4px red // was 1px; 2px\ncolor: blue",
                                "-webkit-box-shadow: 0 -2px 4px red",
                                "0 -2px 4px var(--Colors/Shadow (dark), red)",
                                "--颜色: red; --阴影: 0 -2px 4px var(--颜色)",
                                "--a: 0 -2px 4px red; transition: var(--a)",
                                "--a: initial; box-shadow: var(--a, 0 -2px 4px red)",
                                "\"0 -2px 4px red\"",
                                "'0 -2px 4px red',",
                                "0 -2px 4px red,",
                                "0 −2px 4px red",
                                "0 –2px 4px red",
                                "“0 -2px 4px red”",
                                "`0 -2px\n4px red`",
                                "\ufeff0 -2\u200bpx\u00a04px\u202fred\u200b",
                                "box-shadow：0 -2px 4px rgb(255，0，0)；",
                                "```css\nbox-shadow: 0 -2px 4px red;\n```",
                                "boxShadow: '0 -2px 4px red',",
                                "style={{ width: 4, boxShadow: \"0 -2px 4px red\", color: theme.ink }}",
                                "style=\"color: blue; box-shadow: 0 -2px 4px red\"",
                                "boxShadow: { '3xl': ['0 -2px ' + '4px red'], }",
                                "$card-shadow: 0 -2px 4px red !default;",
                                "shadow-[0_-2px_4px_rgb(255,0,0)]",
                                "0 calc(1px - 3px) calc(8px * 2px / 4px) red"}) {
            row(qPrintable(QString(css).toUtf8().toPercentEncoding(" :;,(){}")), css, red);
        }
        row("a calculated blur below 0", "1px 0 calc(-1px)", {{1}});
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
        for (const auto &[css, quoted] : QList<std::pair<const char *, const char *>>{
                 {"0 1px red, 0 2px blakc", "blakc"},
                 {"0 4 4 red", "4"},
                 {"0 4vw", "4vw"},
                 {"0 50%1px", "50%"},
                 {"0 1e999px", "1e999px"},
                 {"0 1constructor", "1constructor"},
                 {"0 calc(1px +2px)", "calc(1px +2px)"},
                 {"0 calc(1px + 2)", "calc(1px + 2)"},
                 {"0 calc(1px * 2px)", "calc(1px * 2px)"},
                 {"0 calc(1px +)", "calc(1px +)"},
                 {"0 min(1px, 2%)", "min(1px, 2%)"},
                 {"0 clamp(1px, 2px)", "clamp(1px, 2px)"},
                 {"0 calc(var(--a) * 1px)", "var(--a)"},
                 {"0 0 color(lab 1 2 3)", "color(lab 1 2 3)"},
                 {"0 0 rgb(from red h g b)", "rgb(from red h g b)"},
                 {"0 0 light-dark(red, blakc)", "light-dark(red, blakc)"},
                 {"0 0 color-mix(in srgb, red 120%, blue)", "color-mix(in srgb, red 120%, blue)"},
                 {"0 0 color-mix(in srgb longer hue, red, blue)", "color-mix(in srgb longer hue, red, blue)"},
                 {"a { box-shadow: 0 1; box-shadow: 0 2 }", "2"},
                 {"box-shadow: var(--a), var(--b)", "var(--a)"},
                 {"--a: 1px; --b: 0 1px var(--c)", "var(--c)"},
                 {"shadow-lg", "shadow-lg"},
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
                 {"0 0 lab(1, 2, 3)", "lab(1, 2, 3)"},
                 {"0 0 rgb(1 2 3, 0 0", "rgb(1 2 3, 0 0"},
                 {"0 0 red)", "0 0 red)"},
                 {"0 0,, 0 0", "0 0,, 0 0"},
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

    // The expected colours are Chromium's.
    void coloursAreABrowsers_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto &[css, expected] : QList<std::pair<const char *, const char *>>{
                 {"color(rec2020 0.5 0.4 0.2)", "#ff9a7038"},
                 {"color(a98-rgb 0.5 0.4 0.2)", "#ff89662b"},
                 {"color(prophoto-rgb 0.5 0.4 0.2)", "#ffaf7332"},
                 {"color(xyz-d50 0.2 0.3 0.1)", "#ff56a653"},
                 {"color(display-p3 1 0.2 0)", "#ffff0000"},
                 {"hwb(40 80% 60%)", "#ff929292"},
                 {"lch(50 120 300)", "#ff7250ff"},
                 {"color-mix(in oklch, oklab(.5 .019 0), oklch(.5 .1 100))", "#ff6b643b"},
                 {"color-mix(in oklab, red, blue)", "#ff8c53a2"},
                 {"color-mix(in srgb, red 20%, #00f8 60%)", "#8562009d"},
                 {"color-mix(in lch, white, blue)", "#ffaf89ff"},
                 {"color-mix(in hsl longer hue, red, gold)", "#ff0093ff"},
                 {"color-mix(in oklch decreasing hue, red, gold)", "#ff00baff"},
                 {"color-mix(in hwb increasing hue, gold 30%, red)", "#ff7400ff"},
                 {"color-mix(in oklch, oklch(0.5 none 30), lch(70 40 none))", "#ffc76a5b"},
                 {"color-mix(in srgb, currentColor 40%, white)", "#ff99cccc"},
                 {"oklch(from currentColor calc(l + 0.2) c calc(h - 90))", "#ffb4af68"},
                 {"hsl(from #369 h calc(s / 2) 70% / calc(alpha * 0.6))", "#999fb3c6"}}) {
            QTest::newRow(css) << expected;
        }
    }
    void coloursAreABrowsers()
    {
        QFETCH(const QString, expected);
        const QColor color(read(QString("1px 0 ") + QTest::currentDataTag()).section(' ', 4, 4));
        COMPARE_COLOR(color, expected, 1);
        COMPARE_NEAR(color.alpha(), QColor(expected).alpha(), 1);
    }

    void whatIsNoValueIsNamed()
    {
        for (const char *css : {"a { box-shadow: 1px 0 } b { box-shadow: 2px 0 }", "--a: 1px 0; --b: 2px 0",
                                "sm: '1px 0 red', md: '2px 0 red',"}) {
            QCOMPARE(read(css), "css has several rules or tokens, so nothing is drawn. Paste only one.");
        }
        for (const char *css : {"{ \"$type\": \"shadow\", \"$value\": { \"blur\": \"4px\" } }",
                                "\"card\": { \"value\": [{ \"x\": 0, \"y\": 4 }] }"}) {
            QCOMPARE(read(css), "css is a design token in JSON, so nothing is drawn. Export the token as CSS.");
        }
    }

    void aBackdropFilterIsRead_data()
    {
        QTest::addColumn<QString>("expected");
        for (const auto &[css, expected] : QList<std::pair<const char *, const char *>>{
                 {"blur(12px)", "24 1"},
                 {"none", "0 1"},
                 {"saturate(180%)", "0 1.8"},
                 {"backdrop-filter: saturate(2) brightness(2) BLUR(calc(1rem / 2));", "16 2"},
                 {"blur(3px) blur(4px) blur() saturate(2) saturate(75%) saturate()", "10 1.5"},
                 {"-webkit-backdrop-filter: blur(1px)", "2 1"},
                 {"a { filter: blur(9px); backdrop-filter: blur(1px); backdrop-filter: blur(2px); backdrop-filter: b }",
                  "4 1"},
                 {"a { --b: blur(8px); backdrop-filter: var(--b,) var(--c,); box-shadow: 0 }", "16 1"},
                 {"backdropFilter: 'blur(2px)',", "4 1"},
                 {"blur(4)", "0 1 at 4"},
                 {"blur(-1px)", "0 1 at blur(-1px)"},
                 {"blur(2px) saturate(1px)", "0 1 at saturate(1px)"},
                 {"blur(var(--a))", "0 1 at var(--a)"},
                 {"12px", "0 1 at 12px"},
                 {"filter: blur(2px)", "0 1 at filter: blur(2px)"}}) {
            QTest::newRow(css) << expected;
        }
    }
    void aBackdropFilterIsRead()
    {
        m_scene->root()->setProperty("css", QTest::currentDataTag());
        const QVariantMap result = m_scene->run("S3dCss.backdropOf(css)").toMap();
        const QString quoted = result["fault"].toString().section('"', 1, 1);
        QTEST(result["blur"].toString() + ' ' + result["saturation"].toString()
                  + (quoted.isEmpty() ? "" : " at " + quoted),
              "expected");
    }

    void glassTakesItInPlaceOfItsProperties()
    {
        Scene scene(
            flatView("ShadowLayer { contentVisible: false; BackdropBlur3D { id: glass; blur: 8; saturation: 0.5 }"
                     + slab(0, 0, 80, 80) + "}" + slab(0, 0, 20, 120, "z: -30; materials: red")));
        const QImage expected = scene.settled();
        scene.run("glass.blur = 30; glass.saturation = 1");
        QVERIFY(difference(scene.settled(), expected) > 30);
        scene.run("glass.css = 'backdrop-filter: blur(4px) saturate(50%)'");
        QCOMPARE(difference(scene.settled(), expected), 0);
        expectWarning(1, "BackdropBlur3D: css cannot be read at \"4\"");
        scene.run("glass.css = 'blur(4)'");
    }

    void deepNestingIsRefused()
    {
        const auto nested = [](const QString &open, const QString &core, int depth) {
            return "0 " + open.repeated(depth) + core + QString(")").repeated(depth);
        };
        QCOMPARE(read(nested("calc(", "1px", 32)), printed({{0, 1}}));
        QString chain = "box-shadow: var(--a0);";
        QString doubling = chain;
        for (int i = 0; i < 400; ++i) {
            chain += QString("--a%1: var(--a%2);").arg(i).arg(i + 1);
            doubling += QString("--a%1: var(--a%2) var(--a%2);").arg(i).arg(i + 1).repeated(i < 30);
        }
        for (const QString &css : {nested("calc(", "1px", 33), nested("(", "1px", 8000),
                                   nested("var(--a,", "1px", 1500), nested("rgb(from ", "red", 1500), chain}) {
            QVERIFY2(read(css).endsWith("Nest brackets and variables at most 32 deep."), qPrintable(read(css)));
        }
        QVERIFY(read(doubling).startsWith("css cannot be read at \"var(--a"));
        QCOMPARE(read("width: " + nested("(", "1px", 8000) + "; box-shadow: 1px 0"), printed({{1}}));
    }

    void theLimitsAreHeld()
    {
        QCOMPARE(read("1px 0" + QString(", 1px 0").repeated(31)).count("box"), 32);
        QCOMPARE(read("1px 0" + QString(", 1px 0").repeated(32)),
                 "css has 33 shadows, so nothing is drawn. Keep it to 32.");
        QCOMPARE(read(QString("1px 0").leftJustified(16384)), printed({{1}}));
        QCOMPARE(read(QString(16385, '(')), "css has 16385 characters, so nothing is drawn. Keep it to 16384.");
    }

    // Each gives shadows with finite values, or one of our own messages.
    void randomBytesAreSurvived()
    {
        QRandomGenerator random(15);
        const QRegularExpression good(
            R"(^(css (cannot be read at|has|is a) .*|((-?[\d.e+-]+ ){4}(#\w{8}|current) \w+ \w+(, )?)*)$)",
            QRegularExpression::DotMatchesEverythingOption);
        QStringList inputs;
        for (const char *piece : {"(", "a(", "var(", "/*", "{", " ", "1", "1.", "--a:", ",", "drop-shadow(", "a{", "}",
                                  "\"", "url(", "0 0,", "box-shadow:0;", "\\"})
            inputs += QString(piece).repeated(16384).left(16384);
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
