#pragma once

#include "lineage.h"
#include "proxychain.h"
#include "stage.h"

#include <QQmlParserStatus>

#include <unordered_map>

namespace Shadows3D {

// Fills a View3D with twins of some scenery's models, which share their meshes and materials.
//
// importScene would bring the lights and the 2D items along, and redraw the view whenever anything in the other
// scene changes, its camera included; and Qt 6.4 corrupts its heap when it destroys a view that imports.
class Twins : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dTwins)
    Q_PROPERTY(Shadows3D::Stage *stage MEMBER m_stage NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(Shadows3D::Scenery *scenery MEMBER m_scenery NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged REQUIRED)
    // Copies the lights too, for the background.
    Q_PROPERTY(bool lit MEMBER m_lit NOTIFY setupChanged)
    // If set, the material of the twins of models whose receivesShadows is false.
    Q_PROPERTY(QQuick3DObject *bystander MEMBER m_bystander NOTIFY setupChanged)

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
    };
    void rebuild();
    void dress();
    void light();
    [[nodiscard]] Object3D *twinOf(const Object3D *original) const;

    QPointer<Stage> m_stage;
    QPointer<Scenery> m_scenery;
    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_bystander;
    bool m_lit = false;
    Lineage m_lineage;
    ProxyChain m_ancestors;
    std::unordered_map<const Object3D *, Twin> m_twins;
    LightCopies m_lights;
};

} // namespace Shadows3D
