#include "proxies/inert.h"

#include "compat/models.h"
#include "core/nodes.h"

#include <QMetaProperty>

namespace Shadows3D {

const QByteArrayList Inert::switches{"pickable",         "castsShadows",        "receivesShadows",
                                     "castsReflections", "receivesReflections", "usedInBakedLighting"};

void Inert::make(QObject *model)
{
    if (model->findChild<Inert *>(QString(), Qt::FindDirectChildrenOnly))
        return;
    auto *inert = new Inert(model);
    inert->switchOff();
    const QMetaObject *type = model->metaObject();
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("switchOff()"));
    for (const QByteArray &name : switches)
        connect(model, type->property(type->indexOfProperty(name.constData())).notifySignal(), inert, slot);
}

void Inert::switchOff()
{
    for (const QByteArray &name : switches)
        parent()->setProperty(name.constData(), false);
}

void Stance::placeLike(const QObject *node)
{
    scale = NodeProperty::scale.read(node);
    position = NodeProperty::position.read(node);
    rotation = NodeProperty::rotation.read(node);
    pivot = NodeProperty::pivot.read(node);
}

void Stance::restore(QObject *node) const
{
    NodeProperty::visible.write(node, visible);
    NodeProperty::opacity.write(node, opacity);
    NodeProperty::scale.write(node, scale);
    NodeProperty::position.write(node, position);
    NodeProperty::pivot.write(node, pivot);
    if (NodeProperty::rotation.read(node) != rotation)
        NodeProperty::rotation.write(node, rotationThatGives(rotation));
}

} // namespace Shadows3D
