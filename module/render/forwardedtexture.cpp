#include "render/forwardedtexture.h"

#include "compat/viewnode.h"
#include "render/capture.h"

#include <QSGNode>
#include <QThread>

namespace Shadows3D {
namespace {

class Provider : public QSGTextureProvider
{
public:
    [[nodiscard]] QSGTexture *texture() const override { return qobject_cast<QSGTexture *>(parent()); }
};

} // namespace

ForwardedTexture::ForwardedTexture() : m_provider(new Provider)
{
    m_provider->setParent(this);
    setFiltering(Linear);
    moveToThread(nullptr);
}

QSGTextureProvider *ForwardedTexture::provider()
{
    adopt();
    return m_provider;
}

void ForwardedTexture::hold()
{
    adopt();
    m_due = false;
    m_hasNewLayer = false;
}

void ForwardedTexture::adopt()
{
    if (!thread())
        moveToThread(QThread::currentThread());
}

void ForwardedTexture::release()
{
    follow(nullptr, false);
    if (thread() == QThread::currentThread())
        moveToThread(nullptr);
}

void ForwardedTexture::follow(QSGTextureProvider *source, bool live)
{
    m_due = live;
    if (source == m_source)
        return;
    if (m_source)
        m_source->disconnect(m_provider);
    m_source = source;
    if (source) {
        const auto tell = [this] {
            m_drawn = true;
            emit m_provider->textureChanged();
        };
        connect(source, &QSGTextureProvider::textureChanged, m_provider, tell, Qt::DirectConnection);
    }
    emit m_provider->textureChanged();
}

void ForwardedTexture::draw()
{
    // An Animator changes items on the render thread, so a Capture stays due and is drawn whenever it is sampled.
    if (!std::exchange(m_due, m_due && m_captured) || !m_source)
        return;
    if (QSGNode *node = viewNodeOf(m_source)) {
        if (!node->parent())
            return;
        node->preprocess();
        if (m_repeated && m_drawn)
            drawAgain(m_repeated, node);
    } else if (auto *layer = qobject_cast<QSGDynamicTexture *>(current())) {
        const Capture capture(m_captured);
        m_hasNewLayer = layer->updateTexture() || m_hasNewLayer;
        m_drawnSize = layer->textureSize();
    }
}

bool ForwardedTexture::updateTexture()
{
    // A Texture keeps calling from the render thread of the window in which it first used the item.
    if (thread() != QThread::currentThread())
        return false;
    m_demanded = true;
    draw();
    return false;
}

qint64 ForwardedTexture::comparisonKey() const
{
    return qint64(reinterpret_cast<quintptr>(this));
}

QRhiTexture *ForwardedTexture::rhiTexture() const
{
    // An item layer that has a new size frees its texture when it is drawn, so a view that is drawn earlier in the
    // frame must not be given that texture.
    const bool isDoomed = m_due && qobject_cast<QSGDynamicTexture *>(current()) && textureSize() != m_drawnSize;
    return current() && !isDoomed ? current()->rhiTexture() : nullptr;
}

QSize ForwardedTexture::textureSize() const
{
    return current() ? current()->textureSize() : QSize(1, 1);
}

bool ForwardedTexture::hasMipmaps() const
{
    return current() && current()->hasMipmaps();
}

QSGTexture *ForwardedTexture::current() const
{
    return m_source ? m_source->texture() : nullptr;
}

} // namespace Shadows3D
