#include "compat/viewpool.h"

#include "compat/contextkeeper.h"
#include "compat/renderthread.h"
#include "compat/treechanges.h"
#include "compat/viewnode.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QRunnable>
#include <QSGNode>

#include <algorithm>

namespace Shadows3D {
namespace {

constexpr QStringView spareName = u"Shadows3D.spare";

void discard(PooledView *spare)
{
    spare->view()->setParentItem(nullptr);
    spare->deleteLater();
}

} // namespace

PooledView::PooledView(QString kind, QQuickItem *pool, QQmlEngine *engine)
    : QObject(pool), m_kind(std::move(kind)), m_view(makeView(engine)), m_parts(std::make_unique<SpareParts>(m_view))
{
    m_view->setParent(this);
    m_view->setParentItem(pool);
    m_view->setTransformOrigin(QQuickItem::TopLeft);
    m_view->setFocus(false);
    m_view->setEnabled(false);
    m_view->setAcceptHoverEvents(false);
    // Qt 6.4 goes on using a destroyed camera until it is given another.
    m_spareCamera = makeObject(m_view, "OrthographicCamera", readObject(m_view, "scene"));
    writeObject(m_view, "camera", m_spareCamera.get());
    drawIfSpare();
}

PooledView::~PooledView()
{
    disconnectFormerWindows(m_view);
}

void PooledView::setSpare(bool spare)
{
    TreeChanges::note();
    m_view->setObjectName(spare ? spareName.toString() : QString());
    if (!spare)
        return;
    // Without a limit, each view would end up with the parts of its largest borrower. Parts still lent are not counted.
    constexpr size_t tolerated = 32;
    if (m_parts->count() > tolerated)
        m_parts = std::make_unique<SpareParts>(m_view);
    writeObject(m_view, "camera", m_spareCamera.get());
    // Qt draws nothing in a view of one pixel.
    m_view->setSize({4, 4});
    m_view->setPosition({});
    m_view->setScale(1);
    drawIfSpare();
}

void PooledView::useEffect(QQmlComponent *component, bool hasFloats)
{
    if (component && !m_effect) {
        m_effect = qobject_cast<Object3D *>(component->create(qmlEngine(m_view)->rootContext()));
        m_effect->setParent(m_view);
        m_effect->setParentItem(readObject(m_view, "scene"));
        if (!hasFloats) {
            QObject *output = instantiate(qmlEngine(m_view), "Buffer");
            output->setParent(m_effect);
            output->setProperty("format", QStringLiteral("RGBA8"));
            writeObject(readList(m_effect, "passes").constFirst(), "output", output);
        }
        if (m_view->window())
            ContextKeeper::noteEffects(m_view->window());
    }
    if (!m_effect)
        return;
    writeList(readObject(m_view, "environment"), "effects", component ? QObjectList{m_effect} : QObjectList());
    m_view->update();
}

// Qt keeps a mesh or a texture until each view that has drawn it is drawn without it.
void PooledView::drawIfSpare()
{
    QQuickWindow *window = m_view->window();
    if (!window || !window->isExposed())
        return;
    const auto draw = [window, view = QPointer(m_view)] {
        if (!view || view->window() != window || !view->isTextureProvider())
            return;
        stopFollowingScreen(view);
        QSGNode *node = viewNodeOf(view->textureProvider());
        if (node && node->parent() && view->objectName() == spareName)
            node->preprocess();
    };
    // The job is scheduled late, to run after the jobs in which Qt frees the textures of destroyed items.
    const auto schedule = [window, draw] {
        window->scheduleRenderJob(QRunnable::create(draw), QQuickWindow::AfterSynchronizingStage);
    };
    connect(window, &QQuickWindow::afterSynchronizing, this, schedule,
            Qt::ConnectionType(Qt::DirectConnection | Qt::SingleShotConnection));
}

ViewPool::ViewPool(QQuickItem *parent) : QQuickItem(parent)
{
    // The pool is hidden by opacity, since Qt does not update an invisible View3D.
    setOpacity(0);
}

PooledView *ViewPool::lend(const QString &kind, QQuickItem *borrower)
{
    const auto found =
        std::find_if(m_spare.cbegin(), m_spare.cend(), [&](const PooledView *spare) { return spare->kind() == kind; });
    PooledView *lent = found == m_spare.cend() ? new PooledView(kind, this, qmlEngine(borrower))
                                               : m_spare.takeAt(found - m_spare.cbegin());
    m_borrowers.insert(lent, borrower);
    lent->setSpare(false);
    return lent;
}

void ViewPool::takeBack(PooledView *lent)
{
    m_borrowers.remove(lent);
    if (lent->view()->parentItem() != this) {
        delete lent;
        return;
    }
    lent->setSpare(true);
    m_spare.append(lent);
}

bool ViewPool::keepOnlyEffects()
{
    m_spare.removeIf([](PooledView *spare) {
        if (!spare->effect())
            discard(spare);
        return !spare->effect();
    });
    return !m_spare.isEmpty() || !m_borrowers.isEmpty();
}

void ViewPool::clear()
{
    for (PooledView *spare : std::exchange(m_spare, {}))
        discard(spare);
    for (auto it = m_borrowers.cbegin(); it != m_borrowers.cend(); ++it) {
        it.key()->setParent(it.value());
        it.key()->view()->setParentItem(it.value());
    }
    m_borrowers.clear();
}

} // namespace Shadows3D
