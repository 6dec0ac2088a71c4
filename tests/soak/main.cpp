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
    // A random scene earns the module's own advice, such as for a shadow outside a layer.
    static const QRegularExpression advice(R"(: QML \w+: (It is not|It is used inside|Its light) )");
    // With the threaded render loop, any View3D says this when its window's device pixel ratio changes.
    const bool qtsOwn = message.startsWith("Updates can only be scheduled from GUI thread");
    if (type == QtDebugMsg || type == QtInfoMsg || message.contains(advice) || qtsOwn)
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

bool survives(Scene &scene, World &world, QQuickItem *away, quint32 seed)
{
    journal().text =
        "FAILED: --seed " + QByteArray::number(seed) + " --steps " + QByteArray::number(sequenceLength) + '\n';
    journal().hasWarnings = false;
    Steps::moveTo(scene.window(), QGuiApplication::primaryScreen());
    world.clear();
    Steps steps(&world, away, seed, note);
    for (int i = 0; i < sequenceLength; ++i)
        steps.take();
    const QImage churned = scene.settled();
    note("build it afresh");
    world.rebuild();
    const QImage fresh = scene.settled();
    const int apart = difference(churned, fresh);
    if (apart <= toleranceFor(world) && !journal().hasWarnings)
        return true;
    note(QString("the pictures differ by %1 of 255").arg(apart));
    printJournal();
    keep(churned, QString("churned-%1").arg(seed));
    keep(fresh, QString("fresh-%1").arg(seed));
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seed", "The seed of the first sequence; the others count up from it.", "number", "1"},
                       {"steps", "How many steps to take in all.", "number", "400"}});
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
    for (int i = 0; i < sequences; ++i)
        failures += survives(scene, world, other.contentItem(), parser.value("seed").toUInt() + i) ? 0 : 1;
    std::printf("%d of %d sequences of %d steps failed\n", failures, sequences, sequenceLength);
    return failures > 0 || sequences == 0 ? 1 : 0;
}
