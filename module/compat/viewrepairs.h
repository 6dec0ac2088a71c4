#pragma once

#include "compat/formerwindow.h"
#include "compat/materialrebinder.h"
#include "compat/scenerootrepair.h"
#include "compat/skeletonrepair.h"
#include "compat/treechanges.h"
#include "compat/windowpool.h"
#include "core/frameclock.h"

#include <list>

namespace Shadows3D {

// Qt 6.4 resizes an item's layer only when the item changes, not when the device pixel ratio does.
void resizeLayersUnder(QQuickItem *item);

// The repairs that a user's View3D needs once hidden views are drawn beside it, behind one call for each event.
// README.md in this folder lists them.
class ViewRepairs : public QObject
{
    Q_OBJECT

public:
    // The hidden views become descendants of `holder`.
    ViewRepairs(FrameClock &clock, QQuickItem *holder) : m_clock(clock), m_pool(new ViewPool(holder)) { }
    ~ViewRepairs() override;
    Q_DISABLE_COPY_MOVE(ViewRepairs)

    void setView(QQuickItem *view);
    // The pool for a hidden view: see WindowPool for `mayGetEffect`.
    [[nodiscard]] ViewPool *pool(bool mayGetEffect);
    // The hidden views of this view, and maybe those of other views in the window.
    [[nodiscard]] QList<QQuickItem *> borrowers() const;
    // Call once the borrowers have been told to go.
    void releasePools();
    void addHiddenView(QQuickItem *view);
    // Call when the view is about to be destroyed. The repairs do not touch the view after this call.
    void close() { m_scene = nullptr; }

    // To be called before hidden views are destroyed.
    void waitForRenderThread() const;
    // To be called once the hidden views are destroyed. `window` may be null.
    void changeWindow(QQuickWindow *window);
    // Call when the view has a new scene graph, and no hidden views.
    void renewScene();

    void redrawView();
    void noteHiddenViewsInUse();
    void noteLayersMoved();
    void noteSkeletonMoved();
    void noteRestructured(Object3D *scene) { m_rebinder.noteChange(scene); }
    void noteItemRootsChanged() { m_itemUpdate.schedule(m_clock); }

    // Call after the other changes of a frame.
    void afterPolish(const QObjectList &lights);
    // Call both in every frame, changed or not. afterSync() runs on the render thread, while the GUI thread waits.
    void beforeSync();
    void afterSync();

signals:
    // Asks for afterPolish() to be called again before another frame. May be emitted on the render thread.
    void polishNeeded();

private:
    void noteViewDestroyed();

    FrameClock &m_clock; // belongs to the owner of this object
    ViewPool *m_pool; // a child of the constructor's `holder`
    QPointer<WindowPool> m_windowPool;
    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_scene;
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickWindow> m_lastWindow;
    std::unique_ptr<ContextKeeper> m_keeper;
    std::list<FormerWindow> m_formerWindows; // kept until the view has been drawn in a new window
    SceneRootRepair m_rootRepair;
    SkeletonRepair m_skeletonRepair;
    MaterialRebinder m_rebinder;
    TreeChanges m_treeChanges;
    NextFrameTask m_itemUpdate;
    NextFrameTask m_lightUpdate;
};

} // namespace Shadows3D
