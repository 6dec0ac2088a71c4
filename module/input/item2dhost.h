#pragma once

#include <QPointer>
#include <QQmlEngine>
#include <QQuickItem>

namespace Shadows3D {

// Holds the 2D items of one Node where the camera sees them. Qt keeps them out of the window's own picture.
class Item2DHost : public QQuickItem
{
    Q_OBJECT

public:
    Item2DHost(QQuickItem *itemRoot, QQuickItem *parent, QQuickItem *view);
    ~Item2DHost() override;
    Q_DISABLE_COPY_MOVE(Item2DHost)

    [[nodiscard]] QQuickItem *itemRoot() const { return m_itemRoot; }
    // `toTexels` takes the item root's coordinates to the parent's. An empty `area` puts the items out of reach.
    void place(const QMatrix4x4 &toTexels, const QRectF &area);

    // Whether a point of the window is within the items' bounds, and whether one of them draws there.
    [[nodiscard]] bool reaches(QPointF windowPosition) const;
    [[nodiscard]] bool covers(QPointF windowPosition) const;

private:
    class Perspective;
    QPointer<QQuickItem> m_itemRoot;
    QPointer<QQmlEngine> m_engine;
    QQuickItem *m_rest; // the item root's child
    Perspective *m_perspective; // a child
    QRectF m_area;
};

} // namespace Shadows3D
