#pragma once

#include "core/box.h"
#include "core/objects.h"

#include <QPointer>
#include <QUrl>
#include <QtQuick3D/QQuick3DGeometry>

namespace Shadows3D {

// The bounding box of one model's mesh, in the mesh's own space.
class MeshBounds
{
public:
    enum Status {
        Known,
        NoMesh,
        Loading, // Qt reports a mesh file's bounds only after the next frame
        NoTriangles,
        Morphed, // the box is that of the unmorphed mesh, since Qt does not expose a file's morph targets
    };

    // `frame` counts the frames that Qt has synchronized.
    Status update(Object3D *model, qint64 frame);
    [[nodiscard]] const Box &box() const { return m_box; }
    [[nodiscard]] bool isFile() const { return !m_source.path().isEmpty(); }
    // Whether a Geometry has new vertices, which it may get without any signal.
    [[nodiscard]] bool isOutdated() const;

private:
    Status updateFile(Object3D *model, const QUrl &source, qint64 frame);
    Status updateGeometry(Object3D *model, QQuick3DGeometry *geometry);

    QUrl m_source;
    qint64 m_since = 0;
    bool m_askedAgain = false;
    QPointer<QQuick3DGeometry> m_geometry;
    QByteArray m_vertices;
    QByteArray m_targets;
    QList<float> m_weights;
    Box m_box;
};

bool hasTriangles(const QQuick3DGeometry *geometry);

} // namespace Shadows3D
