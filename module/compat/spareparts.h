#pragma once

#include "core/objects.h"

#include <QQmlComponent>

#include <functional>
#include <map>

namespace Shadows3D {

// Qt never frees the shader resource bindings with which it has drawn a model into a depth texture: about 20 kB for
// each pair of a model and a material whose buffer has a new address. So the models and materials of a pooled view
// serve one borrower after another. They never leave the view's scene, since Qt would then recreate their buffers.
class SpareParts : public QObject
{
    Q_OBJECT

public:
    // A deleter that returns a part to `home`, or destroys the part if `home` is null.
    struct GiveBack
    {
        void operator()(Object3D *part) const;

        QPointer<SpareParts> home;
        QString sort;
        // Drops the part's references to its borrower, and returns whether the part can be lent again.
        std::function<bool(Object3D *)> clear;
    };
    using Part = std::unique_ptr<Object3D, GiveBack>;

    explicit SpareParts(QQuickItem *view) : QObject(view), m_view(view) { }
    static SpareParts *of(const QQuickItem *view);

    // Lends a top-level object of the scene, whose object-valued `properties` are cleared when it comes back. The part
    // outlives the component's document, so must not refer to it. Returns null if the document is being destroyed.
    Part lend(const QString &sort, QQmlComponent *component, const QVariantMap &properties);

    // Whether a lent Model can be a proxy of `model` and be reused: `model` has no skin, instancing or morph targets.
    static bool isPlain(Object3D *model);
    // Lends a Model with no mesh. Parent the Model only with place(), and give it back before its ancestors are
    // destroyed. A Model that comes back is hidden, and the QObject children that the borrower added are deleted.
    Part lendModel();
    static void place(Object3D *model, Object3D *parent);
    // Lends a Model with no mesh, at the top of the scene. It keeps its InstanceTable when it comes back.
    Part lendBatch();

    [[nodiscard]] size_t count() const { return m_parts.size(); }

private:
    Part take(const QString &sort, std::function<bool(Object3D *)> clear);

    QQuickItem *m_view; // the parent
    std::multimap<QString, std::unique_ptr<Object3D>> m_parts;
};

} // namespace Shadows3D
