#pragma once

#include "castermaterials.h"
#include "lineage.h"
#include "mirror.h"
#include "proxychain.h"
#include "receivermaterials.h"
#include "stage.h"

#include <QQmlParserStatus>

#include <unordered_map>

namespace Shadows3D {

// Fills a View3D with twins of some scenery's models, which share their meshes and, unless they are casters, their
// materials.
//
// importScene would bring the lights and the 2D items along, and redraw the view whenever anything in the other
// scene changes, its camera included; and Qt 6.4 corrupts its heap when it destroys a view that imports.
class Twins : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dTwins)
    Q_PROPERTY(Shadows3D::Stage *stage MEMBER m_stage NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::Scenery *scenery MEMBER m_scenery NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged)
    // Copies the lights too, for the background.
    Q_PROPERTY(bool lit MEMBER m_lit NOTIFY setupChanged)
    // If these are set, the twins are receivers: see ReceiverMaterials.
    Q_PROPERTY(QQuick3DObject *bystander MEMBER m_bystander NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *skinnedMaterial MEMBER m_skinnedMaterial NOTIFY setupChanged)
    // If these are set, the twins are casters: see CasterMaterials. `depthMaterial` draws depth and nothing else.
    Q_PROPERTY(QQuick3DObject *solidMaterial MEMBER m_solidMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQuick3DObject *closedMaterial MEMBER m_closedMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQuick3DObject *depthMaterial MEMBER m_depthMaterial NOTIFY setupChanged)
    Q_PROPERTY(QQmlComponent *alphaMaterial MEMBER m_alphaMaterial NOTIFY setupChanged)

public:
    using QObject::QObject;

    void classBegin() override { }
    void componentComplete() override;

signals:
    void setupChanged();

private:
    struct Twin
    {
        QPointer<Object3D> original;
        std::unique_ptr<Object3D> node;
        // Beside a model's twin that writes no depth, another that does.
        std::unique_ptr<Object3D> depth;
        QUrl source; // the original's, when the twins were last given theirs
    };
    using Inherited = CasterMaterials::Inherited;

    [[nodiscard]] std::unique_ptr<Object3D> makeTwin(Object3D *original, bool isModel) const;
    void rebuild();
    void dress();
    void dressModel(Twin &twin, const Inherited &inherited);
    void followMesh(Object3D *model, Object3D *twin, bool newSource) const;
    void light();
    [[nodiscard]] Object3D *twinOf(const Object3D *original) const;

    QPointer<Stage> m_stage;
    QPointer<Scenery> m_scenery;
    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_bystander;
    QPointer<QQmlComponent> m_skinnedMaterial;
    QPointer<Object3D> m_solidMaterial;
    QPointer<Object3D> m_closedMaterial;
    QPointer<Object3D> m_depthMaterial;
    QPointer<QQmlComponent> m_alphaMaterial;
    bool m_lit = false;
    Lineage m_lineage;
    // Opacity is given to each model's twin alone, since under a faded node nothing writes depth.
    ProxyChain m_ancestors{Mirror::place};
    CasterMaterials m_casterMaterials;
    ReceiverMaterials m_receiverMaterials;
    std::unordered_map<const Object3D *, Twin> m_twins;
    LightCopies m_lights;
};

} // namespace Shadows3D
