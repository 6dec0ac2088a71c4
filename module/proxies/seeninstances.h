#pragma once

#include "content/viewstate.h"

#include <QtQuick3D/QQuick3DInstancing>

namespace Shadows3D {

// The instances of a model that its instancingLodMin and instancingLodMax let the user's camera see. A proxy in a
// light's view needs this table, since Qt would measure those distances from the light.
class SeenInstances : public QQuick3DInstancing
{
    Q_OBJECT

public:
    // Gives `proxy` such a table if `model` has either limit, and otherwise the model's own. To be called whenever the
    // limits or the model's table change.
    static void follow(Object3D *model, Object3D *proxy, ViewState &state);

protected:
    QByteArray getInstanceBuffer(int *count) override;

private:
    SeenInstances(Object3D *proxy, ViewState &state);
    void choose(const QVector3D &eye);

    QByteArray m_all;
    QByteArray m_seen;
    float m_nearest = -1;
    float m_farthest = -1;
};

} // namespace Shadows3D
