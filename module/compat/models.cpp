#include "compat/models.h"

#include "compat/qtversion.h"
#include "core/nodes.h"

#include <QQuickWindow>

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
    // The source of a model that RuntimeLoader has made is a key, which must not be resolved. Of a URL that is neither
    // a file nor a resource, Qt takes the bare path.
    QUrl source = resolvedUrl(model, "source");
    if (source.isRelative())
        source.setScheme(QStringLiteral("mesh"));
    return source;
}

bool isCompleted(Object3D *node)
{
    return (node->*&Completable::isComponentComplete)();
}

void measureMeshAgain(Object3D *model)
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
