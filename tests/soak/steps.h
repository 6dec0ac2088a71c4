#pragma once

#include "world.h"

#include <QRandomGenerator>

#include <functional>

// Changes a world at random, the same way for the same seed. Where a step goes round a fault of Qt's, a comment names
// the test that shows it.
class Steps
{
public:
    struct Step
    {
        QString text;
        QList<int> things; // which must exist
        std::function<void()> act;
        std::function<bool()> isPossible = [] { return true; };
    };

    // `tell` hears of each step before it is taken. `away` is an item in another window.
    Steps(World *world, QQuickItem *away, quint32 seed, std::function<void(const QString &)> tell);

    void take();
    // Lets a few frames pass.
    void rest();
    // Takes a step again, unless the world no longer allows it.
    bool take(const Step &step);
    [[nodiscard]] const QList<Step> &taken() const { return m_taken; }

private:
    bool create();
    bool destroy();
    bool reparent();
    bool set();
    bool refer();
    bool changeView();
    bool record(const Step &step);

    template <typename T>
    T oneOf(const QList<T> &choices)
    {
        return choices[m_random.bounded(int(choices.size()))];
    }
    // A thing whose type matches, or World::nothing.
    int any(const QString &pattern);
    int holderFor(const QString &type);
    [[nodiscard]] QString nameOf(int id) const;

    World *m_world;
    QQuickItem *m_away;
    QRandomGenerator m_random;
    std::function<void(const QString &)> m_tell;
    QList<Step> m_taken;
    int m_lastId = World::view;
    int m_lastDrawnId = 0;
};
