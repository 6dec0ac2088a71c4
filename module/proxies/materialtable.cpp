#include "proxies/materialtable.h"

#include "compat/models.h"
#include "content/restyled.h"
#include "core/nodes.h"

namespace Shadows3D {
namespace {

using Slot = MaterialKey::Slot;
using Role = ModelProxies::Role;

// The material of a proxy, by its role and the surface of the original. slotFor() has the exceptions.
Slot lookUp(Role role, Surface surface)
{
    constexpr Slot own = Slot::Own;
    constexpr Slot blank = Slot::Blank;
    constexpr Slot solid = Slot::Solid;
    constexpr Slot alpha = Slot::Alpha;
    // clang-format off
    constexpr std::array<std::array<Slot, 7>, 14> table{{
        // Invisible  Solid   Textured  Unblended  CutOut  Translucent  Custom
        {  own,       own,    own,      own,       own,    own,         own   }, // Picture
        {  blank,     solid,  alpha,    alpha,     alpha,  alpha,       own   }, // Caster
        {  blank,     blank,  blank,    alpha,     blank,  alpha,       blank }, // TranslucentCaster
        {  blank,     solid,  solid,    blank,     alpha,  blank,       own   }, // OpaqueCaster
        {  own,       solid,  solid,    solid,     own,    own,         own   }, // Depth
        {  blank,     solid,  solid,    solid,     alpha,  blank,       blank }, // Occluder
        {  blank,     solid,  solid,    solid,     alpha,  blank,       blank }, // Receiver
        {  blank,     solid,  solid,    solid,     alpha,  alpha,       own   }, // Outline
        {  blank,     solid,  solid,    blank,     alpha,  blank,       blank }, // SecondLayer
        {  blank,     alpha,  alpha,    alpha,     alpha,  alpha,       blank }, // InkColors
        {  blank,     solid,  alpha,    alpha,     alpha,  alpha,       blank }, // AtlasSilhouette
        {  blank,     solid,  solid,    solid,     alpha,  blank,       blank }, // AtlasDepth
        {  blank,     solid,  alpha,    alpha,     alpha,  alpha,       blank }, // AtlasFootprint
        {  blank,     solid,  solid,    solid,     alpha,  alpha,       blank }, // AtlasSurfaces
    }};
    // clang-format on
    return table.at(role).at(size_t(surface));
}

} // namespace

Inherited Inherited::at(Object3D *node, const Inventory &inventory)
{
    Inherited inherited;
    const QList<Object3D *> lineage = lineageOf(node);
    for (auto it = lineage.rbegin(); it != lineage.rend(); ++it)
        inherited = isNode(*it) ? inherited.under(*it, inventory) : inherited;
    return inherited;
}

Inherited Inherited::under(const Object3D *node, const Inventory &inventory) const
{
    const float own = inventory.opacityOf(node);
    return {opacity * std::min(own, 1.F), own < 1 ? node : fader, mirrored != mirrors(node),
            visible && inventory.isVisible(node)};
}

// The facts about a model that affect the choice of its proxy's materials.
struct MaterialTable::Mesh
{
    Object3D *model;
    Inherited inherited;
    bool eyeInside;
    bool faded = inherited.fader || hasTranslucentInstances(model);
    bool skinned = isSkinned(model);
    // The size of points and lines is a property of the user's material, so only that material can draw them.
    bool pointsOrLines = isPointsOrLines(model);

