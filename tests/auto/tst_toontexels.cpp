// Goes through every property of Qt's three materials: whatever it does to the texels of the unlit original, it must do
// to the lit side of a ToonStyle's copy.
#include "materialscenes.h"
#include "scene.h"

#include <QMetaProperty>
#include <QTemporaryDir>
#include <QtQuick3D/QQuick3DGeometry>
#include <QtQuick3D/QQuick3DTextureData>

// A square of 100 units with vertex colours.
class ColoredSquare : public QQuick3DGeometry
{
    Q_OBJECT

public:
    ColoredSquare()
    {
        QList<float> numbers;
        for (const QVector2D uv : {QVector2D(0, 0), {1, 0}, {0, 1}, {1, 1}})
            numbers += {100 * uv.x() - 50, 100 * uv.y() - 50, 0, 0, 0, 1, uv.x(), uv.y(), 1, 0.6F, 0.8F, 1};
        setVertexData({reinterpret_cast<const char *>(numbers.constData()), numbers.size() * qsizetype(sizeof(float))});
        setStride(12 * sizeof(float));
        addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
        addAttribute(Attribute::NormalSemantic, 3 * sizeof(float), Attribute::F32Type);
        addAttribute(Attribute::TexCoord0Semantic, 6 * sizeof(float), Attribute::F32Type);
        addAttribute(Attribute::ColorSemantic, 8 * sizeof(float), Attribute::F32Type);
        setPrimitiveType(PrimitiveType::TriangleStrip);
        setBounds({-50, -50, 0}, {50, 50, 0});
    }
};

// One texel of 32-bit floats.
class FloatTexel : public QQuick3DTextureData
{
    Q_OBJECT

public:
    FloatTexel()
    {
        const std::array<float, 4> texel{0.9F, 0.7F, 0.6F, 1};
        setSize({1, 1});
        setFormat(RGBA32F);
        setTextureData({reinterpret_cast<const char *>(texel.data()), sizeof texel});
    }
};

namespace {

// The scripts that give a property each of the values worth trying.
QStringList settingsOf(const QMetaProperty &property)
{
    QStringList values;
    if (property.isEnumType() || property.isFlagType()) {
        for (int i = 0; i < std::min(property.enumerator().keyCount(), 4); ++i)
            values.append(QString::number(property.enumerator().value(i)));
    } else if (qstrcmp(property.typeName(), "QQuick3DTexture*") == 0) {
        values = QStringList{"grey", "floats", "null", "colors"};
    } else {
        const QHash<int, QStringList> byType{{QMetaType::Bool, {"true", "false"}},
                                             {QMetaType::Float, {"0.8"}},
                                             {QMetaType::Int, {"2"}},
                                             {QMetaType::QColor, {"'#e0ffd0'"}},
                                             {QMetaType::QVector3D, {"Qt.vector3d(0.2, 0.3, 0.1)"}}};
        values = byType.value(property.typeId());
    }
    return values.replaceInStrings(QRegularExpression("^"), QString("own.%1 = ").arg(property.name()));
}

} // namespace

class TestToonTexels : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        qmlRegisterType<ColoredSquare>("Texels", 1, 0, "ColoredSquare");
        qmlRegisterType<FloatTexel>("Texels", 1, 0, "FloatTexel");
        // Neither has dark values, which Qt's own materials show several levels off.
        QImage colors(2, 2, QImage::Format_RGB32);
        colors.fill(qRgb(250, 210, 170));
        QVERIFY(colors.save(m_folder.filePath("colors.png")));
        QImage grey(4, 4, QImage::Format_Grayscale8);
        grey.fill(190);
        QVERIFY(grey.save(m_folder.filePath("grey.png")));
    }

    void theCopyKeepsTheTexels_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<bool>("glows");
        const std::pair<const char *, const char *> types[] = {{"PrincipledMaterial", "baseColorMap"},
                                                               {"SpecularGlossyMaterial", "albedoMap"},
                                                               {"DefaultMaterial", "diffuseMap"}};
        for (const auto &[type, map] : types) {
            QTest::newRow(type) << QString("%1 { %2: colors; lighting: PrincipledMaterial.NoLighting").arg(type, map)
                                << false;
            // An unlit material has no emission, so this one is lit, and has no light.
            QTest::addRow("%s, glowing", type)
                << QString("%1 { emissiveMap: colors; emissiveFactor: Qt.vector3d(1, 1, 1)").arg(type) << true;
        }
    }
    void theCopyKeepsTheTexels()
    {
        QFETCH(const QString, material);
        QFETCH(const bool, glows);
        const QString folder = QUrl::fromLocalFile(m_folder.path()).toString();
        Scene scene(
            "import Texels;"
                + litView(
                    QString(
                        "DirectionalLight { brightness: %3 } Texture { id: colors; source: '%1/colors.png' }"
                        "Texture { id: grey; source: '%1/grey.png' } Texture { id: floats; textureData: FloatTexel {} }"
                        "Model { x: -50; geometry: ColoredSquare {} materials: %2; id: own } }"
                        "Model { x: 50; geometry: ColoredSquare {} materials: own\n"
                        "ToonStyle { material: ToonMaterial { shadowColor: 'black' } } }")
                        .arg(folder, material)
                        .arg(int(!glows)),
                    "backgroundMode: SceneEnvironment.Color; clearColor: 'skyblue'"),
            {200, 20});
        scene.settled();
        QObject *own = scene.object("own");
        // A channel is read only while a switch says so, and a map's channel only with the map.
        const auto withNeeds = [&](const QString &name) {
            const QString stem = QString(name).remove(QRegularExpression("(SingleChannelEnabled|Channel|Map)$"));
            QStringList needs{""};
            if (stem != name && own->property(qPrintable(stem + "SingleChannelEnabled")).isValid())
                needs += QString("own.%1SingleChannelEnabled = true;").arg(stem);
            if (name.contains("pacity") && name != "opacityMap")
                needs += "own.opacityMap = colors;";
            return needs;
        };
        // Every property is put back after its turn.
        QList<std::pair<QMetaProperty, QVariant>> properties;
        const QMetaObject *type = own->metaObject();
        for (int i = type->indexOfProperty("cullMode"); i < type->propertyCount(); ++i)
            properties.append({type->property(i), type->property(i).read(own)});
        QVERIFY(properties.size() > 20);

        QStringList wrong;
        QSet<QRgb> seen;
        for (const auto &[property, unused] : std::as_const(properties)) {
            const QString name = property.name();
            // The manual says that transmission becomes opacity. A normal map moves the shade, and no texel.
            if (name == "lighting" || name == "transmissionFactor" || name == "normalMap"
                || name.startsWith("emissive") != glows)
                continue;
            for (const QString &need : withNeeds(name)) {
                for (const QString &setting : settingsOf(property)) {
                    scene.run(need + setting);
                    const QImage picture = scene.frame();
                    seen.insert(at(picture, -50, 0).rgb());
                    if (difference(at(picture, -50, 0), at(picture, 50, 0)) > 3)
                        wrong.append(need + setting + ' ' + at(picture, -50, 0).name() + ' '
                                     + at(picture, 50, 0).name());
                }
                for (const auto &[each, value] : std::as_const(properties))
                    each.write(own, value);
            }
        }
        QVERIFY(seen.size() > 3);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join("; ")));
    }
};

QTEST_MAIN(TestToonTexels)
#include "tst_toontexels.moc"
