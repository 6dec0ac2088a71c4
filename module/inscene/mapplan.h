#pragma once

#include "content/selection.h"
#include "inscene/faceview.h"

namespace Shadows3D {

// One tile of a shadow map, which a hidden view draws from the light.
struct MapTile
{
    int face = 0;
    bool translucent = false;
    // The area in which receivers sample the tile. `core` and `texel` are in FaceView's coordinates.
    QRectF core;
    float coreDepth = 0; // the depth of the farthest receiver
    QSizeF texel;
    QRect window; // the area drawn, in texels from the face's origin, with y up
    QPoint place; // in the atlas
    float nearDepth = Box::infinity;
    float farDepth = -Box::infinity;
    Selection::Parts casters;
    Selection::Parts aroundLight;

    [[nodiscard]] QRectF area() const;
};

// The shadow map tiles that a cast shadow in the scene needs for the coming frame. Tiles cover only where the camera
// sees shadows, at about screen resolution. Texels snap to a grid fixed to the light, so that edges do not crawl.
// Opaque and translucent casters have separate tiles. A directional light has up to four cascades of each kind, and a
// point or spot light has up to one tile of each kind for each face of a cube.
struct MapPlan
{
    static constexpr int maximumTiles = 6; // of each kind

    struct Input
    {
        LightSpace light;
        float sigmaPerGap = 0;
        std::vector<Shape> opaque;
        std::vector<Shape> translucent;
        std::vector<Shape> receivers; // only those that the camera sees
    };

    MapPlan() = default;
    // Keeps the texel sizes and tile sizes of `earlier` while they are adequate.
    MapPlan(const Input &input, const CameraState &camera, const MapPlan &earlier);

    // From a face's space to clip space.
    [[nodiscard]] QMatrix4x4 projection(const MapTile &tile) const;

    bool perspective = false;
    std::vector<MapTile> tiles; // the opaque ones first
    QSize atlasSize;
    // The depth range of all tiles together, which every opaque tile uses too.
    float nearDepth = 0;
    float farDepth = 1;
    // For each receiver, whether a shadow can fall on it.
    std::vector<bool> shaded;

private:
    struct Request
    {
        const FaceView *view;
        MapTile tile;
        QRectF area;
        QSizeF pixel;
    };
    void fitTile(Request &request, const MapPlan &earlier, double ratio, int longest);
    bool pack(int limit);
    void fitDepths();
};

} // namespace Shadows3D
