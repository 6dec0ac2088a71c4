#pragma once

#include "render/hiddenview.h"
#include "shadowmap/mapplan.h"

namespace Shadows3D {

// Aims the hidden view of one tile of a shadow map, and tells the shaders where it is.
class TileView : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dTileView)
    // These three are set once. `view` has a property toClip, for the matrix from the scene.
    Q_PROPERTY(Shadows3D::HiddenView *view MEMBER m_view NOTIFY setupChanged)
    Q_PROPERTY(bool translucent MEMBER m_translucent NOTIFY setupChanged)
    Q_PROPERTY(int number MEMBER m_number NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::Selection *casters READ casters CONSTANT)
    // In the atlas. It is empty while the tile is not needed.
    Q_PROPERTY(QRectF place MEMBER m_place NOTIFY aimed)
    // As in effects/scene/shadowmap.glsl.
    Q_PROPERTY(QMatrix4x4 lookup MEMBER m_lookup NOTIFY aimed)
    // The map's nearness at the view's near plane, and at its far one.
    Q_PROPERTY(QVector2D nearness MEMBER m_nearness NOTIFY aimed)

public:
    using QObject::QObject;

    [[nodiscard]] bool isTranslucent() const { return m_translucent; }
    [[nodiscard]] int number() const { return m_number; }
    [[nodiscard]] Selection *casters() { return &m_casters; }

    // `tile` is one of the plan's, or null to draw nothing.
    void aim(const MapPlan &plan, const MapTile *tile, const LightSpace &light, const SceneContent &content);

signals:
    void setupChanged();
    void aimed();

private:
    QPointer<HiddenView> m_view;
    bool m_translucent = false;
    int m_number = 0;
    Selection m_casters{this};
    QMatrix4x4 m_toClip;
    QRectF m_place;
    QMatrix4x4 m_lookup = QMatrix4x4() * 0;
    QVector2D m_nearness;
};

} // namespace Shadows3D
