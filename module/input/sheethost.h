#pragma once

#include <QPointer>
#include <QQmlEngine>
#include <QQuickItem>

namespace Shadows3D {

// The item that receives a sheet's pointer events: Qt Quick gives each sheet a delivery agent of its own, as a child.
QObject *deliveryAgentOf(const QQuickItem *sheet);

// Holds the 2D items of one Node where the camera sees them. Qt keeps them out of the window's own picture.
class SheetHost : public QQuickItem
{
    Q_OBJECT

public:
    SheetHost(QQuickItem *sheet, QQuickItem *parent, QQuickItem *view);
    ~SheetHost() override;
    Q_DISABLE_COPY_MOVE(SheetHost)

    [[nodiscard]] QQuickItem *sheet() const { return m_sheet; }
    // `toTexels` takes the sheet's coordinates to the parent's. An empty `area` puts the items out of reach.
    void place(const QMatrix4x4 &toTexels, const QRectF &area);

    // Whether a point of the window is within the items' bounds, and whether one of them draws there.
    [[nodiscard]] bool reaches(QPointF windowPosition) const;
    [[nodiscard]] bool covers(QPointF windowPosition) const;

private:
    class Perspective;
    class Rest;
    QPointer<QQuickItem> m_sheet;
    QPointer<QQmlEngine> m_engine;
    Rest *m_rest; // the sheet's child
    Perspective *m_perspective; // a child
    QRectF m_area;
};

} // namespace Shadows3D
