#pragma once

#include "content/selection.h"
#include "content/viewstate.h"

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

    void poll();
    void collect(bool restructured);
    void place();

    // The parts of the background that Qt blends, 2D items included. Valid only during place().
    [[nodiscard]] const Selection::Parts &translucentParts() const { return m_translucent; }
    [[nodiscard]] bool hasItems() const { return m_hasItems; }
    [[nodiscard]] QRectF itemsArea() const { return m_itemsArea; }
    // The 2D items, and the opaque models that they overlap on screen.
    [[nodiscard]] Selection *atItems() { return &m_atItems; }
    // The largest number of meshes that paint `shadow` and the later shadows of the same owner.
    [[nodiscard]] int drawsFrom(const SceneShadow *shadow) const;

signals:
    void invalidated();
    void emptied();

private:
    // The members as guarded pointers, since a user's binding may destroy a shadow during a loop.
    [[nodiscard]] QList<QPointer<SceneShadow>> guarded() const;
    void findItems();
    [[nodiscard]] bool isAtItems(const QRectF &seen) const;

    ViewState *m_state;
    QList<SceneShadow *> m_members; // in tree order, once collected
    bool m_unsorted = false;
    bool m_drawable = false;
    Selection::Parts m_translucent;
    bool m_hasItems = false;
    QList<QRectF> m_itemAreas;
    QRectF m_itemsArea;
    Selection m_atItems;
};

} // namespace Shadows3D
