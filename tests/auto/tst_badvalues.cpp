#include "reference.h"
#include "scene.h"

#include <QDir>
#include <QMetaProperty>
#include <QMutex>
#include <QQmlListReference>
#include <QQmlProperty>
#include <QVector3D>

#include <limits>

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// Gathers the warnings, from any thread, for as long as it exists.
class Warnings
{
public:
    Warnings() : m_before(qInstallMessageHandler(add)) { take(); }
    ~Warnings() { qInstallMessageHandler(m_before); }
    Q_DISABLE_COPY_MOVE(Warnings)

    static QStringList take()
    {
        const QMutexLocker lock(&s_mutex);
        return std::exchange(s_messages, {});
    }

private:
    static void add(QtMsgType /*type*/, const QMessageLogContext & /*context*/, const QString &message)
    {
        const QMutexLocker lock(&s_mutex);
        s_messages.append(message);
    }

    static inline QMutex s_mutex;
    static inline QStringList s_messages;
    QtMessageHandler m_before;
};

// A scene where an object of this type, `subject`, shows; and beside it another view, with things to refer to.
QString sceneFor(const QString &type, bool inScene)
{
    const QString subject = type + " { id: subject }";
    const QString cube = "Model { source: '#Cube'; scale: Qt.vector3d(0.2, 0.2, 0.1); materials: red }";
    const auto layer = [&](const QString &more) {
        return (inScene ? "Node" : "ShadowLayer") + ("{ id: caster; " + cube + more + "}");
    };
    const auto wall = [](const QString &material) { return slab(0, 0, 60, 60, "z: -30; materials: " + material); };
    QString content;
    if (type == "ShadowLayer")
        content = (inScene ? "Node" : type)
            + "{ id: subject; DropShadow3D {} CastShadow3D {} ContactShadow3D {} Outline3D {} " + cube + "}"
            + wall("white");
    else if (type == "ContactShadow3D")
        content = layer("ContactShadow3D { id: subject; eulerRotation.x: 90; z: -6 }");
    else if (type == "BackdropBlur3D")
        content = layer("contentVisible: false; " + subject) + slab(0, 0, 6, 60, "z: -30; materials: black");
    else if (type == "Casting3D")
        content = layer("DropShadow3D {} CastShadow3D {} Outline3D {}" + subject) + wall("white");
    else if (type == "ScreenAnchor3D")
        content = "ScreenAnchor3D { id: subject;" + layer("DropShadow3D {}") + "}";
    else if (type == "BackdropBlur")
        content = layer("Item { Rectangle { x: -8; y: -30; width: 6; height: 60; color: 'blue' }"
                        "Item { x: -20; y: -20; width: 30; height: 30; "
                        + subject + " } }");
    else if (type == "BoxShadow" || type == "ItemShadow")
        content = layer("Item { Rectangle { x: -20; y: -20; width: 30; height: 30; " + subject + " } }");
    else if (type.endsWith("3D") || type == "ToonStyle")
        content = layer(subject) + wall("white");
    else if (type.endsWith("Fill"))
        content = layer("DropShadow3D { spread: 12; fill: " + subject + "}");
    else if (type.endsWith("Material"))
        content = layer({})
            + "Model { source: '#Sphere'; z: -60; scale: Qt.vector3d(0.6, 0.6, 0.6); materials: " + subject + "}";
    else if (type == "ShadowMask")
        content = layer({}) + "ShadowMask { id: subject; source: caster }"
            + slab(20, 20, 30, 30,
                   "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Blend; baseColorMap: Texture { "
                   "sourceItem: subject } }");
    else
        return {};
    return "Item { id: root; property list<QtObject> strangers: [otherLight, otherLayer, otherTexture, otherFill, "
           "otherView];"
        + flatView("width: 64; height: 64; DirectionalLight { eulerRotation: Qt.vector3d(-20, -20, 0) }" + content)
        + R"(ShadowView { id: otherView; x: 64; width: 8; height: 8; PerspectiveCamera { z: 200 } DirectionalLight { id: otherLight }
             ShadowLayer { id: otherLayer; Model { source: '#Cube'; materials: PrincipledMaterial {} } }
             Texture { id: otherTexture; source: 'fills/strip.png' } HatchFill { id: otherFill } } })";
}

