#include "proxies/receivermaterials.h"

#include "compat/models.h"
#include "content/materials.h"

#include <algorithm>

namespace Shadows3D {
namespace {

bool hasPlainTriangles(Object3D *model)
{
    return !isPointsOrLines(model) && !hasTranslucentInstances(model) && !isSkinned(model)
        && readList(model, "morphTargets").isEmpty();
}

} // namespace

void ReceiverMaterials::setUp(QQmlComponent *opaque, QQmlComponent *skinned, Object3D *scene)
{
    m_opaque = opaque;
    m_skinned = skinned;
    m_scene = scene;
}

ReceiverMaterials::Choice ReceiverMaterials::choose(Object3D *model, float opacity, Object3D *proxy)
{
    const QObjectList own = readList(model, "materials");
    // A mesh that only shows a shadow must not see itself in what it is clipped by.
    if (own.isEmpty() || read<bool>(own.first(), "s3dOnlyShadow"))
        return {};
    if (!m_opaque)
        return {own};
    if (opacity < 1)
        return {};

    const bool catches = read<bool>(model, "receivesShadows");
    if (breaksDepthPass(model)) {
        if (std::all_of(own.begin(), own.end(), blends))
            return {};
        proxy->setProperty("depthBias", -1e9);
        return {standIn(m_skinned, catches, read<int>(own.first(), "cullMode")), true};
    }
    if (!hasPlainTriangles(model) || !std::all_of(own.begin(), own.end(), isOpaque))
        return {catches ? own : standIn(m_opaque, false, backFaceCulling), true};
    Choice choice;
    for (const QObject *material : own)
        choice.materials += standIn(m_opaque, catches, read<int>(material, "cullMode"));
    return choice;
}

QObjectList ReceiverMaterials::standIn(QQmlComponent *component, bool catches, int cullMode)
{
    std::unique_ptr<Object3D> &material = m_standIns[{component, catches, cullMode}];
    if (!material) {
        material = makeResource(
            component, {{QStringLiteral("catches"), catches}, {QStringLiteral("cullMode"), cullMode}}, m_scene);
    }
    return material ? QObjectList{material.get()} : QObjectList();
}

} // namespace Shadows3D
