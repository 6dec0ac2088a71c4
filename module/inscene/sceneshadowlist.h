#pragma once

#include "content/selection.h"
#include "inscene/inkorder.h"
#include "inscene/surroundings.h"

namespace Shadows3D {

class SceneShadow;

// The shadows in one view's scene, and the facts about that scene which they all need.
class SceneShadowList : public QObject
{
    Q_OBJECT

public:
    explicit SceneShadowList(ViewState *state) : m_state(state) { }

    [[nodiscard]] ViewState &state() const { return *m_state; }
    [[nodiscard]] bool isEmpty() const { return m_members.isEmpty(); }
    // Each shadow removes itself before it is destroyed.
    void add(SceneShadow *shadow);
    void remove(SceneShadow *shadow);
    void stop();

    // The steps of a frame, in order. place() starts and places the shadows that no Crowd has taken.
    void poll();
    void collect(bool restructured);
    void measure();
    void place();

    // The shadows that are drawn in this frame, in tree order. A user's binding may destroy one at any time.
    [[nodiscard]] const QList<QPointer<SceneShadow>> &measured() const { return m_measured; }
    // Valid from measure() to the end of the frame.
    [[nodiscard]] const Surroundings &surroundings() const { return m_surroundings; }
    [[nodiscard]] const InkOrder &inkOrder() const { return m_inkOrder; }
    // The view's own scene if `lineage` reaches it, or else the imported one.
    [[nodiscard]] Object3D *rootAbove(const QList<Object3D *> &lineage) const;
    [[nodiscard]] QRectF itemsArea() const { return m_itemsArea; }
    // The 2D items, and the opaque models that they overlap on screen.
    [[nodiscard]] Selection *atItems() { return &m_atItems; }

signals:
    void invalidated();
    void emptied();

private:
    // The members as guarded pointers, since a user's binding may destroy a shadow during a loop.
    [[nodiscard]] QList<QPointer<SceneShadow>> guarded() const;
    void refuse(SceneShadow *shadow, const QString &message) const;
    void rank();
    void findItems();
    [[nodiscard]] bool isAtItems(const QRectF &seen) const;

    ViewState *m_state;
    QList<SceneShadow *> m_members; // in tree order, once collected
    bool m_unsorted = false;
    bool m_drawable = false;
    QList<QPointer<SceneShadow>> m_measured;
    Surroundings m_surroundings{*m_state};
    InkOrder m_inkOrder;
    QPointer<Object3D> m_scene;
    bool m_hasItems = false;
    QList<QRectF> m_itemAreas;
    QRectF m_itemsArea;
    Selection m_atItems;
};

} // namespace Shadows3D
