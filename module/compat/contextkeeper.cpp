#include "compat/contextkeeper.h"

#include "compat/qtversion.h"
#include "compat/renderthread.h"
#include "compat/treechanges.h"
#include "compat/viewnode.h"
#include "compat/windowpool.h"
#include "core/objects.h"

#include <memory>
#include <utility>

namespace Shadows3D {
namespace {

constexpr const char *effectsProperty = "s3dEffects";

} // namespace

ContextKeeper::ContextKeeper(QQuickWindow *window, QQmlEngine *engine) : m_window(window)
{
    m_view = makeView(engine);
    m_view->setObjectName(viewName.toString());
    m_view->setSize({1, 1});
    m_view->setOpacity(0);
    m_view->setEnabled(false);
    m_view->setParent(window);
    // Qt counts a view among a window's views once the view has been in that window, however briefly.
    m_view->setParentItem(window->contentItem());
    m_view->setParentItem(nullptr);
}

ContextKeeper::~ContextKeeper()
{
    if (!m_view || !m_window) {
        delete m_view;
        return;
    }
    m_view->setParent(m_window);
    // Frame 1 discards the destroyed views' render layers. Qt frees render layers only in a frame that synchronizes a
    // view, so the keeper's view joins frame 2 and leaves in frame 3. A frame counts only if it was synchronized after
    // the previous step: on the threaded render loop, two queued afterFrameEnd signals can arrive together.
    struct Progress
    {
        int frames = 0;
        bool isSynchronized = false;
    };
    const auto progress = std::make_shared<Progress>();
    const auto advance = [window = m_window.data(), view = m_view.data(), progress] {
        if (!std::exchange(progress->isSynchronized, false))
            return;
        ++progress->frames;
        // The render thread may still be sending this signal to the view's own slots.
        betweenFrames(window);
        if (!qtIsAtLeast(5) || progress->frames > 2)
            view->deleteLater();
        else
            view->setParentItem(progress->frames == 1 ? window->contentItem() : nullptr);
    };
    QObject::connect(m_window, &QQuickWindow::afterFrameEnd, m_view, advance, Qt::QueuedConnection);
    const auto noteFrame = [view = m_view.data(), progress] {
        progress->isSynchronized = true;
        // The keeper's scene comes and goes beside the scenes of newer views, and Qt sees a removal a frame late.
        TreeChanges::note();
        if (view->window())
            stopFollowingScreen(view);
    };
    QObject::connect(m_window, &QQuickWindow::afterSynchronizing, m_view, noteFrame, Qt::DirectConnection);
    if (m_window->isExposed())
        m_window->update();
}

void ContextKeeper::noteEffects(QQuickWindow *window)
{
    if (qtIsAtLeast(5))
        window->setProperty(effectsProperty, window->property(effectsProperty).toInt() + 1);
}

void ContextKeeper::freeEffectPipelines(QQuickWindow *window)
{
    constexpr int tolerated = 16;
    // A window that is being destroyed has no content item.
    if (window->property(effectsProperty).toInt() < tolerated || !window->isExposed() || !window->contentItem()
        || findAppsView(window->contentItem()))
        return;
    window->setProperty(effectsProperty, 0);
    window->releaseResources();
}

} // namespace Shadows3D
