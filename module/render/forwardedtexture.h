#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QSGDynamicTexture>
#include <QSGTextureProvider>

namespace Shadows3D {

// The render thread's side of a TextureSource: forwards every call to the source's current texture.
class ForwardedTexture : public QSGDynamicTexture
{
    Q_OBJECT

public:
    ForwardedTexture();

    QSGTextureProvider *provider();
    // Detaches the texture from the render thread, before that thread ends or the item moves to another window.
    void release();

    // Nothing is drawn between hold() and follow(), while the scene graph is half synchronized.
    void hold();
    void follow(QSGTextureProvider *source, bool live);
    void draw();
    // Makes draw() draw `view`, the source, twice if the view has changed. Call only while the GUI thread waits.
    void setRepeated(QQuickItem *view) { m_repeated = view; }
    // Makes each draw a Capture of `item`.
    void setCaptured(const QQuickItem *item) { m_captured = item; }
    // Whether the source has been drawn since the last call.
    bool takeDrawn() { return std::exchange(m_drawn, false); }
    // Whether the source is an item layer that has been drawn anew in this frame.
    [[nodiscard]] bool hasNewLayer() const { return m_hasNewLayer; }
    // Whether anything has sampled the texture since the last call.
    bool takeDemand() { return std::exchange(m_demanded, false); }

    bool updateTexture() override;
    [[nodiscard]] qint64 comparisonKey() const override;
    [[nodiscard]] QRhiTexture *rhiTexture() const override;
    [[nodiscard]] QSize textureSize() const override;
    [[nodiscard]] bool hasAlphaChannel() const override { return true; }
    [[nodiscard]] bool hasMipmaps() const override;

private:
    void adopt();
    [[nodiscard]] QSGTexture *current() const;

    QSGTextureProvider *m_provider; // a child
    QPointer<QSGTextureProvider> m_source;
    QQuickItem *m_repeated = nullptr;
    const QQuickItem *m_captured = nullptr; // only ever compared
    QSize m_drawnSize; // of the source, when it was last drawn
    bool m_due = false;
    bool m_drawn = false;
    bool m_hasNewLayer = false;
    bool m_demanded = false;
};

} // namespace Shadows3D
