#include "mirror/surfacematerials.h"

#include "compat/models.h"
#include "scene/meshbounds.h"

#include <QQuickWindow>

namespace Shadows3D {

bool SurfaceMaterials::Key::operator<(const Key &other) const
{
    return std::tie(component, original, cullMode, skinned, instanced)
        < std::tie(other.component, other.original, other.cullMode, other.skinned, other.instanced);
}

SurfaceMaterials::Choice SurfaceMaterials::choose(Object3D *model, const CasterMaterials::Inherited &inherited,
                                                  bool aroundEye, Object3D *scene)
{
    const auto *geometry = readObject<QQuick3DGeometry>(model, "geometry");
    const bool ownWouldCrash = breaksDepthPass(model) && QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL;
    const int lightsCullMode = aroundEye || (isClosed(model) && !inherited.mirrored) ? backFaceCulling : noCulling;

    Choice choice;
    for (QObject *material : readList(model, "materials")) {
        if (!m_solidities.contains(material))
            m_solidities.insert(material, solidityOf(material));
        const Solidity solidity = m_solidities.value(material);
        // The size of points and lines is the material's.
        const bool custom = solidity == Solidity::Custom || (geometry && !hasTriangles(geometry));
        Key key{m_solid, nullptr, m_casting ? lightsCullMode : read<int>(material, "cullMode"),
                m_painting && isSkinned(model), m_painting && readObject(model, "instancing")};
        if (solidity == Solidity::Invisible || solidity == Solidity::Translucent || (custom && !m_casting)) {
            key = {m_blank};
        } else if (custom && !ownWouldCrash) {
            choice.materials.append(material);
            choice.needsDepthEffect = true;
            continue;
        } else if (solidity == Solidity::CutOut || (m_casting && breaksDepthPass(model))) {
            key.component = m_cutOut;
            key.original = solidity == Solidity::CutOut ? material : nullptr;
        }
        if (Object3D *made = standIn(key, scene))
            choice.materials.append(made);
    }
    return choice;
}

Object3D *SurfaceMaterials::standIn(const Key &key, Object3D *scene)
{
    StandIn &entry = m_standIns[key];
    if (entry.material && entry.original == key.original)
        return entry.material.get();
    QVariantMap properties;
    if (key.cullMode != 0)
        properties.insert(QStringLiteral("cullMode"), key.cullMode);
    if (key.original)
        properties.insert(QStringLiteral("original"), QVariant::fromValue(key.original));
    if (key.skinned)
        properties.insert(QStringLiteral("skinned"), true);
    if (key.instanced)
        properties.insert(QStringLiteral("instanced"), true);
    entry = {key.original, makeResource(key.component, properties, scene)};
    return entry.material.get();
}

void SurfaceMaterials::sweep()
{
    m_solidities.clear();
    for (auto it = m_standIns.begin(); it != m_standIns.end();)
        it = it->first.original == it->second.original ? std::next(it) : m_standIns.erase(it);
}

} // namespace Shadows3D
