#include "compat/spareparts.h"

#include "compat/models.h"
#include "compat/treechanges.h"

#include <QQmlContext>
#include <QQmlProperty>

namespace Shadows3D {
namespace {

// Returns a lent Model's holder: the node that is the Model's parent in the scene, but its QObject child.
Object3D *holderOf(const Object3D *model)
{
    return model->findChild<Object3D *>(QString(), Qt::FindDirectChildrenOnly);
}

void strip(Object3D *model)
{
    model->setProperty("visible", false);
    model->setProperty("source", QUrl());
    writeObject(model, "geometry", nullptr);
    setMaterials(model, {});
}

} // namespace

void SpareParts::GiveBack::operator()(Object3D *part) const
{
    std::unique_ptr<Object3D> owned(part);
    if (home && clear(part))
        home->m_parts.emplace(sort, std::move(owned));
}

SpareParts *SpareParts::of(const QQuickItem *view)
{
    return view->findChild<SpareParts *>(QString(), Qt::FindDirectChildrenOnly);
}

SpareParts::Part SpareParts::take(const QString &sort, std::function<bool(Object3D *)> clear)
{
    const auto found = m_parts.extract(sort);
    return {found ? found.mapped().release() : nullptr, GiveBack{this, sort, std::move(clear)}};
}

SpareParts::Part SpareParts::lend(const QString &sort, QQmlComponent *component, const QVariantMap &properties)
{
    QStringList objects = properties.keys();
    objects.removeIf([&](const QString &name) {
        return !properties[name].metaType().flags().testFlag(QMetaType::PointerToQObject);
    });
    Part part = take(sort, [objects](Object3D *returned) {
        for (const QString &name : objects)
            QQmlProperty::write(returned, name, QVariant::fromValue<QObject *>(nullptr));
        return true;
    });
    if (part) {
        for (auto it = properties.begin(); it != properties.end(); ++it)
            QQmlProperty::write(part.get(), it.key(), it.value());
    } else if (const QQmlContext *context = component->creationContext(); context && context->isValid()) {
        QObject *made = component->createWithInitialProperties(properties, context->engine()->rootContext());
        part.reset(qobject_cast<Object3D *>(made));
        part->setParentItem(readObject(m_view, "scene"));
        TreeChanges::note();
    }
    return part;
}

bool SpareParts::isPlain(Object3D *model)
{
    return !isSkinned(model) && !readObject(model, "instancing") && !readObject(model, "instanceRoot")
        && readList(model, "morphTargets").isEmpty();
}

SpareParts::Part SpareParts::lendModel()
{
    Part model = take(QStringLiteral("Model"), [this](Object3D *returned) {
        Object3D *holder = holderOf(returned);
        if (!holder || !isPlain(returned))
            return false;
        for (QObject *child : QObjectList(returned->children())) {
            if (child != holder)
                delete child;
        }
        strip(returned);
        holder->setParentItem(readObject(m_view, "scene"));
        return true;
    });
    if (!model)
        model.reset(makeObject(m_view, "Model", nullptr).release());
    return model;
}

SpareParts::Part SpareParts::lendBatch()
{
    Part model = take(QStringLiteral("Batch"), [](Object3D *returned) {
        strip(returned);
        return true;
    });
    if (!model)
        model.reset(makeObject(m_view, "Model", readObject(m_view, "scene")).release());
    model->setProperty("visible", true);
    return model;
}

// Qt misses a direct move to a parent that it has not drawn yet, unless the old parent (the holder) is destroyed.
void SpareParts::place(Object3D *model, Object3D *parent)
{
    const Object3D *old = holderOf(model);
    if (old && old->parentItem() == parent)
        return;
    Object3D *holder = makeObject(model, "Node", parent).release();
    holder->setParent(model);
    model->setParentItem(holder);
    delete old;
}

} // namespace Shadows3D
