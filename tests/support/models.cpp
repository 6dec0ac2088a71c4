#include "models.h"

#include <QDataStream>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLibraryInfo>
#include <QMatrix4x4>
#include <QProcess>
#include <QQuaternion>
#include <QStandardPaths>

#include <algorithm>

const std::array<BoxSide, 6> boxSides{{{{0, 15, 12}, {0, 0, 0}, {0.36F, 0.3F, 1}},
                                       {{0, 15, -12}, {0, 180, 0}, {0.36F, 0.3F, 1}},
                                       {{18, 15, 0}, {0, 90, 0}, {0.24F, 0.3F, 1}},
                                       {{-18, 15, 0}, {0, -90, 0}, {0.24F, 0.3F, 1}},
                                       {{0, 30, 0}, {-90, 0, 0}, {0.36F, 0.24F, 1}},
                                       {{0, 0, 0}, {90, 0, 0}, {0.36F, 0.24F, 1}}}};

namespace {

template <typename T>
void append(QByteArray &bytes, const T &value)
{
    bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
}

std::pair<QVector3D, QVector3D> boundsOf(const QList<Vertex> &vertices)
{
    std::pair bounds(vertices.first().position, vertices.first().position);
    for (const Vertex &vertex : vertices) {
        for (int axis = 0; axis < 3; ++axis) {
            bounds.first[axis] = std::min(bounds.first[axis], vertex.position[axis]);
            bounds.second[axis] = std::max(bounds.second[axis], vertex.position[axis]);
        }
    }
    return bounds;
}

QList<Vertex> boxAtRest(const QString &form)
{
    QList<Vertex> vertices = boxTriangles();
    for (Vertex &vertex : vertices)
        vertex.position += form == "skin" || form == "morph" ? restOffset : QVector3D();
    return vertices;
}

// The top follows the second joint.
quint16 jointOf(const Vertex &vertex)
{
    return vertex.position.y() > restOffset.y() + 15 ? 1 : 0;
}

QJsonArray json(const QVector3D &vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

// The buffer of a glTF file, and its accessors.
struct GltfData
{
    template <typename Value>
    int add(const QList<Vertex> &vertices, const char *type, const Value &valueOf, QJsonObject more = {})
    {
        const qsizetype start = bytes.size();
        for (const Vertex &vertex : vertices)
            append(bytes, valueOf(vertex));
        views.append(QJsonObject{{"buffer", 0}, {"byteOffset", start}, {"byteLength", bytes.size() - start}});
        more.insert("componentType", more.value("componentType").toInt(5126));
        more.insert("bufferView", views.size() - 1);
        more.insert("count", vertices.size());
        more.insert("type", type);
        accessors.append(more);
        return int(accessors.size()) - 1;
    }

    QJsonObject primitive(const QList<Vertex> &vertices, const QString &form, int material)
    {
        const auto [low, high] = boundsOf(vertices);
        QJsonObject attributes{
            {"POSITION",
             add(vertices, "VEC3", [](auto v) { return v.position; }, {{"min", json(low)}, {"max", json(high)}})},
            {"NORMAL", add(vertices, "VEC3", [](auto v) { return v.normal; })},
            {"TEXCOORD_0", add(vertices, "VEC2", [](auto v) { return v.uv; })}};
        QJsonObject result{{"material", material}};
        if (form == "skin") {
            const auto joints = [](auto v) { return std::array<quint16, 4>{jointOf(v)}; };
            attributes["JOINTS_0"] = add(vertices, "VEC4", joints, {{"componentType", 5123}});
            attributes["WEIGHTS_0"] = add(vertices, "VEC4", [](auto) { return QVector4D(1, 0, 0, 0); });
        } else if (form == "morph") {
            const int moves = add(vertices, "VEC3", [](auto) { return -restOffset; },
                                  {{"min", json(-restOffset)}, {"max", json(-restOffset)}});
            result["targets"] = QJsonArray{QJsonObject{{"POSITION", moves}}};
        }
        result["attributes"] = attributes;
        return result;
    }

    QByteArray bytes;
    QJsonArray views;
    QJsonArray accessors;
};

} // namespace

QList<Vertex> boxTriangles()
{
    QList<Vertex> vertices;
    for (const BoxSide &side : boxSides) {
        const QQuaternion turn = QQuaternion::fromEulerAngles(side.eulerRotation);
        for (const QVector2D uv : {QVector2D(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            const QVector3D place = side.position + turn * (QVector3D(uv * 100 - QVector2D(50, 50)) * side.scale);
            vertices.append(
                {{std::round(place.x()), std::round(place.y()), std::round(place.z())}, turn * QVector3D(0, 0, 1), uv});
        }
    }
    return vertices;
}

void BoxGeometry::setForm(const QString &form)
{
    m_form = form;
    QByteArray data;
    QByteArray targets;
    const QList<Vertex> vertices = boxAtRest(form);
    for (const Vertex &vertex : vertices) {
        append(data, vertex);
        append(data, vertex.position - restOffset);
        append(data, std::array<int, 4>{jointOf(vertex)});
        append(data, QVector4D(0.97F, 0, 0, 0));
        append(targets, vertex.position - restOffset);
    }
    setVertexData(data);
    setStride(int(data.size() / vertices.size()));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
    if (form == "skin") {
        addAttribute(Attribute::JointSemantic, sizeof(Vertex) + 12, Attribute::I32Type);
        addAttribute(Attribute::WeightSemantic, sizeof(Vertex) + 28, Attribute::F32Type);
    } else if (form == "morph") {
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
        setTargetData(targets);
        addTargetAttribute(0, Attribute::PositionSemantic, 0, sizeof(QVector3D));
#else
        addAttribute(Attribute::TargetPositionSemantic, sizeof(Vertex), Attribute::F32Type);
#endif
    } else if (form == "halves") {
        const auto [low, high] = boundsOf(vertices);
        addSubset(0, 18, low, high);
        addSubset(18, 18, low, high);
    }
}

void writeGltf(const QString &path, const QString &form, const QJsonObject &material)
{
    const QList<Vertex> vertices = boxAtRest(form);
    GltfData data;
    QJsonObject mesh{{"primitives",
                      form == "halves" ? QJsonArray{data.primitive(vertices.first(18), form, 0),
                                                    data.primitive(vertices.last(18), form, 1)}
                                       : QJsonArray{data.primitive(vertices, form, 0)}}};
    if (form == "morph")
        mesh["weights"] = QJsonArray{1};
    QJsonObject other = material;
    other["name"] = "other";
    const QString buffer = QFileInfo(path).completeBaseName() + ".bin";
    QJsonObject file{{"asset", QJsonObject{{"version", "2.0"}}},
                     {"extensionsUsed", QJsonArray{"KHR_materials_unlit"}},
                     {"scene", 0},
                     {"scenes", QJsonArray{QJsonObject{{"nodes", QJsonArray{0}}}}},
                     {"nodes", QJsonArray{QJsonObject{{"name", "box"}, {"mesh", 0}}}},
                     {"meshes", QJsonArray{mesh}},
                     {"materials", QJsonArray{material, other}},
                     {"textures", QJsonArray{QJsonObject{{"source", 0}, {"sampler", 0}}}},
                     {"samplers", QJsonArray{QJsonObject{{"magFilter", 9729}, {"minFilter", 9729}}}},
                     {"images", QJsonArray{QJsonObject{{"uri", "hole.png"}}}}};
    if (form == "skin") {
        const int poses = data.add(vertices.first(2), "MAT4", [](auto) { return QGenericMatrix<4, 4, float>(); });
        file["skins"] = QJsonArray{QJsonObject{{"joints", QJsonArray{2, 3}}, {"inverseBindMatrices", poses}}};
        file["nodes"] =
            QJsonArray{QJsonObject{{"name", "figure"}, {"children", QJsonArray{1, 2}}},
                       QJsonObject{{"name", "box"}, {"mesh", 0}, {"skin", 0}},
                       QJsonObject{{"name", "hip"}, {"translation", json(-restOffset)}, {"children", QJsonArray{3}}},
                       QJsonObject{{"name", "neck"}}};
    }
    file["buffers"] = QJsonArray{QJsonObject{{"uri", buffer}, {"byteLength", data.bytes.size()}}};
    file["bufferViews"] = data.views;
    file["accessors"] = data.accessors;
    writeFile(path, QJsonDocument(file).toJson());
    writeFile(QFileInfo(path).dir().filePath(buffer), data.bytes);
}

void writeMesh(const QString &path, const QList<Vertex> &triangles, const QList<DetailLevel> &levels,
               const QList<QVector3D> &morphs)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto words = [&](std::initializer_list<qint64> values) {
        for (const qint64 value : values)
            out << quint32(value);
    };
    // Each block is followed by one to four bytes, up to the next word.
    const auto endBlock = [&] { out.writeRawData("\0\0\0\0", 4 - int(bytes.size() % 4)); };
    constexpr int floats = 10;
    constexpr int unsignedInts = 5;
    constexpr int triangleList = 7;
    constexpr int counterClockwise = 2;
    const qint64 count = triangles.size();
    const qint64 size = qint64(sizeof(Vertex) + morphs.size() * sizeof(QVector3D));

    words({3365961549, levels.isEmpty() ? 5 : 6, 1});
    words({0, 3 + morphs.size(), size, 0, count * size, unsignedInts, 0, count * 4, 0, 1, 0, 0, triangleList,
           counterClockwise});
    words({0, floats, 3, 0, 0, floats, 3, offsetof(Vertex, normal), 0, floats, 2, offsetof(Vertex, uv)});
    QByteArrayList names{"attr_pos", "attr_norm", "attr_uv0"};
    for (qsizetype i = 0; i < morphs.size(); ++i) {
        words({0, floats, 3, qint64(sizeof(Vertex) + i * sizeof(QVector3D))});
        names.append("attr_tpos" + QByteArray::number(i));
    }
    endBlock();
    for (const QByteArray &name : std::as_const(names)) {
        out << name.constData();
        endBlock();
    }
    for (const Vertex &vertex : triangles) {
        out << vertex.position << vertex.normal << vertex.uv;
        for (const QVector3D &move : morphs)
            out << vertex.position + move;
    }
    endBlock();
    for (qint64 i = 0; i < count; ++i)
        words({i});
    endBlock();
    const auto [low, high] = boundsOf(triangles);
    words({levels.isEmpty() ? count : levels.first().first, 0});
    out << low << high;
    words({0, 0, 0, 0}); // no name and no lightmap
    if (!levels.isEmpty())
        words({levels.size()});
    endBlock();
    endBlock();
    for (const DetailLevel &level : levels)
        out << level.count << level.first << level.error;
    endBlock();
    // The list of the file's meshes, and its own header.
    words({0, 0, 1, 0, 555777497, 1, 0, 1});
    writeFile(path, bytes);
}

void writeFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) || file.write(content) < 0)
        qFatal("Cannot write %s", qPrintable(path));
}

bool canImport()
{
    return !QDir(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/assetimporters").isEmpty(QDir::Files);
}

bool runQtTool(const QString &name, const QStringList &arguments)
{
    // PySide6 keeps its tools beside its Qt, and in 6.5 has none of these. The Qt that built the tests then serves.
    const QString own = QStandardPaths::findExecutable(name,
                                                       {QLibraryInfo::path(QLibraryInfo::BinariesPath),
                                                        QLibraryInfo::path(QLibraryInfo::LibraryExecutablesPath),
                                                        QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/.."});
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (own.isEmpty())
        environment.remove("LD_LIBRARY_PATH");
    QProcess tool;
    tool.setProcessEnvironment(environment);
    tool.start(own.isEmpty() ? SHADOWS3D_QT_TOOLS "/" + name : own, arguments);
    return tool.waitForFinished(120000) && tool.exitStatus() == QProcess::NormalExit && tool.exitCode() == 0;
}
