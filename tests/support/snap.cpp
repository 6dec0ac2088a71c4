// Draws a QML file whose root is an Item, and saves the picture: snap FILE.qml OUT.png [MILLISECONDS] [-I IMPORTS]
#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickView>
#include <QTest>

int main(int argc, char **argv)
{
    const QGuiApplication app(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() < 3) {
        qWarning("Usage: snap FILE.qml OUT.png [MILLISECONDS] [-I IMPORTS]");
        return 2;
    }
    QQuickView view;
    view.engine()->addImportPath(arguments.contains("-I") ? arguments.constLast()
                                                          : QStringLiteral(SHADOWS3D_IMPORT_PATH));
    view.setSource(QUrl::fromLocalFile(arguments[1]));
    view.show();
    if (!view.rootObject() || !QTest::qWaitForWindowExposed(&view, 60000))
        return 1;
    view.grabWindow();
    QTest::qWait(arguments.value(3, QStringLiteral("100")).toInt());
    const bool saved = view.grabWindow().save(arguments[2]);
    view.hide();
    return saved ? 0 : 1;
}
