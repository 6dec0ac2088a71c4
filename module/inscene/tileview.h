#pragma once

#include "inscene/mapplan.h"
#include "render/hiddenview.h"

namespace Shadows3D {

// Aims the hidden view of one tile of a shadow map, and gives the shaders the tile's place in the atlas.
class TileView : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dTileView)
    // These two properties are set once. `view` must have a property `toClip`, for the scene-to-clip-space matrix.
    Q_PROPERTY(Shadows3D::HiddenView *view MEMBER m_view NOTIFY setupChanged)
    Q_PROPERTY(bool translucent MEMBER m_translucent NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::Selection *casters READ casters CONSTANT)
    // The tile's rectangle in the atlas. Empty while the tile is not needed.
    Q_PROPERTY(QRectF place MEMBER m_place NOTIFY aimed)
    // The tile's parameters, packed as effects/shadowmap/shadowmap.glsl describes.
    Q_PROPERTY(QMatrix4x4 lookup MEMBER m_lookup NOTIFY aimed)
    // The map's nearness (1 at the map's near plane, 0 at its far plane) at this view's near and far planes.
    Q_PROPERTY(QVector2D nearness MEMBER m_nearness NOTIFY aimed)
    // The nearness of the plan's ground is the dot product of this with a fragment's x and y in the view, and 1.
    Q_PROPERTY(QVector3D ground MEMBER m_ground NOTIFY aimed)

public:
    using QObject::QObject;

    [[nodiscard]] Selection *casters() { return &m_casters; }

    // `tile` is one of the plan's, or null to draw nothing.
    void aim(const MapPlan &plan, const MapTile *tile, const LightSpace &light, const SceneContent &content);

signals:
    void setupChanged();
    void aimed();

private:
    QPointer<HiddenView> m_view;
    bool m_translucent = false;
    Selection m_casters{this};
    QMatrix4x4 m_toClip;
    QRectF m_place;
    QMatrix4x4 m_lookup = QMatrix4x4() * 0;
    QVector2D m_nearness;
    QVector3D m_ground;
};

} // namespace Shadows3D
