#pragma once

#include "compat/materialloans.h"
#include "content/inventory.h"

#include <QQmlComponent>

#include <map>

namespace Shadows3D {

// The toon copies of one style, one for each material, and the models to which they are lent. A copy lasts
// as long as its original, used or not, since a Model keeps buffers for each material that it has ever had.
class ToonCopies
{
public:
    // Whether `material` is of a type that a style replaces.
    [[nodiscard]] static bool isReplaced(const QObject *material);

    // begin() and end() enclose a round. A model without a giveTo() in the round is drawn with its own materials again.
    // `window` draws the models, and may be null.
    void begin(QQuickWindow *window);
    void end();
    // Ends all loans, and destroys the copies.
    void clear();
    // See MaterialLoans::renew().
    void renew();
    // Lends `model` toon copies, which `component` makes in `holder`. Another style's copies are replaced too.
    void giveTo(Object3D *model, bool mirrored, QQmlComponent *component, Object3D *holder);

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
        ModelLists lists;
    };

    QObject *copyOf(QObject *original, bool mirrored, QQmlComponent *component, Object3D *holder);

    QPointer<MaterialLoans> m_loans;
    std::map<std::pair<const QObject *, bool>, Copy> m_copies; // by their originals, and whether the model is mirrored
    std::vector<std::unique_ptr<Object3D>> m_orphans; // of destroyed originals, until the round has ended their loans
    QHash<const Object3D *, Restyled> m_models;
    QHash<const Object3D *, Restyled> m_earlier;
};

} // namespace Shadows3D
