#pragma once

#include "flat/itemwatch.h"

namespace Shadows3D {

// Follows the source of an ItemShadow and its descendants. Its `space` is the item that draws the source.
class CasterWatch : public Shadows3D::ItemWatch
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCasterWatch)

public:
    using ItemWatch::ItemWatch;

protected:
    void watchItems(Watcher &watcher) override;
    [[nodiscard]] QQuickItem *findSpace() override { return m_caster; }
    [[nodiscard]] QRectF findExtent() override;
    [[nodiscard]] bool hasEdge() const override { return false; }
    void beforeSync() override;

private:
    void watchTree(Watcher &watcher, QQuickItem *item);

    QPointer<QQuickItem> m_caster;
};

} // namespace Shadows3D
