#include "proxies/surfacematerials.h"

#include "compat/models.h"

namespace Shadows3D {

bool SurfaceMaterials::Key::operator<(const Key &other) const
{
    return std::tie(component, original, cullMode, skinned, instanced)
        < std::tie(other.component, other.original, other.cullMode, other.skinned, other.instanced);
}

SurfaceMaterials::Choice SurfaceMaterials::choose(Object3D *model, const CasterMaterials::Inherited &inherited,
                                                  bool aroundEye, Object3D *scene)
{
    const bool pointsOrLines = isPointsOrLines(model);
    Choice choice;
    for (QObject *material : readList(model, "materials")) {
        if (!m_solidities.contains(material))
            m_solidities.insert(material, solidityOf(material));
        Solidity solidity = m_solidities.value(material);
        if (pointsOrLines && (solidity == Solidity::Solid || solidity == Solidity::CutOut))
            solidity = Solidity::Custom;
        const Key key = keyFor({model, material, solidity, inherited, aroundEye});
        if (QObject *chosen = key.component ? standIn(key, scene) : material)
            choice.materials.append(chosen);
        choice.needsDepthEffect = choice.needsDepthEffect || !key.component;
    }
    return choice;
}

SurfaceMaterials::Key SurfaceMaterials::keyFor(const Surface &surface) const
{
    const auto &[model, material, solidity, inherited, aroundEye] = surface;
    const bool custom = solidity == Solidity::Custom;
    const bool readsMask = m_mask && isToon(material) && masksOf(material).contains(m_mask);
    if (solidity == Solidity::Invisible || solidity == Solidity::Translucent || (custom && !m_casting)
        || readsMask != m_masking) {
        return {m_blank};
    }
    if (custom && !crashesDepthPass(model))
        return {};

    const int lightsCullMode = aroundEye || (isClosed(model) && !inherited.mirrored) ? backFaceCulling : noCulling;
    Key key{m_solid, nullptr, m_casting ? lightsCullMode : read<int>(material, "cullMode"),
            m_painting && isSkinned(model), m_painting && readObject(model, "instancing")};
    if (solidity == Solidity::CutOut || (m_casting && breaksDepthPass(model))) {
        key.component = m_cutOut;
        key.original = solidity == Solidity::CutOut ? material : nullptr;
    }
    return key;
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
