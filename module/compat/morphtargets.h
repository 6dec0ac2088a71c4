#pragma once

#include <QtQuick3D/QQuick3DGeometry>

// From Qt 6.6 a Geometry keeps its morph targets apart from its vertices. The functions in this file read the targets
// whichever Qt built the module, and find none while an older Qt runs.
namespace Shadows3D {

// Has the same layout as QQuick3DGeometry::TargetAttribute.
struct TargetAttribute
{
    quint32 targetId = 0;
    QQuick3DGeometry::Attribute attr;
    int stride = 0;
};

// False if the running Qt has separate morph targets, but this build cannot read them.
bool canReadTargets();
QByteArray targetData(const QQuick3DGeometry *geometry);
QList<TargetAttribute> targetAttributes(const QQuick3DGeometry *geometry);

} // namespace Shadows3D