// The properties that the module declares for users to set.
QList<QMetaProperty> settings(const QObject *object)
{
    const QMetaObject *type = object->metaObject();
    const QMetaObject *native = type;
    while (QByteArray(native->className()).contains("_QML"))
        native = native->superClass();
    QList<QMetaProperty> found;
    for (int i = native->propertyCount(); i < type->propertyCount(); ++i) {
        if (type->property(i).isWritable() && !QByteArray(type->property(i).name()).startsWith("s3d"))
            found.append(type->property(i));
    }
    return found;
}

// Sets one property to one value after another, and lists what goes against the contract.
class Trial
{
public:
    Trial(Scene *scene, const QMetaProperty &property)
        : m_scene(scene), m_subject(scene->object("subject")), m_property(property), m_good(property.read(m_subject)),
          m_before(picture())
    {
    }

    void tryNumbers()
    {
        const bool whole = m_property.metaType() == QMetaType::fromType<int>();
        const double huge = whole ? std::numeric_limits<int>::max() : 1e30;
        QList<double> values{huge, -huge, -5, 0};
        if (!whole)
            values << infinity << -infinity;
        // The one warning names the range.
        with(number(huge));
        const auto range = QRegularExpression(R"(between (\S+) and (\S+)\.$)").match(m_warnings.value(0));
        const double minimum = range.hasMatch() ? range.captured(1).toDouble() : -infinity;
        const double maximum = range.hasMatch() ? range.captured(2).toDouble() : infinity;
        QMap<double, QImage> clamped;
        for (const double value : values) {
            const QImage drawn = with(number(value));
            check(m_property.read(m_subject) == number(value) || std::isinf(value),
                  QString("%1 does not read back").arg(value));
            const double limit = std::clamp(value, minimum, maximum);
            if (limit != value && !clamped.contains(limit))
                clamped[limit] = with(number(limit));
            if (limit != value)
                check(difference(drawn, clamped[limit]) <= 2, QString("%1 is not drawn as %2").arg(value).arg(limit));
        }
        if (!whole)
            check(difference(with(number(qQNaN())), m_before) <= 2, "NaN is not drawn as the default");
        check(!m_warnings.isEmpty(), "there is no warning");
    }

    void tryObjects()
    {
        with(QVariant::fromValue(nullptr));
        const QQmlListReference strangers(m_scene->root(), "strangers");
        QObjectList candidates{m_subject};
        for (int i = 0; i < strangers.count(); ++i)
            candidates.append(strangers.at(i));
        // QML refuses those of another type.
        for (QObject *candidate : std::as_const(candidates)) {
            if (QQmlProperty::write(m_subject, m_property.name(), QVariant::fromValue(candidate)))
                picture();
        }
    }

    // Whatever they draw, they must do no lasting harm.
    void tryValues(const QVariantList &values)
    {
        for (const QVariant &value : values)
            with(value);
    }

    QStringList finish()
    {
        const int apart = difference(with(m_good), m_before);
        check(apart <= 2, QString("the picture does not return: it is %1 off").arg(apart));
        check(m_warnings.size() <= 1, "there are several warnings: " + m_warnings.join('\n'));
        check(m_warnings.isEmpty() || m_warnings.first().contains(": QML "), "Qt warns: " + m_warnings.value(0));
        return m_faults;
    }

private:
    [[nodiscard]] QVariant number(double value) const
    {
        QVariant result = value;
        if (m_property.metaType() == QMetaType::fromType<QVector3D>())
            return QVector3D(float(value), float(value), float(value));
        result.convert(m_property.metaType());
        return result;
    }

