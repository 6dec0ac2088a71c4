#pragma once

#include "compat/spareparts.h"

#include <QQmlComponent>
#include <QQuickItem>

namespace Shadows3D {

// A View3D that serves one hidden view after another. It stays in its window, since Qt treats leaving as destruction.
class PooledView : public QObject
{
    Q_OBJECT

public:
    PooledView(QString kind, QQuickItem *pool, QQmlEngine *engine);
    ~PooledView() override;

    [[nodiscard]] QQuickItem *view() const { return m_view; }
    [[nodiscard]] const QString &kind() const { return m_kind; }
    // Null until useEffect() has made the effect.
    [[nodiscard]] Object3D *effect() const { return m_effect; }

    // A spare view shrinks to a few pixels. It keeps its environment, or Qt 6.10 would compile its effect again.
    void setSpare(bool spare);
    // Switches the effect on, or off if `component` is null. The effect outlives the component's document, so must not
    // refer to it. Qt draws an effect into a floating-point render target; without `hasFloats`, RGBA8 is used.
    void useEffect(QQmlComponent *component, bool hasFloats);

private:
    void drawIfSpare();

    QString m_kind;
    QQuickItem *m_view; // a child
    std::unique_ptr<Object3D> m_spareCamera;
    std::unique_ptr<SpareParts> m_parts;
    Object3D *m_effect = nullptr; // a child of the view
};

// Qt 6.4 leaks the buffers of a destroyed View3D's models, and Qt 6.10 the pipelines of its effects. So the hidden
// views of a user's view borrow View3Ds from this pool, which holds as many of each kind as have been in use at once.
class ViewPool : public QQuickItem
{
    Q_OBJECT

public:
    explicit ViewPool(QQuickItem *parent);

    // Views of one kind have the same effect, if any, and their borrowers set the same properties. The result stays a
    // child of the pool: QML counts the children of an object that it destroys as gone.
    PooledView *lend(const QString &kind, QQuickItem *borrower);
    // A view that is no longer a child item of the pool is destroyed.
    virtual void takeBack(PooledView *lent);
    // Destroys the spare views, and hands the lent views over to their borrowers.
    void clear();
    [[nodiscard]] QList<QQuickItem *> borrowers() const { return m_borrowers.values(); }

protected:
    // Destroys the spare views that have never had an effect. Returns whether any view is left, spare or lent.
    bool keepOnlyEffects();

private:
    QList<PooledView *> m_spare; // children
    QHash<PooledView *, QQuickItem *> m_borrowers;
};

} // namespace Shadows3D
