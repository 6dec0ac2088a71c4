#pragma once

#include "box.h"
#include "content.h"

#include <QUrl>

namespace Shadows3D {

// Where the visible part of some content lies.
class Extent
{
public:
    struct Part
    {
        Box box;
        QMatrix4x4 transform; // to the scene
        QPointer<QQuickItem> sheet; // null for a model
    };

    // `frame` counts the frames that Qt has synchronized.
    void measure(const Content &content, qint64 frame);

    // The bounds of the known parts, after a transform from the scene.
    [[nodiscard]] Box boundsIn(const QMatrix4x4 &transform) const;
    [[nodiscard]] const QList<Part> &parts() const { return m_parts; }
    [[nodiscard]] bool isEmpty() const { return m_parts.isEmpty() && !m_unbounded && !m_loading; }
    // Something may draw outside the parts: particles, a vertex shader, a skin.
    [[nodiscard]] bool isUnbounded() const { return m_unbounded; }
    // Qt tells a mesh file's bounds only after the next frame.
    [[nodiscard]] bool isLoading() const { return m_loading; }
    // Whether a Geometry has new vertices. It need not send any signal for that.
    [[nodiscard]] bool isOutdated() const;

private:
    struct Mesh
    {
        QUrl source;
        qint64 since = 0;
        QPointer<QObject> geometry;
        QByteArray vertices;
        Box box;
    };
    void measureModel(Object3D *model, const QMatrix4x4 &transform, Mesh &mesh, qint64 frame);
    void measureSheet(QQuickItem *sheet, QMatrix4x4 transform);

    QHash<const Object3D *, Mesh> m_meshes;
    QList<Part> m_parts;
    bool m_unbounded = false;
    bool m_loading = false;
};

} // namespace Shadows3D
