#pragma once

#include "scene.h"

#include <QHash>
#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

#include <functional>
#include <map>

// A ShadowView that is changed step by step, and a record of its state from which it can be built afresh.
class World
{
public:
    static constexpr int view = 0;
    static constexpr int nothing = -1;

    struct Thing
    {
        QString type;
        int parent = view;
        QList<int> children;
        QVariantMap values;
        QMap<QString, int> references;
    };

    World(QQmlEngine *engine, QQuickItem *home);
    ~World();
    Q_DISABLE_COPY_MOVE(World)

    void create(int id, const QString &type, int parent);
    // With all that it holds, which goes before it, after it, or with it as its children do in QML.
    enum class Order { Before, After, With };
    void destroy(int id, Order order);
    void reparent(int id, int parent);
    void set(int id, const QString &property, const QVariant &value);
    void refer(int id, const QString &property, int target);
    void rebuild(const std::function<void()> &meanwhile = {});
    // Builds what another has now.
    void copy(const World &other);
    // Starts again from an empty view.
    void clear();

    // `scene` is the one that it stands in.
    [[nodiscard]] QImage pictureIn(Scene &scene) const;
    [[nodiscard]] const std::map<int, Thing> &things() const { return m_things; }
    [[nodiscard]] bool holds(int holder, int id) const;
    [[nodiscard]] QQuickItem *item() const { return qobject_cast<QQuickItem *>(m_objects.value(view)); }

private:
    [[nodiscard]] bool isInActiveLayer(int id) const;
    void waitUntilSheetsAreDrawn() const;
    void build(int id);
    void place(int id);
    void link(int id, const QString &property, int target);

    QQmlEngine *m_engine;
    QQuickItem *m_home;
    std::map<QString, QQmlComponent> m_components;
    std::map<int, Thing> m_things;
    QHash<int, QPointer<QObject>> m_objects;
};
