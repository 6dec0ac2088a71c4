// Takes a ShadowView through random sequences of changes. After each, it must look like one built afresh.

#include "scene.h"
#include "steps.h"

#include <QCommandLineParser>
#include <QMutex>

#include <csignal>
#include <cstdio>

namespace {

constexpr int sequenceLength = 50;

// The current sequence so far, with any warnings.
struct Journal
{
    QMutex mutex;
    QByteArray text;
    bool hasWarnings = false;
};

Journal &journal()
{
    static Journal instance;
    return instance;
}

void note(const QString &line)
{
    const QMutexLocker lock(&journal().mutex);
    journal().text += "  " + line.toUtf8() + '\n';
}

void printJournal()
{
    std::fputs(journal().text.constData(), stdout);
    std::fflush(stdout);
}

void noteMessage(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    // A random scene earns the module's own advice, such as for an inner shadow outside a layer.
    static const QRegularExpression advice(
        R"(: QML \w+: (It is not|It needs|It is in a|A node in|It is used inside|Its light|Its inset) )");
    if (type == QtDebugMsg || type == QtInfoMsg || message.contains(advice))
        return;
    note("WARNING " + message);
    journal().hasWarnings = true;
}

void onCrash(int signal)
{
    std::signal(signal, SIG_DFL);
    printJournal();
    std::raise(signal);
}

// The texels of a cast or contact shadow's own view stay in place while they can, so its edge depends on its past.
int toleranceFor(const World &world)
{
    const auto isResampled = [](const auto &entry) {
        return entry.second.type.contains(QRegularExpression("^(Cast|Contact)"));
    };
    return std::any_of(world.things().begin(), world.things().end(), isResampled) ? 16 : 2;
}

// A cast shadow in the scene keeps its map's texels while they serve, so its edges may lie half a pixel apart. This is
// how far a pixel of `a` is outside the range of those round it in `b`.
int differenceNearby(const QImage &a, const QImage &b)
{
    int worst = a.size() == b.size() ? 0 : 255;
    for (int y = 0; y < a.height() && worst < 255; ++y) {
        for (int x = 0; x < a.width(); ++x) {
            for (const int shift : {0, 8, 16}) {
                const auto channel = [shift](QRgb color) { return int((color >> shift) & 255U); };
                int low = 255;
                int high = 0;
                for (int i = 0; i < 9; ++i) {
                    const int value = channel(b.pixel(std::clamp(x + i % 3 - 1, 0, b.width() - 1),
                                                      std::clamp(y + i / 3 - 1, 0, b.height() - 1)));
                    low = std::min(low, value);
                    high = std::max(high, value);
                }
                worst = std::max({worst, low - channel(a.pixel(x, y)), channel(a.pixel(x, y)) - high});
            }
        }
    }
    return worst;
}

bool hasCastShadowInScene(const World &world)
{
    return std::any_of(world.things().begin(), world.things().end(), [&](const auto &entry) {
        int id = entry.first;
        while (id != World::view && world.things().at(id).type != "ShadowLayer")
            id = world.things().at(id).parent;
        return entry.second.type == "CastShadow3D" && id == World::view;
    });
}

// Starts from an empty view, and tells whether the changes leave it right.
bool survives(Scene &scene, World &world, quint32 seed, const std::function<void()> &change)
{
    journal().text =
        "FAILED: --seed " + QByteArray::number(seed) + " --steps " + QByteArray::number(sequenceLength) + '\n';
    journal().hasWarnings = false;
    moveTo(scene.window(), QGuiApplication::primaryScreen());
    world.clear();
    change();
    const QImage churned = scene.settled();
    note("build it afresh");
    world.rebuild();
    const QImage fresh = scene.settled();
    const int apart = hasCastShadowInScene(world)
        ? std::max(differenceNearby(churned, fresh), differenceNearby(fresh, churned))
        : difference(churned, fresh);
    if (apart <= toleranceFor(world) && !journal().hasWarnings)
        return true;
    note(QString("the pictures differ by %1 of 255").arg(apart));
    keep(churned, QString("churned-%1").arg(seed));
    keep(fresh, QString("fresh-%1").arg(seed));
    return false;
}

// Leaves out every step without which the sequence still fails.
void shrink(Scene &scene, World &world, Steps &steps, quint32 seed)
{
    QByteArray report = journal().text;
    QList<Steps::Step> kept = steps.taken();
    for (const qsizetype run : {8, 3, 1, 1}) {
        for (qsizetype end = kept.size(); end > 0; end -= run) {
            const QList<Steps::Step> fewer = kept.first(std::max<qsizetype>(end - run, 0)) + kept.mid(end);
            const auto replay = [&] {
                for (const Steps::Step &step : fewer)
                    steps.take(step);
            };
            if (!survives(scene, world, seed, replay)) {
                kept = fewer;
                report = journal().text;
            }
        }
    }
    journal().text = report;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seed", "The seed of the first sequence; the others count up from it.", "number", "1"},
                       {"steps", "How many steps to take in all.", "number", "400"},
                       {"shrink", "Print only the steps that a failure needs."}});
    parser.process(app);

    Scene scene("Item {}", {96, 96});
    scene.window()->setPersistentSceneGraph(false);
    scene.window()->setPersistentGraphics(false);
    if (QGuiApplication::screens().size() < 2)
        std::puts("There is only one screen, so the device pixel ratio stays as it is");
    QQuickWindow other;
    other.setGeometry(200, 0, 96, 96);
    other.show();
    if (!QTest::qWaitForWindowExposed(&other, 60000))
        qFatal("The window does not open");
    World world(scene.engine(), scene.root());
    note({});
    qInstallMessageHandler(noteMessage);
    std::signal(SIGSEGV, onCrash);
    std::signal(SIGABRT, onCrash);

    const int sequences = parser.value("steps").toInt() / sequenceLength;
    int failures = 0;
    for (int i = 0; i < sequences; ++i) {
        const quint32 seed = parser.value("seed").toUInt() + i;
        Steps steps(&world, other.contentItem(), seed, note);
        const auto churn = [&] {
            for (int step = 0; step < sequenceLength; ++step)
                steps.take();
        };
        if (survives(scene, world, seed, churn))
            continue;
        ++failures;
        if (parser.isSet("shrink"))
            shrink(scene, world, steps, seed);
        printJournal();
    }
    std::printf("%d of %d sequences of %d steps failed\n", failures, sequences, sequenceLength);
    return failures > 0 || sequences == 0 ? 1 : 0;
}
