#include "core/nodes.h"

namespace Shadows3D {

bool isNode(const QObject *object)
{
    return object->inherits("QQuick3DNode");
}

QMatrix4x4 localTransform(const Object3D *node)
{
    QMatrix4x4 transform;
    transform.translate(NodeProperty::position.read(node));
    if (const QQuaternion rotation = NodeProperty::rotation.read(node); !rotation.isIdentity())
        transform.rotate(rotation);
    transform.scale(NodeProperty::scale.read(node));
    transform.translate(-NodeProperty::pivot.read(node));
    return transform;
}

bool mirrors(const Object3D *node)
{
    const auto scale = NodeProperty::scale.read(node);
    return scale.x() * scale.y() * scale.z() < 0;
}

QMatrix4x4 sceneTransform(const Object3D *node)
{
    return node && isNode(node) ? sceneTransform(node->parentItem()) * localTransform(node) : QMatrix4x4();
}

void setTransform(QObject *node, const QMatrix4x4 &transform)
{
    const QVector3D x = transform.column(0).toVector3D();
    const QVector3D y = transform.column(1).toVector3D();
    const QVector3D z = transform.column(2).toVector3D();
    const float handedness = QVector3D::dotProduct(QVector3D::crossProduct(x, y), z) < 0 ? -1 : 1;
    NodeProperty::position.write(node, transform.column(3).toVector3D());
    NodeProperty::rotation.write(node, QQuaternion::fromDirection(z.normalized(), y.normalized()));
    NodeProperty::scale.write(node, QVector3D(handedness * x.length(), y.length(), z.length()));
}

bool hasLayers(const QObject *node)
{
    return nativeType(node)->indexOfProperty("layers") >= 0;
}

int layersOf(const QObject *node)
{
    return hasLayers(node) ? read<int>(node, "layers") : 0;
}

void setLayers(QObject *node, int layers)
{
    if (hasLayers(node))
        node->setProperty("layers", layers);
}

} // namespace Shadows3D
