#pragma once

#include "compat/spareparts.h"

#include <optional>

namespace Shadows3D {

// Identifies a proxy's material. Each value that is set becomes the property of the same name on that material.
struct MaterialKey
{
    enum Slot {
        Own, // the user's material, which is never in a pool
        Blank, // draws nothing
        Solid,
        Alpha, // reproduces the alpha of `original`
        Skinned, // for a mesh that breaksDepthPass()
        DepthOnly, // writes the depth of a material that blends
        SlotCount,
    };

    Slot slot = Own;
    std::optional<int> cullMode;
    QObject *original = nullptr;
    std::optional<bool> skinned;
    std::optional<bool> instanced;
    std::optional<bool> catches;
    std::optional<bool> inked;
    std::optional<bool> faded;
    std::optional<bool> flipped;
    std::optional<bool> twoSided;
    // The nearest node that fades the model, which is not a property. Models with the same fader share an opacity.
    const Object3D *fader = nullptr;

    bool operator<(const MaterialKey &other) const;
};

// Holds the materials of one set of proxies, one for each key.
class MaterialPool
{
public:
    struct Setup
    {
        std::array<QPointer<QQmlComponent>, MaterialKey::SlotCount> components;
        // If set, the `rules` of the Solid and Alpha materials.
        QPointer<QObject> rules;
        // The materials are borrowed from `parts` under the name `sort`. If `parts` is null, they are made in `scene`.
        QPointer<SpareParts> parts;
        QString sort;
        QPointer<Object3D> scene;
    };

    void setUp(const Setup &setup) { m_setup = setup; }
    // Returns null while the view is being destroyed. `fade` is the opacity that the key's fader gives.
    Object3D *get(const MaterialKey &key, float fade);
    // Releases the materials whose original is gone, and the casters with a `fade` that have not been used since the
    // last sweep. The others stay, since their models may come into sight again.
    void sweep();
    // Releases only the materials whose original is gone.
    void dropOrphans();
    void clear() { m_entries.clear(); }

private:
    struct Entry
    {
        QPointer<QObject> original;
        SpareParts::Part material;
        bool used = false;
    };

    [[nodiscard]] SpareParts::Part make(const MaterialKey &key) const;

    Setup m_setup;
    std::map<MaterialKey, Entry> m_entries;
};

} // namespace Shadows3D
