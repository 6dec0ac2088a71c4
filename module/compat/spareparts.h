#pragma once

#include "core/objects.h"

#include <QQmlComponent>

#include <functional>
#include <map>

namespace Shadows3D {

// Qt never frees the bindings with which it has drawn a model into a depth texture: about 20 kB for each pair of a
// model and a material whose buffer has a new address. So the models and materials of a pooled view stay in its scene,
// and serve one borrower after another. Qt makes anew what has left the scene, so they never do.
class SpareParts : public QObject
{
    Q_OBJECT

public:
    // Hands a part back, or with no `home` destroys it.
    struct GiveBack
    {
        void operator()(Object3D *part) const;

        QPointer<SpareParts> home;
        QString sort;
        // Makes the part let go of its borrower, and tells whether it can serve another.
        std::function<bool(Object3D *)> clear;
    };
    using Part = std::unique_ptr<Object3D, GiveBack>;

    explicit SpareParts(QQuickItem *view) : QObject(view), m_view(view) { }
    static SpareParts *of(const QQuickItem *view);

    // A part of the scene's top level, with these properties. Those that hold objects are cleared when it comes back.
    // It outlives the component's document, so it must not refer to that. Null if that document is being destroyed.
    Part lend(const QString &sort, QQmlComponent *component, const QVariantMap &properties);

    // Whether a lent Model could stand for this one, and then for any other.
    static bool isPlain(Object3D *model);
    // A Model with no mesh, to be placed by place() alone. It must come back before its ancestors are destroyed. It
    // comes back hidden, and without those of its children that are plain QObjects.
    Part lendModel();
    static void place(Object3D *model, Object3D *parent);

    [[nodiscard]] size_t count() const { return m_parts.size(); }

private:
    Part take(const QString &sort, std::function<bool(Object3D *)> clear);

    QQuickItem *m_view; // the parent
    std::multimap<QString, std::unique_ptr<Object3D>> m_parts;
};

} // namespace Shadows3D
