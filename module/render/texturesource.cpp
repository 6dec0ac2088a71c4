#include "render/texturesource.h"

#include "compat/renderthread.h"
#include "compat/viewnode.h"
#include "render/forwardedtexture.h"

#include <QQuickWindow>
#include <QRunnable>

#include <algorithm>

namespace Shadows3D {
namespace {

bool isSeen(const QQuickItem *item)
{
    if (!item->isVisible())
        return false;
    for (; item; item = item->parentItem()) {
        if (item->opacity() <= 0)
            return false;
    }
    return true;
}

} // namespace

// The texture sources of one window. The render thread uses the queue only while the GUI thread waits.
class TextureSource::Queue : public QObject
{
public:
    static Queue *of(QQuickWindow *window)
    {
        const QString name = QStringLiteral("Shadows3D.textureSources");
        if (auto *found = window->findChild<QObject *>(name, Qt::FindDirectChildrenOnly))
            return dynamic_cast<Queue *>(found);
        auto *queue = new Queue(window);
        queue->setObjectName(name);
        return queue;
    }

    ~Queue() override { qDeleteAll(retired); }
    Q_DISABLE_COPY_MOVE(Queue)

    QList<TextureSource *> members;
    // The textures of destroyed sources, kept until their users release them in the next synchronization.
    QList<ForwardedTexture *> retired;

private:
    explicit Queue(QQuickWindow *window) : QObject(window)
    {
        connect(window, &QQuickWindow::beforeSynchronizing, this, &Queue::hold, Qt::DirectConnection);
        connect(window, &QQuickWindow::afterSynchronizing, this, &Queue::schedule, Qt::DirectConnection);
        connect(window, &QQuickWindow::sceneGraphAboutToStop, this, &Queue::leaveThread, Qt::DirectConnection);
        connect(window, &QQuickWindow::sceneGraphInvalidated, this, &Queue::release, Qt::DirectConnection);
    }

    void hold()
    {
        for (TextureSource *member : std::as_const(members))
            member->m_texture->hold();
    }

    // Qt frees the layers of destroyed items in render jobs of AfterSynchronizingStage. Drawing is queued after those
    // jobs, since anything drawn earlier might borrow a sampler that they free.
    void schedule()
    {
        qobject_cast<QQuickWindow *>(parent())->scheduleRenderJob(QRunnable::create([this] { draw(); }),
                                                                  QQuickWindow::AfterSynchronizingStage);
    }

    void draw()
    {
        qDeleteAll(std::exchange(retired, {}));
        std::stable_sort(members.begin(), members.end(), [](const TextureSource *a, const TextureSource *b) {
            return std::pair(a->m_step, a->m_place) < std::pair(b->m_step, b->m_place);
        });
        for (TextureSource *member : std::as_const(members)) {
            const QQuickItem *source = member->m_source;
            const bool ready = source && source->window() == parent() && source->isTextureProvider();
            member->m_texture->follow(ready ? source->textureProvider() : nullptr, member->m_live);
            member->m_texture->setCaptured(member->m_captured);
            if (ready)
                stopFollowingScreen(source);
        }
        for (TextureSource *member : std::as_const(members))
            member->followTreeChanges();
        for (TextureSource *member : std::as_const(members))
            member->draw();
    }

    void release()
    {
        qDeleteAll(std::exchange(retired, {}));
        leaveThread();
    }

    void leaveThread()
    {
        for (TextureSource *member : std::as_const(members))
            member->m_texture->release();
    }
};

TextureSource::TextureSource(QQuickItem *parent) : QQuickItem(parent), m_texture(new ForwardedTexture)
{
    // A Texture makes its source item a focus scope, which Qt refuses once the item has children.
    setFlag(ItemIsFocusScope);
}

TextureSource::~TextureSource()
{
    if (m_queue) {
        m_queue->members.removeOne(this);
        m_queue->retired.append(m_texture);
    } else {
        delete m_texture;
    }
}

void TextureSource::setSource(QQuickItem *source)
{
    if (source == m_source)
        return;
    m_source = source;
    if (window())
        window()->update();
    emit sourceItemChanged();
}

void TextureSource::setDrawOrder(int step, int place)
{
    m_place = place;
    if (assign(m_step, step))
        emit stepChanged();
}

void TextureSource::keepPicture(bool keeps)
{
    m_keepsPicture = keeps;
    m_hasPicture = m_hasPicture && keeps;
}

void TextureSource::setAudience(QQuickItem *audience)
{
    if (audience == m_audience)
        return;
    m_audience = audience;
    emit audienceChanged();
}

QSGTextureProvider *TextureSource::textureProvider() const
{
    return m_texture->provider();
}

// An item that leaves its window stays in the queue, since the render thread may be using its texture.
void TextureSource::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemSceneChange || !data.window || (m_queue && m_queue->parent() == data.window))
        return;
    if (m_queue) {
        m_queue->members.removeOne(this);
        betweenFrames(qobject_cast<QQuickWindow *>(m_queue->parent()), [this] { m_texture->release(); });
    }
    m_queue = Queue::of(data.window);
    m_queue->members.append(this);
}

// If a node tree changes in a frame in which the source view is not drawn, Qt 6.10 next draws the view with that
// frame's stale transforms (see TreeChanges). Drawing the view twice corrects them.
void TextureSource::followTreeChanges()
{
    if (m_texture->takeDrawn())
        m_behind = false;
    m_texture->setRepeated(m_behind ? m_source : nullptr);
    m_behind = m_treeChanges.take() || m_behind;
}

void TextureSource::draw()
{
    // A hidden item is still drawn when it is the source of an effect.
    const bool demanded = m_texture->takeDemand();
    const auto showsNewItems = [this] {
        const QList<QQuickItem *> items = m_source->childItems();
        return std::any_of(items.begin(), items.end(), [](const QQuickItem *item) {
            const auto *picture = qobject_cast<const TextureSource *>(item);
            return picture && picture->m_texture->hasNewLayer();
        });
    };
    if (std::exchange(m_keepsPicture, false) && m_hasPicture && m_source && !showsNewItems()) {
        m_texture->hold();
    } else if (!m_captured && (demanded || isSeen(m_audience ? m_audience.data() : this))) {
        m_texture->draw();
        m_hasPicture = m_live;
    }
    m_texture->setRepeated(nullptr);
}

} // namespace Shadows3D
