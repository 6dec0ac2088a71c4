#pragma once

#include <QPointer>
#include <QPointerEvent>
#include <QQuickItem>

#include <memory>

namespace Shadows3D {

// When a View3D hands a press to 2D items, it gives their delivery agent a mapping from the window to those items, and
// keeps the mapping until the next press. The mapping points into the view's renderer, so once the items have moved
// into a layer, it misdirects their input and reads freed memory. This class watches a view, and removes each mapping
// when its press is over.
class PressMapping : public QObject
{
    Q_OBJECT

public:
    // Event filters that are installed on `view` later run first, and can keep events from this object.
    PressMapping(QQuickItem *view, QObject *parent);

    // To be called before nodes leave the view, since a press may be going on.
    void remove();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void noteGrabbers(const QPointerEvent *event);

    QPointer<QQuickItem> m_view;
    std::unique_ptr<QPointerEvent> m_press;
    QList<QPointer<QQuickItem>> m_itemRoots; // the item roots that have a mapping
    enum { Pressed, PartlyReleased, Over } m_stage = Over;
};

} // namespace Shadows3D
