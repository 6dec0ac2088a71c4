#include "compat/treechanges.h"

#include "compat/qtversion.h"

#include <utility>

namespace Shadows3D {
namespace {

// A render thread uses the count only while the GUI thread waits.
unsigned count = 0;

} // namespace

void TreeChanges::note()
{
    if (qtIsAtLeast(10))
        ++count;
}

bool TreeChanges::take()
{
    return std::exchange(m_seen, count) != count;
}

std::unique_ptr<Object3D> makeObject(const QObject *relative, const QByteArray &type, Object3D *parent)
{
    std::unique_ptr<Object3D> object(qobject_cast<Object3D *>(instantiate(qmlEngine(relative), type)));
    QObject::connect(object.get(), &Object3D::parentChanged, &TreeChanges::note);
    object->setParentItem(parent);
    return object;
}

QQuickItem *makeView(QQmlEngine *engine)
{
    auto *view = qobject_cast<QQuickItem *>(instantiate(engine, "View3D"));
    Object3D *environment = makeObject(view, "SceneEnvironment", readObject(view, "scene")).release();
    environment->setParent(view);
    writeObject(view, "environment", environment);
    return view;
}

} // namespace Shadows3D
