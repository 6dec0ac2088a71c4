#pragma once

#include <QJsonObject>
#include <QVector2D>
#include <QtQuick3D/QQuick3DGeometry>

#include <array>

// Models for tests, in the forms in which users have theirs.

struct Vertex
{
    QVector3D position;
    QVector3D normal;
    QVector2D uv;
};

// Where a 100-unit #Rectangle goes to become one side of the test box, which is 36 x 30 x 24 and stands on y = 0.
struct BoxSide
{
    QVector3D position;
    QVector3D eulerRotation;
    QVector3D scale;
};
extern const std::array<BoxSide, 6> boxSides;

// The triangles of those six rectangles.
QList<Vertex> boxTriangles();

// A skinned or morphed box rests this far from its place, where its joints or its target bring it.
constexpr QVector3D restOffset(-50, 20, 0);

// The box as a Geometry. Its `form` is "plain", "skin" (with two joints), "morph" or "halves" (two submeshes). As in
// Qt's imports, the weights of the joints add up to less than 1.
class BoxGeometry : public QQuick3DGeometry
{
    Q_OBJECT
    Q_PROPERTY(QString form MEMBER m_form WRITE setForm)

public:
    void setForm(const QString &form);

private:
    QString m_form;
};

// Writes the box as glTF, with its buffer beside it. `form` is as above; `material` may use texture 0, hole.png.
void writeGltf(const QString &path, const QString &form, const QJsonObject &material);

// A coarser version of a mesh: some of its vertices, and the size of the details that they lack.
struct DetailLevel
{
    int first;
    int count;
    float error;
};
// Writes Qt's own mesh format. The mesh itself is the vertices before the first level's. Levels need Qt 6.5.
// Each of `morphs` is a morph target that moves the whole mesh by so much.
void writeMesh(const QString &path, const QList<Vertex> &triangles, const QList<DetailLevel> &levels = {},
               const QList<QVector3D> &morphs = {});

// Makes the folder too.
void writeFile(const QString &path, const QByteArray &content);

// Whether this Qt has an asset importer.
bool canImport();
// Runs one of Qt's own programs, and tells whether it succeeded.
bool runQtTool(const QString &name, const QStringList &arguments);
