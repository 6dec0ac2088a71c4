#pragma once

#include "compat/spareparts.h"
#include "content/materials.h"

#include <QPointer>
#include <QQmlComponent>

#include <map>
#include <tuple>

namespace Shadows3D {

// The materials of proxies that cast a shadow. Those of the originals will not do: they hide the faces that are turned
// away, and if they blend they write no depth. See CasterView.qml for what the stand-ins draw.
class CasterMaterials
{
public:
    // What a model has from its node and those above it.
    struct Inherited
    {
        float opacity = 1;
        // The nearest node that fades it, or null. Models with the same one have the same opacity.
        const Object3D *fader = nullptr;
        bool mirrored = false;

        [[nodiscard]] Inherited under(const Object3D *node) const;
    };
    struct Choice
    {
        QObjectList materials;
        // Whether a material of the user's is among them, and whether Qt will leave that out of the depth texture.
        bool keepsOwn = false;
        bool lacksDepth = false;
    };

    struct Setup
    {
        // `alpha` makes a stand-in for a material that has an alpha to follow. `solid` serves all others, and
        // `closed` is the same for meshes whose back faces can be left out.
        QPointer<QQmlComponent> solid;
        QPointer<QQmlComponent> closed;
        QPointer<QQmlComponent> alpha;
        // The `rules` of them all.
        QPointer<QObject> rules;
        QPointer<SpareParts> parts;
    };

    void setUp(const Setup &setup) { m_setup = setup; }
    // With `translucentOnly`, what is opaque draws nothing.
    Choice choose(Object3D *model, Inherited inherited, bool translucentOnly);
    // Hands back the stand-ins that have not been chosen since the last sweep.
    void sweep();
    void clear();

private:
    enum Kind { Unread, Solid, Alpha, Custom, Invisible };
    // The node that fades the models, and the stand-in's `faded` and `flipped`.
    using Variant = std::tuple<const Object3D *, bool, bool>;
    struct StandIn
    {
        QPointer<QObject> original;
        SpareParts::Part material;
        bool chosen = false;
    };
    static Kind kindOf(const QObject *material);
    Object3D *standIn(QObject *material, const Variant &variant, float opacity);
    Object3D *solid(bool closed);
    SpareParts::Part borrow(const QString &sort, QQmlComponent *component, QVariantMap properties) const;

    Setup m_setup;
    SpareParts::Part m_solid;
    SpareParts::Part m_closed;
    QHash<const QObject *, Kind> m_kinds; // since the last sweep
    std::map<std::pair<const QObject *, Variant>, StandIn> m_standIns;
};

} // namespace Shadows3D
