#pragma once

#include "compat/spareparts.h"
#include "content/selection.h"

#include <optional>

namespace Shadows3D {

// Draws all the models that share a mesh and their proxies' materials as the instances of one Model. Such a model needs
// no proxy of its own, and none of its ancestors.
class Batches
{
public:
    // Returns the materials of an inventory entry's proxy, which are none if it draws nothing. Returns nothing if the
    // model cannot be an instance.
    using Chooser = std::function<std::optional<QObjectList>(qsizetype entry)>;

    struct Batch
    {
        QPointer<QObject> geometry;
        QPointer<Object3D> deformed;
        SpareParts::Part model; // null while the batch has no instances
        QByteArray rows; // for InstanceTable
    };

    // Fills the batches in `view` with the selected models, and returns the selected parts that they do not draw.
    // `choose` is asked only about a model that has changed since it was last asked.
    Selection::Parts update(QQuickItem *view, const SceneContent &content, const Selection &selection,
                            const Chooser &choose);
    // Has the next update() ask about every model.
    void forgetChoices();
    void clear();

    // For an owner that fills the rows itself. A batch lives while the result is held. A skinned or morphed model has a
    // batch to itself.
    std::shared_ptr<Batch> batchFor(Object3D *model, QObjectList materials);
    // Draws the rows of every batch in `view`, and empties them.
    void flush(QQuickItem *view);

    [[nodiscard]] bool isEmpty() const { return m_batches.empty(); }
    [[nodiscard]] bool hasGeometry() const;

private:
    struct Key
    {
        QUrl source;
        QObject *geometry = nullptr;
        QObjectList materials;
        int layers = 0;
        Object3D *deformed = nullptr;

        bool operator<(const Key &other) const;
    };
    struct Member
    {
        qint64 styleRevision = -1; // the entry's revision for which the rest was chosen
        bool isAroundEye = false;
        bool needsProxy = false;
        std::shared_ptr<Batch> batch;
    };

    static void draw(QQuickItem *view, const Key &key, Batch &batch);

    std::map<Key, std::shared_ptr<Batch>> m_batches;
    std::vector<Member> m_members; // one for each inventory entry
};

} // namespace Shadows3D
