#include "proxies/lightcopies.h"

#include "compat/treechanges.h"
#include "core/nodes.h"
#include "proxies/mirror.h"

#include <algorithm>

namespace Shadows3D {
namespace {

QByteArray typeOf(const Object3D *light)
{
    if (light->inherits("QQuick3DSpotLight"))
        return "SpotLight";
    return light->inherits("QQuick3DPointLight") ? "PointLight" : "DirectionalLight";
}

void place(Object3D *copy, const QMatrix4x4 &transform)
{
    // Qt transforms a light's direction like a normal, by the inverse transpose.
    const QVector3D back = transform.inverted().row(2).toVector3D().normalized();
    copy->setProperty("position", transform.column(3).toVector3D());
    copy->setProperty("rotation", QQuaternion::fromDirection(back, transform.column(1).toVector3D().normalized()));
}

// Qt lists a node's child lights after all the lights below the node's other children.
void insertInQtsOrder(QList<LightCopies::Light> &lights, const LightCopies::Light &light)
{
    const QList<Object3D *> above = lineageOf(light.original);
    const auto isHigher = [&](const LightCopies::Light &other) {
        Object3D *parent = other.original->parentItem();
        return parent != light.original->parentItem() && above.contains(parent);
    };
    lights.insert(std::find_if(lights.cbegin(), lights.cend(), isHigher), light);
}

} // namespace

void LightCopies::update(const QList<Light> &lights, Object3D *scene, const QObject *relative)
{
    if (lights.isEmpty()) {
        clear();
        return;
    }
    if (!m_holder)
        m_holder = makeObject(relative, "Node", scene);

    std::vector<Copy> earlier = std::exchange(m_copies, {});
    // Qt lists lights that enter a scene together in reverse order, and drops those past its limit. From 6.5 to 6.8 the
    // order also changes highlights.
    for (auto each = lights.crbegin(); each != lights.crend(); ++each) {
        const Light &light = *each;
        const auto found = std::find_if(earlier.begin(), earlier.end(),
                                        [&](const Copy &copy) { return copy.original == light.original; });
        std::unique_ptr<Object3D> copy = found == earlier.end() ? nullptr : std::move(found->light);
        if (!copy) {
            copy = makeObject(relative, typeOf(light.original), m_holder.get());
            new Mirror(light.original, copy.get(), Mirror::ownProperties(copy.get(), {"scope"}));
        }
        place(copy.get(), sceneTransform(light.original));
        copy->setProperty("visible", light.visible);
        writeObject(copy.get(), "scope", light.scope);
        m_copies.push_back({light.original, std::move(copy)});
    }
}

void LightCopies::follow(const SceneLights &lights, const Lineage *moved, QQuickItem *view, const QObject *relative)
{
    if (m_revision == lights.revision())
        return;
    Object3D *root = moved ? moved->node() : nullptr;
    QList<Light> wanted;
    for (const auto &light : lights.all()) {
        if (!light->node())
            continue;
        auto *scope = readObject(light->node(), "scope");
        if (!scope || movedAncestorOf(scope) == root) {
            if (movedAncestorOf(light->node()) != root)
                insertInQtsOrder(wanted, {light->node(), scope, light->isVisible()});
        } else if (moved && moved->nodes().contains(scope)) {
            insertInQtsOrder(wanted, {light->node(), root, light->isVisible()});
        }
    }
    update(wanted, readObject(view, "scene"), relative);
    m_revision = lights.revision();
}

void LightCopies::clear()
{
    m_revision = -1;
    m_copies.clear();
    m_holder.reset();
}

} // namespace Shadows3D
