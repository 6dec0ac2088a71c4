#pragma once

#include <QPointer>
#include <QQuickItem>

#include <functional>

namespace Shadows3D {

// The transform from an item to another item of its tree. Qt's own mapping goes through window coordinates, and so
// fails while an ancestor has a scale of 0.
QTransform transformBetween(QQuickItem *from, QQuickItem *to);

// Whether the item itself paints something. A Rectangle with no colour does not count.
bool draws(const QQuickItem *item);

// Whether an item root is in a layer that has nothing behind it. A BackdropBlur may then erase what it covers.
void markRearmost(QQuickItem *itemRoot, bool rearmost);
bool isRearmost(const QQuickItem *itemRoot);

// The bounding rectangle of an item and its descendants, in that item's coordinates.
struct ItemBounds
{
    struct Clip
    {
        QPointer<QQuickItem> item;
        QTransform toRoot;
    };
    // Items that paint nothing can still take input.
    enum Scope { AllItems, PaintedOnly };
    using Filter = std::function<bool(const QQuickItem *)>;

    // The descendants for which `skips` is true are left out. The root counts even while it is hidden.
    ItemBounds(QQuickItem *root, Scope scope, Filter skips = {});

    // `area` with room for antialiasing, and with as much room again for an item that may draw anywhere.
    [[nodiscard]] QRectF estimate() const;

    QRectF area;
    // An item that may draw outside `area`.
    QQuickItem *unbounded = nullptr;
    // The items with `clip` whose content overflows. `area` assumes that ItemPictures clips them.
    QList<Clip> clips;
    // Whether any item has an opacity between 0 and 1.
    bool hasFaded = false;

private:
    void add(QQuickItem *item, const QTransform &toRoot);
    void addChildren(const QQuickItem *item, const QTransform &toRoot);

    Scope m_scope;
    Filter m_skips;
    bool m_rootIsVisible;
};

} // namespace Shadows3D
