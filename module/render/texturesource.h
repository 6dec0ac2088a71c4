#pragma once

#include "compat/treechanges.h"

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

class ForwardedTexture;

// Offers another item's texture, and has it drawn on time.
//
// Qt draws View3Ds and item layers in hash order, so one that samples another is a frame late at random; and it does
// not draw a View3D that is not on screen. A window's taps draw their sources by rank, right after the scene graph is
// synchronized. The GUI thread is still waiting then, so a tapped view can be destroyed at any time.
// A tap's texture is one object for its whole life, which 3D materials need: they keep the pointer.
class TextureSource : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dTextureSource)
    Q_PROPERTY(QQuickItem *s3dSource READ source WRITE setSource NOTIFY sourceItemChanged)
    Q_PROPERTY(int s3dRank MEMBER m_rank NOTIFY rankChanged)
    // While false, the source is not drawn.
    Q_PROPERTY(bool s3dLive READ isLive WRITE setLive NOTIFY liveChanged)
    // The source is only drawn while this item can be seen. By default that is the tap itself.
    Q_PROPERTY(QQuickItem *s3dAudience READ audience WRITE setAudience NOTIFY audienceChanged)

public:
    explicit TextureSource(QQuickItem *parent = nullptr);
    ~TextureSource() override;
    Q_DISABLE_COPY_MOVE(TextureSource)

    [[nodiscard]] QQuickItem *source() const { return m_source; }
    void setSource(QQuickItem *source);
    [[nodiscard]] bool isLive() const { return m_live; }
    void setLive(bool live);
    [[nodiscard]] QQuickItem *audience() const { return m_audience; }
    void setAudience(QQuickItem *audience);

    [[nodiscard]] bool isTextureProvider() const override { return true; }
    [[nodiscard]] QSGTextureProvider *textureProvider() const override;

signals:
    void sourceItemChanged();
    void rankChanged();
    void liveChanged();
    void audienceChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    class Queue;
    void catchUp();
    void draw();

    QPointer<QQuickItem> m_source;
    QPointer<QQuickItem> m_audience;
    int m_rank = 0;
    bool m_live = true;
    TreeChanges m_treeChanges;
    bool m_behind = false; // a tree has changed since the source was last drawn
    QPointer<Queue> m_queue;
    ForwardedTexture *m_texture; // owned, and destroyed on the render thread
};

} // namespace Shadows3D
