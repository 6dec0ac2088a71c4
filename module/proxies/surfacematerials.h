#pragma once

#include "proxies/castermaterials.h"

#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The materials of proxies that repeat the opaque surfaces of models, for a cast shadow in the scene: as a light or
// the camera sees them, or in the user's view, where the shadow is painted on them.
class SurfaceMaterials : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSurfaceMaterials)
    // Whether they are for a light. Then faces count whichever way they are turned.
    Q_PROPERTY(bool casting MEMBER m_casting NOTIFY setupChanged)
    // Whether they paint a shadow in the user's view, with a vertex shader of their own.
    Q_PROPERTY(bool painting MEMBER m_painting NOTIFY setupChanged)
    // ToonMaterials that read this CastMask are left out; or, if they are `masking`, all others.
    Q_PROPERTY(QObject *mask MEMBER m_mask NOTIFY setupChanged)
    Q_PROPERTY(bool masking MEMBER m_masking NOTIFY setupChanged)
    // Each is given a `cullMode`; the second also the `original` whose holes it follows; and, if they are `painting`,
    // both are told whether the mesh is `skinned` or `instanced`.
    Q_PROPERTY(QQmlComponent *solid MEMBER m_solid NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *cutOut MEMBER m_cutOut NOTIFY setupChanged)
    // Draws nothing, for the other submeshes.
    Q_PROPERTY(QQmlComponent *blank MEMBER m_blank NOTIFY setupChanged)

public:
    struct Choice
    {
        QObjectList materials;
        // A material of the user's is among them.
        bool needsDepthEffect = false;
    };

    using QObject::QObject;

    [[nodiscard]] bool isCasting() const { return m_casting; }
    // The stand-ins are made in `scene`. The inside of a model that is `aroundEye` is left out.
    Choice choose(Object3D *model, const CasterMaterials::Inherited &inherited, bool aroundEye, Object3D *scene);
    // Destroys the stand-ins for materials that are gone. The others stay, since models come into sight again.
    void sweep();
    void clear() { m_standIns.clear(); }

signals:
    void setupChanged();

protected:
    struct Key
    {
        QQmlComponent *component = nullptr; // null keeps the user's material
        QObject *original = nullptr;
        int cullMode = 0;
        bool skinned = false;
        bool instanced = false;

        bool operator<(const Key &other) const;
    };
    // A model with one of its materials.
    struct Surface
    {
        Object3D *model;
        QObject *material;
        Solidity solidity; // Custom for points and lines, whose size is the material's
        CasterMaterials::Inherited inherited;
        bool aroundEye;
    };

    [[nodiscard]] virtual Key keyFor(const Surface &surface) const;
    [[nodiscard]] QQmlComponent *solid() const { return m_solid; }
    [[nodiscard]] QQmlComponent *cutOut() const { return m_cutOut; }
    [[nodiscard]] QQmlComponent *blank() const { return m_blank; }

private:
    struct StandIn
    {
        QPointer<QObject> original;
        std::unique_ptr<Object3D> material;
    };
    Object3D *standIn(const Key &key, Object3D *scene);

    bool m_casting = false;
    bool m_painting = false;
    QPointer<QObject> m_mask;
    bool m_masking = false;
    QPointer<QQmlComponent> m_solid;
    QPointer<QQmlComponent> m_cutOut;
    QPointer<QQmlComponent> m_blank;
    QHash<const QObject *, Solidity> m_solidities; // since the last sweep
    std::map<Key, StandIn> m_standIns;
};

} // namespace Shadows3D
