#pragma once

#include "compat/treechanges.h"
#include "render/draworder.h"

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

class ForwardedTexture;

// Provides another item's texture, and draws that item before anything samples it.
//
// Qt draws View3Ds and item layers in hash order, so a view that samples another is a frame late at random. Qt also
// skips a View3D that is not on screen. A window's texture sources therefore draw their items in DrawOrder, right after
// the scene graph is synchronized. The GUI thread still waits then, so it can destroy a view at any time. The
// QSGTexture is the same object for this item's whole life, since 3D materials keep the pointer.
class TextureSource : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dTextureSource)
    Q_PROPERTY(QQuickItem *s3dSource READ source WRITE setSource NOTIFY sourceItemChanged)
    // A DrawOrder.Step.
    Q_PROPERTY(int s3dStep READ step WRITE setStep NOTIFY stepChanged)
    // The source is drawn only while the audience is visible. The default audience is the TextureSource itself.
    Q_PROPERTY(QQuickItem *s3dAudience READ audience WRITE setAudience NOTIFY audienceChanged)
    // The item that the source is a picture of, if its own shadows are to be left out: see Capture. Such a
    // source is drawn only when it is sampled.
    Q_PROPERTY(QQuickItem *s3dCaptured MEMBER m_captured NOTIFY capturedChanged)

public:
    explicit TextureSource(QQuickItem *parent = nullptr);
    ~TextureSource() override;
    Q_DISABLE_COPY_MOVE(TextureSource)

    [[nodiscard]] QQuickItem *source() const { return m_source; }
    void setSource(QQuickItem *source);
    [[nodiscard]] int step() const { return m_step; }
    void setStep(int step) { setDrawOrder(step, 0); }
    // `place` orders the sources of one step.
    void setDrawOrder(int step, int place);
    // The source is drawn only while `live` is true.
    void setLive(bool live) { m_live = live; }
    // With true, says that the source view's changes for the coming frame leave its picture as it is. The view is then
    // drawn only if it lacks that picture, or if one of the pictures of 2D items that it shows has changed.
    void keepPicture(bool keeps);
    [[nodiscard]] QQuickItem *audience() const { return m_audience; }
    void setAudience(QQuickItem *audience);

    [[nodiscard]] bool isTextureProvider() const override { return true; }
    [[nodiscard]] QSGTextureProvider *textureProvider() const override;

signals:
    void sourceItemChanged();
    void stepChanged();
    void audienceChanged();
    void capturedChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    class Queue;
    void followTreeChanges();
    void draw();

    QPointer<QQuickItem> m_source;
    QPointer<QQuickItem> m_audience;
    QPointer<QQuickItem> m_captured;
    int m_step = DrawOrder::Layers;
    int m_place = 0;
    bool m_live = true;
    bool m_keepsPicture = false;
    bool m_hasPicture = false; // the source has been drawn since keepPicture(false)
    TreeChanges m_treeChanges;
    bool m_behind = false; // a tree has changed since the source was last drawn
    QPointer<Queue> m_queue;
    ForwardedTexture *m_texture; // owned, and destroyed on the render thread
};

} // namespace Shadows3D
