#pragma once

#include "core/objects.h"

#include <QQmlComponent>

#include <map>

namespace Shadows3D {

// The toon copies of one style, one for each material, and the models that have them in place of their own. A copy
// lasts as long as its original, used or not, since a Model keeps buffers for each material that it has ever had.
class ToonCopies
{
public:
    // Whether `material` is of a type that a style replaces, or is a toon copy of such a material.
    [[nodiscard]] static bool isReplaced(QObject *material);

    // begin() and end() enclose a round. A model without a giveTo() in the round gets its own materials back.
    void begin();
    void end();
    // Gives all models their own materials back, and destroys the copies.
    void clear();
    // Gives `model` toon copies, which `component` makes in `holder`. Another style's copies are replaced too.
    void giveTo(Object3D *model, QQmlComponent *component, Object3D *holder);

    // Whether any model of the last round has been given other materials since, for which Qt sends no signal.
    [[nodiscard]] bool isOutdated() const;
    [[nodiscard]] QObjectList originals() const;

private:
    struct Copy
    {
        QPointer<QObject> original;
        std::unique_ptr<Object3D> material;
    };
    struct Restyled
    {
        QPointer<Object3D> model;
        QObjectList lists; // as in Inventory::Entry
    };

    QObject *copyOf(QObject *original, QQmlComponent *component, Object3D *holder);
    void restore(Object3D *model) const;

    std::map<const QObject *, Copy> m_copies; // by their originals
    QHash<const Object3D *, Restyled> m_models;
    QHash<const Object3D *, Restyled> m_earlier;
};

} // namespace Shadows3D
