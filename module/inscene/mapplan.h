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
    float firstDepth = 0; // the depth of the nearest caster
    float vertexDepth = 0; // the greatest depth of any caster's vertex, in front of the light or behind it
    QSizeF texel;
    QRectF reached; // the core, and the casters whose penumbra reaches it
    QRect window; // the area drawn, in texels from the face's origin, with y up
    QPoint place; // in the atlas
    float nearDepth = Box::infinity;
    float farDepth = -Box::infinity;
    Selection::Parts casters;
    Selection::Parts aroundLight;

    [[nodiscard]] QRectF area() const;
};

// The shadow map tiles that a cast shadow in the scene needs for the coming frame. Tiles cover only where the camera
// sees shadows, at about screen resolution, and more coarsely where a reflection probe does.
// Texels snap to a grid fixed to the light, so that edges do not crawl.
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
        FaceView::Reflected reflected;
        QVector4D ground; // the plane in the scene that most shadows fall on, or a null vector
        bool isStill = false; // whether only the camera has changed since the earlier plan
    };

    MapPlan() = default;
    // Keeps the texel sizes and tile sizes of `earlier` while they are adequate. If only the camera has changed, it
    // keeps all the tiles while they cover what the camera sees, and otherwise gives the new ones room for it to move
    // on.
    MapPlan(const Input &input, const CameraState &camera, const MapPlan &earlier);

    // From a face's space to clip space.
    [[nodiscard]] QMatrix4x4 projection(const MapTile &tile) const;
    // A point's nearness is x times its depth, or with perspective x over its depth, plus y.
    [[nodiscard]] QVector2D toNearness() const;
    [[nodiscard]] float nearnessAt(float depth) const;

    bool perspective = false;
    bool soft = false;
    std::vector<MapTile> tiles; // the opaque ones first
    // A hard shadow with only one opaque tile reads that tile's own view.
    bool needsAtlas = false;
    QSize atlasSize;
    QVector4D ground;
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
        FaceView::Need need;
        double pixelsPerTexel;
    };
    void fitTiles(const std::vector<Request> &requests, const MapPlan &earlier, const CameraState &camera, int longest);
    [[nodiscard]] bool serves(const MapTile &wanted) const;
    void findCasters(MapTile &tile, const FaceView &view, const LightSpace &light) const;
    void fitTile(const Request &request, const MapPlan &earlier, double ratio, int longest);
    bool pack(int limit);
    void fitDepths();
};

} // namespace Shadows3D
