#pragma once

#include "flat/itemwatch.h"

namespace Shadows3D {

// Follows the items around the subject of a pane of glass. Its `space` is the top item of the window or the 3D panel.
class BackdropWatch : public Shadows3D::ItemWatch
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dBackdropWatch)
    // Whether the texture that the owner is drawn into may be translucent there, and holds only items behind it.
    Q_PROPERTY(bool seeThrough MEMBER m_seeThrough NOTIFY seeThroughChanged)

public:
    using ItemWatch::ItemWatch;

signals:
    void seeThroughChanged();

protected:
    void watchItems(Watcher &watcher) override;
    [[nodiscard]] QQuickItem *findSpace() override;
    [[nodiscard]] QRectF findExtent() override;
    [[nodiscard]] bool hasEdge() const override { return true; }
    [[nodiscard]] bool canDraw() override;
    // No signal tells of a new stacking order.
    void beforeSync() override { updatePolish(); }
    void updatePolish() override;

private:
    bool m_seeThrough = false;
};

} // namespace Shadows3D
