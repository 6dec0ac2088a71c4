// Times each scene beside the same scene in a plain View3D with no shadows. docs/performance.md has the method.
#include "offscreen.h"
#include "scene.h"

#include <QAnimationDriver>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QtQuick3D/qquick3d.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

struct Variant
{
    QString name;
    QString file;
    QVariantMap properties;
    // Whether its picture must differ from the plain one, or must not.
    bool differs = true;
};

struct Group
{
    QString name;
    QVariantMap properties;
    QList<Variant> variants;
    QSize size{1280, 720};
    Variant plain{"no shadows", "Plain.qml", {}, false};
};

// Moves animations on by the same time in every step, so that all variants draw the same frame.
class Clock : public QAnimationDriver
{
public:
    void tick()
    {
        m_elapsed += 16;
        advance();
    }
    [[nodiscard]] qint64 elapsed() const override { return m_elapsed; }

private:
    qint64 m_elapsed = 0;
};

QList<Group> groups()
{
    const Variant drop{"DropShadow3D", "Layered.qml", {}};
    const Variant cast{"CastShadow3D", "Layered.qml", {{"cast", true}}};
    QList<Variant> peers{{"Qt's shadow map, High", "Plain.qml", {{"shadowMap", true}}}};
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    peers.append({"two View3Ds, MultiEffect", "Stacked.qml", {}});
#endif
    const Variant toon{"ToonMaterial", "Plain.qml", {{"toon", true}}};
    const Variant unlayered{"ShadowView, no layer", "Unlayered.qml", {}, false};
    const Variant cards{"a layer each, blur 24", "Layered.qml", {}};
    const auto blur = [](int value) {
        return Variant{QString("blur %1").arg(value), "Layered.qml", {{"blur", value}}};
    };
    return {
        {"sign, all moving", {{"backgroundMoves", true}}, QList{drop, cast, toon, unlayered} + peers},
        {"sign, background still", {}, QList{drop, cast, blur(8), blur(128)} + peers},
        {"12 cards", {{"cards", 12}}, {cards}},
        {"120 cards", {{"cards", 120}}, {cards}},
        {"sign at 4K, background still", {}, {drop}, {3840, 2160}},
        {"poster",
         {},
         {{"two layers", "LayeredPoster.qml", {}}},
         {960, 600},
         {"no shadows", "PlainPoster.qml", {}, false}},
        {"fills, all moving",
         {{"backgroundMoves", true}, {"toon", true}},
         {{"default VolumeFill", "Plain.qml", {{"volume", true}}}},
         {1280, 720},
         {"ToonMaterial, solid shade", "Plain.qml", {}, false}},
    };
}

double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

double shareChanged(const QImage &a, const QImage &b)
{
    return double(pixelsApart(a, b, 8)) / a.width() / a.height();
}

// Tells whether every variant drew what it should.
bool run(QQmlEngine *engine, const Group &group, int frames, double scale)
{
    struct Run
    {
        Variant variant;
        std::unique_ptr<Offscreen> scene;
        double first;
        std::vector<double> cpu;
        std::vector<double> wall;
    };
    std::vector<Run> runs;
    QElapsedTimer timer;
    Clock clock;
    clock.install();
    for (Variant variant : QList{group.plain} + group.variants) {
        variant.properties.insert(group.properties);
        timer.start();
        auto scene = std::make_unique<Offscreen>(engine, variant.file, variant.properties, group.size * scale);
        scene->draw(0);
        runs.push_back({variant, std::move(scene), double(timer.elapsed()), {}, {}});
    }

    constexpr int warmUp = 3;
    for (int step = 1; step <= warmUp + frames; ++step) {
        clock.tick();
        for (Run &each : runs) {
            const std::clock_t start = std::clock();
            timer.start();
            each.scene->draw(step);
            if (step > warmUp) {
                each.wall.push_back(double(timer.nsecsElapsed()) / 1e6);
                each.cpu.push_back(double(std::clock() - start) * 1e3 / CLOCKS_PER_SEC);
            }
        }
    }

    std::printf("\n%s (%s)\n", qPrintable(group.name), qPrintable(runs.front().scene->renderer()));
    std::printf("  %-26s %8s %6s %8s %6s %11s %10s %9s %8s\n", "", "CPU ms", "ratio", "wall ms", "ratio", "textures MB",
                "buffers MB", "first ms", "pixels");
    const QImage plain = runs.front().scene->picture();
    bool drawn = true;
    for (Run &each : runs) {
        const QImage picture = each.scene->picture();
        keep(picture, group.name + ", " + each.variant.name);
        // A variant that has lost its content would differ too, but by far more than a shadow.
        const double changed = shareChanged(plain, picture);
        const bool right = each.variant.differs
            ? changed > 0.002 && (changed < 0.7 || each.variant.properties.contains("toon"))
            : changed == 0;
        drawn = drawn && right;
        const Offscreen::Memory memory = each.scene->memory();
        std::printf("  %-26s %8.1f %6.2f %8.1f %6.2f %11.1f %10.1f %9.0f %7.1f%%%s\n", qPrintable(each.variant.name),
                    median(each.cpu), median(each.cpu) / median(runs.front().cpu), median(each.wall),
                    median(each.wall) / median(runs.front().wall), memory.textures, memory.buffers, each.first,
                    changed * 100, right ? "" : "  WRONG PICTURE");
    }
    std::fflush(stdout);
    return drawn;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"frames", "Frames to time.", "count", "60"},
                       {"only", "Run the scenes whose names hold this text.", "text"},
                       {"quick", "One small frame each: only check the pictures."}});
    parser.process(app);
    const bool quick = parser.isSet("quick");

    QQmlEngine engine;
    engine.addImportPath(QStringLiteral(SHADOWS3D_IMPORT_PATH));
    std::printf("Qt %s. Pixels: the share that differs from the scene with no shadows.\n", qVersion());
    bool drawn = true;
    for (const Group &group : groups()) {
        if (group.name.contains(parser.value("only")))
            drawn =
                run(&engine, group, quick ? 1 : std::max(1, parser.value("frames").toInt()), quick ? 0.25 : 1) && drawn;
    }
    return drawn ? 0 : 1;
}
