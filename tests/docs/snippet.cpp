#include "snippet.h"

#include "models.h"

#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlProperty>
#include <QTemporaryDir>
#include <QTest>
#include <QtQuick3D/QQuick3DObject>

#include <filesystem>

namespace {

QString sceneFor(const QString &code)
{
    static const QRegularExpression firstObject(R"(^\s*([A-Z]\w*) \{)", QRegularExpression::MultilineOption);
    const QString type = firstObject.match(code).captured(1);
    if (type == "BoxShadow")
        return "Panel";
    if (type == "ItemShadow")
        return "Label";
    if (type == "BackdropBlur")
        return "Toolbar";
    if (type.endsWith("Shadow3D") || type == "BackdropBlur3D" || type == "Node" || type == "Model")
        return "Card";
    if (type.endsWith("Fill"))
        return "Filled";
    if (type.endsWith("Material"))
        return "Ball";
    if (type == "ShadowLayer" || type == "Repeater3D" || type == "Loader3D" || type.endsWith("Light"))
        return "Wall";
    return {};
}

// A whole QML file, with the same line numbers.
QString completed(const QString &code, const QString &scene)
{
    static const QRegularExpression header(R"(\A(?:(?:import|pragma|//).*\n|\n)*)");
    QString head = header.match(code).captured();
    const QString body = code.sliced(head.size());
    if (!head.contains("import "))
        head.prepend("import QtQuick; import QtQuick3D; import Shadows3D; ");
    if (scene.isEmpty())
        return head + body;
    const QUrl scenes = QUrl::fromLocalFile(SHADOWS3D_SOURCE_DIR "/tests/docs/scenes");
    return head + QStringLiteral("import '%1' as Scenes; Scenes.%2 { %3 }").arg(scenes.toString(), scene, body);
}

void collectObjects(QObject *object, QSet<QObject *> &found)
{
    if (found.contains(object))
        return;
    found.insert(object);
    for (QObject *child : object->children())
        collectObjects(child, found);
    // A delegate's parent is not its owner.
    if (const auto *item = qobject_cast<QQuickItem *>(object)) {
        for (QObject *child : item->childItems())
            collectObjects(child, found);
    } else if (const auto *node = qobject_cast<QQuick3DObject *>(object)) {
        for (QObject *child : node->childItems())
            collectObjects(child, found);
    }
}

bool isOfType(const QObject *object, const QString &pattern)
{
    for (const QMetaObject *type = object->metaObject(); type; type = type->superClass()) {
        if (QString(type->className()).contains(QRegularExpression("^(" + pattern + ")_QML")))
            return true;
    }
    return false;
}

// Of the objects that the files in `folder` declare. Tells whether there were any.
bool takeShadowsAway(QObject *root, const QString &folder)
{
    QSet<QObject *> objects;
    collectObjects(root, objects);
    const auto isOwn = [&](const QObject *object) {
        return object && qmlContext(object) && qmlContext(object)->baseUrl().toLocalFile().startsWith(folder);
    };
    QList<std::tuple<QPointer<QObject>, QString, QVariant>> changes;
    for (QObject *object : std::as_const(objects)) {
        for (const char *name : {"fill", "shadowFill"}) {
            if (isOwn(object->property(name).value<QObject *>()))
                changes.append({object, name, QVariant::fromValue(nullptr)});
        }
        if (!isOwn(object))
            continue;
        if (isOfType(object, "ShadowBase|BackdropBlur3D|BoxShadow|ItemShadow|BackdropBlur"))
            changes.append({object, "visible", false});
        else if (isOfType(object, "ToonStyle"))
            changes.append({object, "active", false});
        else if (isOfType(object, "ShadowCatcherMaterial|DropShadowMaterial"))
            changes.append({object, "color", QColor(Qt::transparent)});
        else if (isOfType(object, "ToonMaterial"))
            changes.append({object, "shadowColor", QColor(Qt::transparent)});
    }
    for (const auto &[object, name, value] : changes)
        QQmlProperty::write(object, name, value);
    return !changes.isEmpty();
}

} // namespace

QImage Snippet::draw(Scene &host, QImage *without) const
{
    const QTemporaryDir folder;
    for (auto it = files.begin(); it != files.end(); ++it) {
        writeFile(folder.filePath(it.key()),
                  (it.key().endsWith(".qml") ? completed(it.value(), {}) : it.value()).toUtf8());
    }

    if (code.contains("import \"chair\"")) {
        std::filesystem::copy(SHADOWS3D_SOURCE_DIR "/examples/viewer/chair", folder.filePath("chair").toStdU16String(),
                              std::filesystem::copy_options::recursive);
    }

    // Qt 6.8 finds an inline component only in a real file.
    writeFile(folder.filePath("snippet.qml"), completed(code, scene.isEmpty() ? sceneFor(code) : scene).toUtf8());
    QQmlComponent component(host.engine(), QUrl::fromLocalFile(folder.filePath("snippet.qml")));
    const std::unique_ptr<QObject> object(component.beginCreate(host.engine()->rootContext()));
    if (!object) {
        qWarning("%s does not load: %s", qPrintable(place), qPrintable(component.errorString()));
        return {};
    }
    // Qt loses a View3D's 2D items if their first frame is a grab. Showing the window again draws a real one.
    host.window()->hide();
    auto *item = qobject_cast<QQuickItem *>(object.get());
    if (item)
        item->setParentItem(host.root());
    component.completeCreate();
    if (item && item->size().isEmpty())
        item->setSize(host.root()->size());
    else if (item)
        host.resize(item->size().toSize());

    auto *own = qobject_cast<QQuickWindow *>(object.get());
    QQuickWindow *window = own ? own : host.window();
    window->show();
    if (!QTest::qWaitForWindowExposed(window, 60000))
        return {};
    QImage image = own ? own->grabWindow() : host.settled();
    if (without && takeShadowsAway(object.get(), folder.path()))
        *without = own ? own->grabWindow() : host.settled();
    // Qt's render thread must be idle before a View3D goes.
    window->hide();
    return image;
}

void verifyShowsItsShadow(const Snippet &snippet)
{
    Scene host("Item {}", {160, 120});
    QImage without;
    const QImage picture = snippet.draw(host, &without);
    QVERIFY(!picture.isNull());
    static const QRegularExpression shadow(
        R"(\b(\w+Shadow(3D)?|Outline3D|BackdropBlur3D|ToonStyle|\w+Fill|(Toon|\w*Shadow\w*)Material) \{)");
    if (snippet.code.contains(shadow))
        QVERIFY2(!without.isNull() && difference(picture, without) > 2, "Its shadow changes no pixel");
}
