// Takes a ShadowView through random sequences of changes. Along the way, it must look like one built afresh.

#include "judge.h"
#include "steps.h"
#include "turns.h"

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

class Run
{
public:
    Run() : m_scene("Item {}", {96, 96}), m_world(m_scene.engine(), m_scene.root())
    {
        m_scene.window()->setPersistentSceneGraph(false);
        m_scene.window()->setPersistentGraphics(false);
        for (QQuickWindow *window : {m_scene.window(), &m_away, m_judge.window()})
            drawInTurns(window);
        m_away.setGeometry(200, 0, 96, 96);
        m_away.show();
        if (!QTest::qWaitForWindowExposed(&m_away, 60000))
            qFatal("The window does not open");
    }

    // Tells whether the sequence leaves the view right, each time that it is looked at.
    bool survives(quint32 seed, bool shrinks)
    {
        m_seed = seed;
        Steps steps(&m_world, m_away.contentItem(), seed, note);
        start();
        bool right = true;
        bool shown = false;
        for (int step = 1; step <= sequenceLength && right; ++step) {
            steps.take();
            if (step == 20 || step == 35 || step == sequenceLength) {
                steps.rest();
                right = looksRight(&shown);
            }
        }
        m_withShadows += int(shown);
        if (!right && shrinks)
            shrink(steps);
        return right;
    }

    // How many sequences have shown one.
    [[nodiscard]] int withShadows() const { return m_withShadows; }

private:
    void start()
    {
        journal().text =
            "FAILED: --seed " + QByteArray::number(m_seed) + " --steps " + QByteArray::number(sequenceLength) + '\n';
        journal().hasWarnings = false;
        moveTo(m_scene.window(), QGuiApplication::primaryScreen());
        m_world.clear();
    }

    bool looksRight(bool *shown)
    {
        // With no window manager, Qt 6.12 can leave a window at twice its size on the denser screen.
        if (const QSize size = m_scene.root()->size().toSize(); m_scene.window()->size() != size)
            m_scene.resize(size);
        const QImage churned = m_world.pictureIn(m_scene);
        note("compare it with one built afresh");
        const Judge::Verdict verdict = m_judge.compare(churned, m_world, m_scene.window()->screen());
        *shown = *shown || verdict.showsShadow;
        if (verdict.fault.isEmpty())
            return !journal().hasWarnings;
        note(verdict.fault);
        keep(churned, QString("churned-%1").arg(m_seed));
        keep(verdict.fresh, QString("fresh-%1").arg(m_seed));
        return false;
    }

    // Leaves out every step without which the sequence still fails.
    void shrink(Steps &steps)
    {
        QByteArray report = journal().text;
        QList<Steps::Step> kept = steps.taken();
        for (const qsizetype run : {8, 3, 1, 1}) {
            for (qsizetype end = kept.size(); end > 0; end -= run) {
                const QList<Steps::Step> fewer = kept.first(std::max<qsizetype>(end - run, 0)) + kept.mid(end);
                start();
                for (const Steps::Step &step : fewer)
                    steps.take(step);
                if (bool shown = false; !looksRight(&shown)) {
                    kept = fewer;
                    report = journal().text;
                }
            }
        }
        journal().text = report;
    }

    Scene m_scene;
    QQuickWindow m_away;
    World m_world;
    Judge m_judge;
    quint32 m_seed = 0;
    int m_withShadows = 0;
};

} // namespace

int main(int argc, char **argv)
{
    // After a crash inside malloc, making a buffer would hang.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const QGuiApplication app(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seed", "The seed of the first sequence; the others count up from it.", "number", "1"},
                       {"steps", "How many steps to take in all.", "number", "400"},
                       {"shrink", "Print only the steps that a failure needs."}});
    parser.process(app);

    Run run;
    if (QGuiApplication::screens().size() < 2)
        std::puts("There is only one screen, so the device pixel ratio stays as it is");
    note({});
    qInstallMessageHandler(noteMessage);
    std::signal(SIGSEGV, onCrash);
    std::signal(SIGABRT, onCrash);

    const int sequences = parser.value("steps").toInt() / sequenceLength;
    int failures = 0;
    for (int i = 0; i < sequences; ++i) {
        if (!run.survives(parser.value("seed").toUInt() + i, parser.isSet("shrink"))) {
            ++failures;
            printJournal();
        }
        if (i % 100 == 99)
            std::printf("%d sequences so far\n", i + 1);
    }
    std::printf("%d of %d sequences of %d steps failed; %d showed a shadow\n", failures, sequences, sequenceLength,
                run.withShadows());
    // Blank pictures would agree too.
    const bool provesLittle = sequences != 1 && 2 * run.withShadows() <= sequences;
    return failures > 0 || provesLittle ? 1 : 0;
}
