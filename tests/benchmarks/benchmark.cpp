// Times each scene beside the same scene in a plain View3D with no shadows. docs/performance.md has the method.
#include "scene.h"
#include "timing.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QProcess>
#include <QtQuick3D/qquick3d.h>

#include <algorithm>
#include <cstdio>

namespace {

// The CPU time of each variant while Mesa draws nothing. It reads that setting once, so this takes another process.
QList<double> timesWithDriverOff(const Group &group, int frames)
{
    QProcess child;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GALLIUM_NOOP", "true");
    environment.insert("GALLIUM_THREAD", "0"); // with its own thread, Mesa's no-op driver can crash
    child.setProcessEnvironment(environment);
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(QCoreApplication::applicationFilePath(),
                {"--bare", "", "--only", group.name, "--frames", QString::number(frames)});
    if (!child.waitForFinished(-1) || child.exitStatus() != QProcess::NormalExit || child.exitCode() != 0)
        qFatal("Timing \"%s\" with the driver off failed: %s", qPrintable(group.name), qPrintable(child.errorString()));
    QList<double> times;
    for (const QByteArray &number : child.readAllStandardOutput().simplified().split(' '))
        times.append(number.toDouble());
    return times;
}

// Tells whether every variant drew what it should.
bool printFrames(const Group &group, const QList<FrameTimes> &times, const QList<double> &driverOff)
{
    const FrameTimes &plain = times.constFirst();
    std::printf("\n%s (%s)\n", qPrintable(group.name), qPrintable(plain.renderer));
    std::printf("  %-26s %7s %6s %7s %6s %13s %6s %11s %10s %8s %8s %7s\n", "", "CPU ms", "ratio", "wall ms", "ratio",
                "driver off ms", "ratio", "textures MB", "buffers MB", "heap MB", "first ms", "pixels");
    bool drawn = true;
    for (qsizetype i = 0; i < times.size(); ++i) {
        const Variant &variant = group.variants[i];
        const FrameTimes &own = times[i];
        keep(own.picture, group.name + ", " + variant.name);
        // A variant that has lost its content would differ too, but by far more than a shadow.
        const double changed = double(pixelsApart(plain.picture, own.picture, variant.tolerance)) / own.picture.width()
            / own.picture.height();
        const bool right =
            variant.differs ? changed > 0.002 && (changed < 0.7 || variant.properties.contains("toon")) : changed == 0;
        drawn = drawn && right;
        const double off = driverOff.value(i, qQNaN());
        std::printf("  %-26s %7.1f %6.2f %7.1f %6.2f %13.2f %6.2f %11.1f %10.1f %8.0f %8.0f %6.1f%%%s\n",
                    qPrintable(variant.name), own.cpu, own.cpu / plain.cpu, own.wall, own.wall / plain.wall, off,
                    off / driverOff.value(0, qQNaN()), own.memory.textures, own.memory.buffers, own.heap, own.first,
                    changed * 100, right ? "" : "  WRONG PICTURE");
    }
    std::fflush(stdout);
    return drawn;
}

void printLoading(const Group &group, const QList<LoadingTimes> &times)
{
    std::printf("\n%s\n  %-26s %7s %6s %19s\n", qPrintable(group.name), "", "load ms", "ratio", "unloading stall ms");
    for (qsizetype i = 0; i < times.size(); ++i) {
        std::printf("  %-26s %7.0f %6.2f %19.0f\n", qPrintable(group.variants[i].name), times[i].load,
                    times[i].load / times.constFirst().load, times[i].stall);
    }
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
                       {"only", "Run the scenes whose names start with this text.", "text"},
                       {"bare", "Print only the CPU time of each variant whose name holds this text.", "text"},
                       {"quick", "One small frame each: only check the pictures."}});
    parser.process(app);
    const bool quick = parser.isSet("quick");
    const int frames = quick ? 1 : std::max(1, parser.value("frames").toInt());

    QQmlEngine engine;
    engine.addImportPath(QStringLiteral(SHADOWS3D_IMPORT_PATH));
    // The first scene would otherwise pay for loading the libraries.
    Offscreen(&engine, "Plain.qml", {}, {64, 64}).draw(0);
    QList<Group> groups = frameGroups();
    groups.removeIf(
        [&](const Group &group) { return !group.name.startsWith(parser.value("only")) || (quick && group.isLarge); });
    if (parser.isSet("bare")) {
        for (Group &group : groups) {
            group.variants.removeIf([&](const Variant &each) { return !each.name.contains(parser.value("bare")); });
            for (const FrameTimes &times : timeFrames(&engine, group, frames))
                std::printf("%f\n", times.cpu);
        }
        return 0;
    }

    std::printf("Qt %s. Pixels: the share that differs from the first variant.\n", qVersion());
    bool drawn = true;
    for (Group &group : groups) {
        group.size *= quick ? 0.25 : 1;
        const QList<FrameTimes> times = timeFrames(&engine, group, frames);
        // Such frames are short, so it takes more of them.
        const bool switchable = !quick && times.constFirst().renderer.contains("llvmpipe");
        drawn =
            printFrames(group, times, switchable ? timesWithDriverOff(group, 4 * frames) : QList<double>()) && drawn;
    }
    if (const Group group = loadingGroup(); !quick && group.name.startsWith(parser.value("only")))
        printLoading(group, timeLoading(&engine, group, std::max(1, frames / 8)));
    return drawn ? 0 : 1;
}
