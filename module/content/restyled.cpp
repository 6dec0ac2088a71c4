#include "content/restyled.h"

namespace Shadows3D {
namespace {

struct Restyling
{
    QPointer<Object3D> model;
    const void *style = nullptr;
    QObjectList own; // only ever compared
    QObjectList copies;
};

struct Restylings
{
    QHash<const Object3D *, Restyling> byModel;
    int revision = 0;
};

Restylings &restylings()
{
    static Restylings all;
    return all;
}

} // namespace

QObjectList materialsOf(Object3D *model)
{
    const QObjectList own = readList(model, "materials");
    const auto found = restylings().byModel.constFind(model);
    return found != restylings().byModel.cend() && found->model && areEqual(found->own, own) ? found->copies : own;
}

void setRestyled(Object3D *model, const void *style, const QObjectList &copies)
{
    Restyling &record = restylings().byModel[model];
    const Restyling before = std::exchange(record, {model, style, readList(model, "materials"), copies});
    if (!before.model || !areEqual(before.own, record.own) || !areEqual(before.copies, copies))
        ++restylings().revision;
}

bool unsetRestyled(const Object3D *model, const void *style)
{
    if (restylings().byModel.value(model).style != style)
        return false;
    restylings().byModel.remove(model);
    ++restylings().revision;
    return true;
}

int restyledRevision()
{
    return restylings().revision;
}

} // namespace Shadows3D
