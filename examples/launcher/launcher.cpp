#include "launcher.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QTimer>

namespace {

void saveAndQuit(QQuickWindow *window, const QString &file)
{
    const bool saved = window->grabWindow().save(file, "PNG", 0);
    if (!saved)
        qWarning("Cannot write %s. Check that its folder exists and is writable.", qUtf8Printable(file));
    QCoreApplication::exit(saved ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace

int launch(int argc, char **argv, const char *name, const std::optional<FileArgument> &file,
           const std::vector<Flag> &flags)
{
    const QGuiApplication app(argc, argv);

    const QCommandLineOption save("save", "Save a picture as <file>, a PNG, and quit.", "file");
    const QCommandLineOption after("after", "Wait <ms> after the first frame before saving.", "ms", "300");
    const QCommandLineOption language("language", "Use <language>, such as de, ja or zh_CN.", "language",
                                      QLocale().name());
    QCommandLineParser options;
    options.addHelpOption();
    options.addOptions({save, after, language});
    for (const Flag &flag : flags)
        options.addOption({flag.name, flag.description});
    if (file)
        options.addPositionalArgument(file->name, file->description, QStringLiteral("[%1]").arg(file->name));
    options.process(app);
    const QStringList paths = options.positionalArguments();
    if (file && paths.size() > 1) {
        qWarning("Name one file, not %d.", int(paths.size()));
        return EXIT_FAILURE;
    }

    bool isNumber = false;
    const int wait = options.value(after).toInt(&isNumber);
    if (!isNumber || wait < 0) {
        qWarning("--after needs a number of milliseconds, not \"%s\".", qUtf8Printable(options.value(after)));
        return EXIT_FAILURE;
    }

    QQmlApplicationEngine engine;
    engine.setUiLanguage(options.value(language));
    engine.setInitialProperties({{"example", QString::fromUtf8(name)}});
    engine.load(QUrl("qrc:/examples/launcher/Launcher.qml"));
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
    if (!window)
        return EXIT_FAILURE;
    QVariantMap properties;
    for (const Flag &flag : flags)
        properties.insert(flag.name, options.isSet(flag.name));
    if (file && !paths.isEmpty()) {
        QObject *opened = file->open(&engine, paths.first());
        if (!opened)
            return EXIT_FAILURE;
        properties.insert(file->name, QVariant::fromValue(opened));
        properties.insert(file->name + QStringLiteral("Path"), paths.first());
    }
    QMetaObject::invokeMethod(window, "load", Q_ARG(QVariant, properties));
    if (!window->property("loaded").toBool())
        return EXIT_FAILURE;

    QTimer timer;
    if (options.isSet(save)) {
        timer.setSingleShot(true);
        timer.setInterval(wait);
        timer.callOnTimeout(window, [&] {
            if (window->property("ready").toBool())
                saveAndQuit(window, options.value(save));
            else
                timer.start();
        });
        QObject::connect(window, &QQuickWindow::frameSwapped, &timer, qOverload<>(&QTimer::start),
                         Qt::SingleShotConnection);
    }
    window->show();
    const int status = QGuiApplication::exec();
    // Qt's render thread must be idle before a View3D goes.
    window->hide();
    return status;
}
