#pragma once

#include "core/box.h"
#include "scene/camerastate.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Where the casters of a shadow are: the content of a layer, or nodes in the scene.
class CasterGroup : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCasterGroup)
    QML_UNCREATABLE("")
    // The origin of the layer or the owner: on screen, and the texels per scene unit there.
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY measured)
    Q_PROPERTY(double unitScale MEMBER m_unitScale NOTIFY measured)
    // Counts the changes to what boundsIn() tells.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)

public:
    using QObject::QObject;

    // The minimum and the maximum after a transform from the scene, or nothing while no caster is shown.
    // `tight` asks for SceneContent::shapeIn().
    Q_INVOKABLE virtual QList<QVector3D> boundsIn(const QMatrix4x4 &transform, bool tight) const = 0;

signals:
    void measured();
    void revised();

protected:
    static QList<QVector3D> cornersOf(const Box &box)
    {
        return box.isEmpty() ? QList<QVector3D>() : QList{box.minimum, box.maximum};
    }
    // With no camera, the origin is not seen.
    void setOrigin(const CameraState *camera, const QVector3D &origin)
    {
        m_origin = camera ? camera->toTexels.map(origin).toPointF() : QPointF();
        m_unitScale = camera ? camera->scaleAt(origin) : 0;
        emit measured();
    }
    void revise()
    {
        ++m_revision;
        emit revised();
    }

private:
    QPointF m_origin;
    double m_unitScale = 1;
    int m_revision = 0;
};

} // namespace Shadows3D
