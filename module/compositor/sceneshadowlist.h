#pragma once

#include "scene/selection.h"
#include "scene/viewstate.h"

namespace Shadows3D {

class SceneShadow;

// The shadows in one view's scene, and what they all ask of that scene.
class SceneShadowList : public QObject
{
    Q_OBJECT

public:
    [[nodiscard]] bool isEmpty() const { return m_members.isEmpty(); }
    // Each removes itself before it goes.
    void add(SceneShadow *shadow);
    void remove(SceneShadow *shadow);
    void relocate();
    void stop();
    // The compositor is about to go.
    void dismiss();

    // The compositor's steps for a frame, in their order.
    void poll();
    void collect(ViewState &state, bool restructured);
    void place(ViewState &state);

    // While they are being placed: the parts of the background that Qt blends, 2D items included.
    [[nodiscard]] const Selection::Parts &translucentParts() const { return m_translucent; }
    [[nodiscard]] bool hasItems() const { return m_hasItems; }
    // Where the 2D items are in the view; and they, with the opaque models there.
    [[nodiscard]] QRectF itemsArea() const { return m_itemsArea; }
    [[nodiscard]] Selection *atItems() { return &m_atItems; }
    // How many meshes paint this shadow, and the later ones of the same owner.
    [[nodiscard]] int drawsFrom(const SceneShadow *shadow) const;

signals:
    void invalidated();
    void emptied();

private:
    // A user's binding may remove a shadow at any time.
    [[nodiscard]] QList<QPointer<SceneShadow>> guarded() const;
    void findItems(const ViewState &state);
    [[nodiscard]] bool isAtItems(const QRectF &seen) const;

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