    [[nodiscard]] Surface surfaceWith(const MaterialClass &own) const
    {
        if (own.surface == Surface::Invisible || own.surface == Surface::Translucent)
            return own.surface;
        return faded ? Surface::Translucent : pointsOrLines ? Surface::Custom : own.surface;
    }
    // A shader can tell from a model's matrix that it is mirrored, but a skinned mesh is drawn without that matrix.
    [[nodiscard]] bool isFlipped() const { return skinned && inherited.mirrored; }
};

bool MaterialTable::readsWidthMap(const MaterialClass &own) const
{
    return own.hasWidthMap && (m_role == Role::Outline || m_role == Role::AtlasSurfaces);
}

Slot MaterialTable::slotFor(const Mesh &mesh, QObject *material, const MaterialClass &own) const
{
    if (m_panes != ModelProxies::WithGlass && (mesh.faded || own.isGlass) != (m_panes == ModelProxies::OnlyGlass))
        return Slot::Blank;
    const Surface surface = mesh.surfaceWith(own);
    Slot slot = lookUp(m_role, surface);
    if (slot == Slot::Solid && readsWidthMap(own))
        slot = Slot::Alpha;
    switch (m_role) {
    case Role::Picture:
    case Role::Occluder:
    case Role::SecondLayer:
    case Role::AtlasSilhouette:
    case Role::AtlasDepth:
    case Role::AtlasFootprint:
    case Role::AtlasSurfaces:
        return slot;
    case Role::InkColors:
        return reshapes(material) || mesh.pointsOrLines ? Slot::Blank : slot;
    case Role::Receiver:
        return m_selection->paintsOn(mesh.model, material) ? slot : Slot::Blank;
    case Role::Caster:
    case Role::TranslucentCaster:
        if (slot == Slot::Alpha && (!own.isCopyable || mesh.pointsOrLines))
            slot = Slot::Own;
        return (slot == Slot::Own && crashesDepthPass(mesh.model)) || (slot == Slot::Solid && mesh.isFlipped())
            ? Slot::Alpha
            : slot;
    case Role::Depth:
        if (breaksDepthPass(mesh.model))
            return own.surface == Surface::Invisible || own.surface == Surface::Translucent ? Slot::Blank
                                                                                            : Slot::Skinned;
        return own.writesDepth && !mesh.skinned && readList(mesh.model, "morphTargets").isEmpty() ? slot : Slot::Own;
    case Role::OpaqueCaster:
    case Role::Outline:
        if ((slot == Slot::Own && crashesDepthPass(mesh.model)) || (slot == Slot::Solid && breaksDepthPass(mesh.model)))
            slot = Slot::Alpha;
        // The user's material cannot mark its pixels as having no ink.
        if (slot == Slot::Own && !mesh.inherited.marked)
            slot = mesh.pointsOrLines ? Slot::Blank : Slot::Alpha;
        // A copy lacks the user's vertex shader, and would outline the wrong shape.
        return m_role == Role::Outline && slot == Slot::Alpha && reshapes(material) ? Slot::Blank : slot;
    }
    return slot;
}

MaterialKey MaterialTable::keyFor(const Mesh &mesh, QObject *material, const MaterialClass &own) const
{
    MaterialKey key;
    key.slot = slotFor(mesh, material, own);
    if (key.slot == Slot::Blank)
        return key;

    const auto ownCullMode = read<int>(material, "cullMode");
    const bool castsAlpha = key.slot == Slot::Alpha
        && (ModelProxies::castsByAlpha(m_role) || m_role == Role::AtlasSilhouette || m_role == Role::AtlasFootprint);
    if (ModelProxies::isSeenFromLight(m_role) || m_role == Role::AtlasFootprint) {
        // Both sides of a face cast. The back faces of a closed, solid mesh add nothing to the first layer.
        const bool closed =
            !castsAlpha && m_role != Role::SecondLayer && !mesh.inherited.mirrored && isClosed(mesh.model);
        // A lamp shines out of its own housing, but glass around it still casts in the scene.
        const bool isGlass = m_role == Role::TranslucentCaster && mesh.surfaceWith(own) == Surface::Translucent;
        key.cullMode = (mesh.eyeInside && !isGlass) || closed ? backFaceCulling : noCulling;
    } else {
        key.cullMode = ownCullMode;
    }
    if (key.slot == Slot::Alpha && own.isKnown
        && (castsAlpha || !own.fillsMesh() || readsWidthMap(own) || m_role == Role::InkColors))
        key.original = material;

    if (m_role == Role::Outline)
        key.inked = mesh.inherited.marked;
    if (ModelProxies::isInAtlas(m_role))
        key.skinned = mesh.skinned;
    if (castsAlpha) {
        // In an atlas, each instance has its own opacity.
        key.fader = ModelProxies::isInAtlas(m_role) ? nullptr : mesh.inherited.fader;
        key.faded = mesh.faded;
        key.flipped = mesh.isFlipped();
        key.twoSided = ownCullMode == noCulling;
    } else if (m_role == Role::InkColors) {
        key.instanced = readObject(mesh.model, "instancing") != nullptr;
    } else if (m_role == Role::Depth) {
        key.catches = mesh.inherited.marked && read<bool>(mesh.model, "receivesShadows");
    } else if (m_role == Role::Receiver || (m_role == Role::Outline && key.slot == Slot::Solid)) {
        key.skinned = mesh.skinned;
        key.instanced = readObject(mesh.model, "instancing") != nullptr;
    }
    return key;
}

MaterialTable::Choice MaterialTable::choose(Object3D *model, const Inherited &inherited, bool eyeInside)
{
    const QObjectList materials = materialsOf(model);
    // The mesh of a DropShadowMaterial must not be part of the coverage that its own shadow is clipped to.
    const bool keepsInvisible = lookUp(m_role, Surface::Invisible) == Slot::Own;
    if (materials.isEmpty() || (keepsInvisible && read<bool>(materials.constFirst(), "s3dOnlyShadow")))
        return {};
    if (m_role == Role::Picture && m_panes == ModelProxies::WithGlass)
        return {materials, true};
    if (m_role == Role::Depth && inherited.fader)
        return {};

    const Mesh mesh{model, inherited, eyeInside};
    Choice choice;
    bool draws = false;
    for (QObject *material : materials) {
        const MaterialClass own = m_classifier.of(material);
        MaterialKey key = keyFor(mesh, material, own);
        draws = draws || key.slot != Slot::Blank;
        choice.needsDepthEffect = choice.needsDepthEffect || key.slot == Slot::Own || key.slot == Slot::Skinned;
        choice.isPlain = choice.isPlain && (key.slot == Slot::Solid || key.slot == Slot::Blank);
        choice.drawnLast = choice.drawnLast || key.slot == Slot::Skinned;
        // The user's material cannot mark its pixels as catching no shadow.
        if (key.slot == Slot::Own && key.catches == false) {
            key.slot = Slot::Solid;
            key.cullMode = backFaceCulling;
        }
        if (key.slot != Slot::Own) {
            choice.materials.append(m_pool.get(key, ModelProxies::isInAtlas(m_role) ? 1 : inherited.opacity));
            continue;
        }
        choice.materials.append(material);
        choice.keepsOwn = true;
        if (ModelProxies::castsByAlpha(m_role) && mesh.surfaceWith(own) == Surface::Translucent && !own.isCopyable
            && inherited.opacity > 0 && !movesVertices(material) && !breaksDepthPass(model)) {
            MaterialKey depthKey;
            depthKey.slot = Slot::DepthOnly;
            depthKey.cullMode = eyeInside && m_role == Role::Caster ? backFaceCulling : noCulling;
            choice.depthOnly = m_pool.get(depthKey, 1);
        }
    }
    return draws && !choice.materials.contains(nullptr) ? choice : Choice();
}

} // namespace Shadows3D
