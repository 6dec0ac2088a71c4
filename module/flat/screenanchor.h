#pragma once

#include "compat/sceneprobe.h"
#include "content/lineage.h"

#include <QMatrix4x4>
#include <QQmlParserStatus>

#include <optional>

namespace Shadows3D {

// The C++ part of a ScreenAnchor3D. It moves the node at once whenever the camera, the target or an ancestor of any of
// them changes, so the node is in place before anything prepares a frame.
class ScreenAnchor : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dScreenAnchor)
    // Set once.
    Q_PROPERTY(QQuick3DObject *node MEMBER m_node NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *target MEMBER m_target NOTIFY setupChanged)
    Q_PROPERTY(double distance MEMBER m_distance NOTIFY setupChanged)
    // The size of the target, or of the view if there is none.
    Q_PROPERTY(QSizeF size MEMBER m_size NOTIFY sizeChanged)

public:
    using QObject::QObject;
    ~ScreenAnchor() override { delete m_probe; }
    Q_DISABLE_COPY_MOVE(ScreenAnchor)

    void classBegin() override { }
    void componentComplete() override;

signals:
    void setupChanged();
    void sizeChanged();

private:
    class Polisher;

    void invalidate();
    void rewatch();
    void findView();
    void place();
    void write(const QMatrix4x4 &transform);
    [[nodiscard]] double distanceWithin(double nearest, double farthest) const;

    QPointer<Object3D> m_node;
    QPointer<QQuickItem> m_target;
    double m_distance = 500;
    QSizeF m_size{0, 0};

    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_camera;
    Lineage m_lineage;
    Watcher m_watcher;
    QPointer<SceneProbe> m_probe; // a child of the node
    std::unique_ptr<QQuickItem> m_polisher; // a child item of the view
    std::optional<QMatrix4x4> m_written;
    QMatrix4x4 m_readBack; // the node's transform as Qt has rounded it
    bool m_stale = false; // the watched objects may be the wrong ones, or half destroyed
    bool m_placing = false;
};

} // namespace Shadows3D