    QImage picture()
    {
        m_scene->frame();
        QCoreApplication::processEvents();
        const QImage image = m_scene->frame().copy(0, 0, 64, 64);
        m_warnings += Warnings::take();
        return image;
    }

    QImage with(const QVariant &value)
    {
        check(QQmlProperty::write(m_subject, m_property.name(), value), "it refuses a value");
        return picture();
    }

    void check(bool holds, const QString &fault)
    {
        if (!holds)
            m_faults.append(m_property.name() + (": " + fault));
    }

    QStringList m_warnings;
    QStringList m_faults;
    Scene *m_scene;
    QObject *m_subject;
    QMetaProperty m_property;
    QVariant m_good;
    QImage m_before;
};

QStringList faultsOfSetting(Scene *scene, const QMetaProperty &property)
{
    Trial trial(scene, property);
    switch (property.metaType().id()) {
    case QMetaType::Int:
    case QMetaType::Double:
    case QMetaType::QVector3D:
        trial.tryNumbers();
        break;
    case QMetaType::Bool:
        trial.tryValues({false, true});
        break;
    case QMetaType::QColor:
        trial.tryValues({QColor(), QColor(Qt::transparent)});
        break;
    case QMetaType::QString:
        trial.tryValues({QString(), QString("1px 1px 1px 1px 1px")});
        break;
    case QMetaType::QUrl:
        trial.tryValues({QUrl(), QUrl::fromLocalFile("/missing.glsl")});
        break;
    default:
        if (!property.metaType().flags().testFlag(QMetaType::PointerToQObject))
            return {QString("%1: no bad values are known for a %2").arg(property.name(), property.typeName())};
        trial.tryObjects();
    }
    return trial.finish();
}

QStringList faultsOfPose(Scene *scene, const QMetaProperty &property)
{
    Trial trial(scene, property);
    for (const float value : {float(qQNaN()), float(infinity), float(-infinity), 0.F, -5.F, 1e30F}) {
        const bool isVector = property.metaType() == QMetaType::fromType<QVector3D>();
        trial.tryValues({isVector ? QVariant(QVector3D(value, value, value)) : QVariant(value)});
    }
    return trial.finish();
}

} // namespace

class TestBadValues : public QObject
{
    Q_OBJECT

private slots:
    void everyProperty_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("inScene");
        for (const QString type : {"CastShadow3D", "ContactShadow3D", "DropShadow3D", "Outline3D"})
            QTest::newRow(qPrintable(type + " in the scene")) << type << true;
        QTest::newRow("their owner") << "ShadowLayer" << true;
        for (const QFileInfo &file : QDir(SHADOWS3D_SOURCE_DIR "/qml").entryInfoList({"*.qml"})) {
            // Its settings are all View3D's.
            if (file.baseName() != "ShadowView")
                QTest::newRow(qPrintable(file.baseName())) << file.baseName() << false;
        }
    }

    void everyProperty()
    {
        QFETCH(QString, type);
        QFETCH(const bool, inScene);
        QVERIFY2(!sceneFor(type, inScene).isEmpty(), "sceneFor() has no scene for this type");
        Scene scene(sceneFor(type, inScene), {72, 64});
        QStringList faults;
        {
            const Warnings warnings;
            scene.settled();
            Warnings::take();
            const QObject *subject = scene.object("subject");
            for (const QMetaProperty &property : settings(subject))
                faults += faultsOfSetting(&scene, property);
            const QMetaObject *meta = subject->metaObject();
            for (const char *name : {"position", "scale", "eulerRotation", "opacity"}) {
                // A ScreenAnchor3D sets its own pose.
                if (subject->inherits("QQuick3DNode") && type != "ScreenAnchor3D")
                    faults += faultsOfPose(&scene, meta->property(meta->indexOfProperty(name)));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

QTEST_MAIN(TestBadValues)
#include "tst_badvalues.moc"
