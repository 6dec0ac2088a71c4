#pragma once

#include "compat/spareparts.h"

#include <QQmlComponent>
#include <QQuickItem>

namespace Shadows3D {

// A View3D that serves one hidden view after another. It never leaves its window, since that counts as its end.
class PooledView : public QObject
{
    Q_OBJECT

public:
    PooledView(QString kind, QQuickItem *pool);

    [[nodiscard]] QQuickItem *view() const { return m_view; }
    [[nodiscard]] const QString &kind() const { return m_kind; }
    // Null until useEffect() has made it.
    [[nodiscard]] Object3D *effect() const { return m_effect; }

    // A spare view shrinks to a few pixels. It keeps its environment, or Qt 6.10 would compile its effect again.
    void setSpare(bool spare);
    // Switches the effect on, or with null off. It outlives the component's document, so it must not refer to that.
    // Qt draws it in floats, unless it is told that the device has none.
    void useEffect(QQmlComponent *component, bool hasFloats);

private:
    void drawIfSpare();

    QString m_kind;
    QQuickItem *m_view; // a child
    std::unique_ptr<Object3D> m_spareCamera;
    std::unique_ptr<SpareParts> m_parts;
    Object3D *m_effect = nullptr; // a child of the view
};

// Qt 6.4 keeps the buffers of a destroyed View3D's models, and Qt 6.10 the pipelines of its effects. So the hidden
// views of one user's view borrow theirs from this item, which holds as many of each kind as have been in use at once.
class ViewPool : public QQuickItem
{
    Q_OBJECT

public:
    explicit ViewPool(QQuickItem *parent);

    // Views of one kind have the same effect, if any, and their borrowers set the same properties. The result stays a
    // child of the pool: QML counts the children of an object that it destroys as gone.
    PooledView *lend(const QString &kind, QQuickItem *borrower);
    // A view that is no longer a child item of the pool is destroyed.
    void takeBack(PooledView *lent);
    // Destroys the spare views, and leaves the others to their borrowers.
    void clear();

private:
    QList<PooledView *> m_spare; // children
    QHash<PooledView *, QQuickItem *> m_borrowers;
};

} // namespace Shadows3D
