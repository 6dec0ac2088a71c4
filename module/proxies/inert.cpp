#include "proxies/inert.h"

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

} // namespace Shadows3D
