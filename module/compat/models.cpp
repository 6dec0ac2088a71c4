#include "compat/models.h"

#include "compat/qtversion.h"
#include "core/nodes.h"

#include <QQuickWindow>

#include <cmath>

namespace Shadows3D {
namespace {

struct Completable : Object3D
{
    using Object3D::isComponentComplete;
};

} // namespace

QUrl meshSource(const Object3D *model)
{
    if (auto primitive = read<QUrl>(model, "source"); primitive.path().isEmpty())
        return primitive;
    // The source of a model that RuntimeLoader has made is a key, which must not be resolved. A made-up scheme protects
    // the key, since Qt uses the bare path of a URL that is neither a file nor a resource.
    QUrl source = resolvedUrl(model, "source");
    if (source.isRelative())
        source.setScheme(QStringLiteral("mesh"));
    return source;
}

void setMaterials(QObject *model, const QObjectList &materials)
{
    const QObjectList former = readList(model, "materials");
    if (areEqual(former, materials))
        return;
    for (const QObject *material : former)
        QObject::disconnect(material, &QObject::destroyed, model, nullptr);
    writeList(model, "materials", materials);
}

bool isCompleted(Object3D *node)
{
    return (node->*&Completable::isComponentComplete)();
}

void recomputeBounds(Object3D *model)
{
    const QVariant source = model->property("source");
    model->setProperty("source", QUrl());
    model->setProperty("source", source);
}

void moveNode(Object3D *node, Object3D *parent)
{
    if (node && node->parentItem() != parent) {
        node->setParentItem(nullptr);
        node->setParentItem(parent);
    }
}

QQuaternion rotationThatGives(const QQuaternion &rotation)
{
    if (!qtIsAtLeast(5))
        return rotation;
    // Scaling the quaternion usually works. Otherwise, Qt's input lay within two ULPs of each component: try all 5^4.
    for (int i = 0; i < 64 + 625; ++i) {
        QVector4D parts = rotation.toVector4D() * (i < 64 ? 1 + float(i) * 0.0137F : 1);
        for (int part = 0, digits = i - 64; part < 4 && digits >= 0; ++part, digits /= 5) {
            for (int step = std::abs(digits % 5 - 2); step > 0; --step)
                parts[part] = std::nextafter(parts[part], digits % 5 < 2 ? -2.F : 2.F);
        }
        if (QQuaternion(parts).normalized() == rotation)
            return QQuaternion(parts);
    }
    return rotation;
}

void setExactTransform(QObject *node, const QMatrix4x4 &transform)
{
    setTransform(node, transform);
    if (!qtIsAtLeast(5) || qtIsAtLeast(8))
        return;
    const QQuaternion rotation = NodeProperty::rotation.read(node);
    const auto error = [&](const QVector3D &axis) {
        return (rotation * axis - transform.mapVector(axis).normalized()).length();
    };
    if (error({0, 1, 0}) + error({0, 0, 1}) > 1e-5F) {
        NodeProperty::rotation.write(node, rotation * QQuaternion::fromEulerAngles(0, 0, 3));
        setTransform(node, transform);
    }
}

void restartAntialiasing(Object3D *node)
{
    const QVector3D other(1 - NodeProperty::position.read(node).x(), 0, 0);
    NodeProperty::position.write(node, other);
    NodeProperty::pivot.write(node, other);
}

bool isSkinned(const Object3D *model)
{
    return readObject(model, "skin") || readObject(model, "skeleton");
}

bool breaksDepthPass(const Object3D *model)
{
    return !qtIsAtLeast(8) && isSkinned(model);
}

bool crashesDepthPass(const Object3D *model)
{
    return breaksDepthPass(model) && QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL;
}

} // namespace Shadows3D
