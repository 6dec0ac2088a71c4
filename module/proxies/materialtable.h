#pragma once

#include "content/materials.h"
#include "proxies/modelproxies.h"

namespace Shadows3D {

struct Inherited
{
    float opacity = 1;
    const Object3D *fader = nullptr; // the nearest node whose opacity is below 1
    bool mirrored = false;
    bool visible = true;
    // False keeps a shadow off the model in the role Depth, and ink in the role Outline.
    bool marked = true;

    // What a node has from itself and all its ancestors.
    static Inherited at(Object3D *node, const Inventory &inventory);
    [[nodiscard]] Inherited under(const Object3D *node, const Inventory &inventory) const;
};

// Chooses the materials of a proxy from its role and the class of each of the original's materials.
class MaterialTable
{
public:
    struct Choice
    {
        QObjectList materials; // empty if the proxy draws nothing
        // Whether `materials` includes a material of the user's.
        bool keepsOwn = false;
        // Whether the view needs its depth effect, since the proxy does not write its depth as colour.
        bool needsDepthEffect = false;
        bool drawnLast = false;
        // Whether `materials` are all solid or blank, and so owe nothing to the model's own.
        bool isPlain = true;
        // The material for a second proxy, which writes the depth that a blended material of the user's does not.
        Object3D *depthOnly = nullptr;
    };

    // `selection` may be null. Make a new table whenever a material has changed.
    MaterialTable(ModelProxies::Role role, MaterialPool &pool, const Selection *selection, Classifier classifier,
                  ModelProxies::Panes panes)
        : m_role(role), m_panes(panes), m_pool(pool), m_selection(selection), m_classifier(std::move(classifier))
    {
    }

    // `eyeInside` is true if the view's camera is a light inside the model. Back faces are then culled, to let it out.
    Choice choose(Object3D *model, const Inherited &inherited, bool eyeInside);

private:
    struct Mesh;

    [[nodiscard]] bool readsWidthMap(const MaterialClass &own) const;
    [[nodiscard]] MaterialKey::Slot slotFor(const Mesh &mesh, QObject *material, const MaterialClass &own) const;
    [[nodiscard]] MaterialKey keyFor(const Mesh &mesh, QObject *material, const MaterialClass &own) const;

    ModelProxies::Role m_role;
    ModelProxies::Panes m_panes;
    MaterialPool &m_pool;
    const Selection *m_selection;
    Classifier m_classifier;
};

} // namespace Shadows3D
