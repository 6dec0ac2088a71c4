#include "mirror/receivermaterials.h"

#include "scene/materials.h"

#include <algorithm>

namespace Shadows3D {

void ReceiverMaterials::setUp(Object3D *bystander, QQmlComponent *skinned, Object3D *scene)
{
    m_bystander = bystander;
    m_skinned = skinned;
    m_scene = scene;
}

QObjectList ReceiverMaterials::choose(Object3D *model, float opacity, Object3D *proxy)
{
    QObjectList own = readList(model, "materials");
    // A mesh that only shows a shadow must not see itself in what it is clipped by.
    if (own.isEmpty() || read<bool>(own.first(), "s3dOnlyShadow"))
        return {};
    const bool catches = read<bool>(model, "receivesShadows");
    if (!m_skinned || !breaksDepthPass(model))
        return m_bystander && !catches ? QObjectList{m_bystander} : own;

    if (opacity < 1 || std::all_of(own.begin(), own.end(), blends))
        return {};
    std::unique_ptr<Object3D> &standIn = m_skinnedStandIns.at(catches ? 1 : 0);
    if (!standIn)
        standIn = makeMaterial(m_skinned, {{QStringLiteral("catches"), catches}}, m_scene);
    proxy->setProperty("depthBias", -1e9);
    return standIn ? QObjectList{standIn.get()} : QObjectList();
}

} // namespace Shadows3D
