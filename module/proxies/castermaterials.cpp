#include "proxies/castermaterials.h"

#include "compat/models.h"
#include "content/materials.h"

#include <algorithm>

namespace Shadows3D {

CasterMaterials::Inherited CasterMaterials::Inherited::under(const Object3D *node) const
{
    const auto own = read<float>(node, "opacity");
    const auto scale = read<QVector3D>(node, "scale");
    return {opacity * std::min(own, 1.F), own < 1 ? node : fader, mirrored != (scale.x() * scale.y() * scale.z() < 0)};
}

CasterMaterials::Kind CasterMaterials::kindOf(const QObject *material)
{
    // Among CustomMaterials, only this module's are known. All but ToonMaterial show nothing but shadows.
    if (material->inherits("QQuick3DCustomMaterial")) {
        if (!read<bool>(material, "s3dKeepsShape"))
            return Custom;
        if (!isToon(material))
            return Invisible;
    }
    const AlphaMode mode = alphaModeOf(material);
    const QObject *map = mode == AlphaMode::Opaque ? nullptr : baseMapOf(material);
    const QObject *opacityMap = opacityMapOf(material);
    if (isRendered(map) || isRendered(opacityMap) || read<bool>(material, "baseColorSingleChannelEnabled")
        || read<bool>(material, "vertexColorsMaskEnabled")) {
        return Custom;
    }
    const bool solid =
        mode == AlphaMode::Opaque || (mode == AlphaMode::Default && !map && baseColorOf(material).alphaF() == 1);
    return solid && !opacityMap && read<float>(material, "opacity") >= 1
            && read<float>(material, "transmissionFactor") <= 0
        ? Solid
        : Alpha;
}

CasterMaterials::Choice CasterMaterials::choose(Object3D *model, Inherited inherited, bool translucentOnly)
{
    const bool faded = inherited.fader || hasTranslucentInstances(model);
    // A shader can tell from the model's matrix that it is mirrored, but a skin is drawn without that.
    const bool flipped = inherited.mirrored && isSkinned(model);
    const Variant variant{inherited.fader, faded, flipped};
    const bool pointsOrLines = isPointsOrLines(model);
    const QObjectList materials = readList(model, "materials");
    for (const QObject *material : materials) {
        if (Kind &kind = m_kinds[material]; kind == Unread)
            kind = kindOf(material);
    }
    if (std::all_of(materials.begin(), materials.end(), [this](auto *each) { return m_kinds[each] == Invisible; }))
        return {};

    const bool ownWouldCrash = crashesDepthPass(model);
    Choice choice;
    for (QObject *material : materials) {
        const bool leftOut = translucentOnly && !faded && solidityOf(material) != Solidity::Translucent;
        const Kind kind = leftOut ? Invisible : m_kinds[material];
        // The size of points and lines is the material's.
        const bool keepsOwn = kind == Custom || pointsOrLines;
        if (kind == Invisible) {
            choice.materials.append(standIn(material, {}, 0));
        } else if (keepsOwn && !ownWouldCrash) {
            choice.materials.append(material);
            choice.keepsOwn = true;
            choice.lacksDepth = choice.lacksDepth
                || (kind == Custom && !movesVertices(material) && !breaksDepthPass(model)
                    && (faded || blends(material)));
        } else if (kind == Solid && !faded && !flipped) {
            choice.materials.append(solid(!inherited.mirrored && isClosed(model)));
        } else {
            choice.materials.append(standIn(material, variant, inherited.opacity));
        }
    }
    // None can be made while the view is being destroyed.
    choice.materials.removeAll(nullptr);
    return choice;
}

Object3D *CasterMaterials::standIn(QObject *material, const Variant &variant, float opacity)
{
    StandIn &entry = m_standIns[{material, variant}];
    if (!entry.original) {
        const auto [fader, faded, flipped] = variant;
        const QVariantMap properties{{QStringLiteral("original"), QVariant::fromValue(material)},
                                     {QStringLiteral("faded"), faded},
                                     {QStringLiteral("flipped"), flipped}};
        entry.material = borrow(QStringLiteral("alpha"), m_setup.alpha, properties);
        if (!entry.material)
            return nullptr;
        entry.original = material;
    }
    if (!std::exchange(entry.chosen, true))
        entry.material->setProperty("fade", opacity);
    return entry.material.get();
}

Object3D *CasterMaterials::solid(bool closed)
{
    SpareParts::Part &material = closed ? m_closed : m_solid;
    if (!material) {
        material = closed ? borrow(QStringLiteral("closed"), m_setup.closed, {})
                          : borrow(QStringLiteral("solid"), m_setup.solid, {});
    }
    return material.get();
}

SpareParts::Part CasterMaterials::borrow(const QString &sort, QQmlComponent *component, QVariantMap properties) const
{
    properties.insert(QStringLiteral("rules"), QVariant::fromValue(m_setup.rules.data()));
    return m_setup.parts && component ? m_setup.parts->lend(sort, component, properties) : nullptr;
}

void CasterMaterials::sweep()
{
    m_kinds.clear();
    for (auto it = m_standIns.begin(); it != m_standIns.end();)
        it = std::exchange(it->second.chosen, false) ? std::next(it) : m_standIns.erase(it);
}

void CasterMaterials::clear()
{
    m_standIns.clear();
}

} // namespace Shadows3D
