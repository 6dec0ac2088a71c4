#pragma once

#include "scene/selection.h"
#include "shadowmap/faceview.h"

namespace Shadows3D {

// One hidden view from the light.
struct MapTile
{
    int face = 0;
    bool translucent = false;
    // As on FaceView: where receivers look it up; and the size of a texel.
    QRectF core;
    float coreDepth = 0; // the farthest of them
    QSizeF texel;
    QRect window; // what it shows, in texels from the face's origin, with y up
    QPoint place; // in the atlas
    float nearDepth = Box::infinity;
    float farDepth = -Box::infinity;
    Selection::Parts casters;
    Selection::Parts aroundLight;

    [[nodiscard]] QRectF area() const;
};

// The tiles that a cast shadow in the scene needs for the coming frame. They cover only where the camera sees shadows,
// about as finely as it sees them. Texels keep to a grid that is fixed to the light, so that edges do not crawl.
//
// Opaque and translucent casters have tiles apart. A sun has up to four of each, by distance from the camera, and a
// lamp has one for each face of a cube.
struct MapPlan
{
    static constexpr int maximumTiles = 6; // of each kind

    struct Input
    {
        LightSpace light;
        float softness = 0;
        std::vector<Shape> opaque;
        std::vector<Shape> translucent;
        std::vector<Shape> receivers; // those in sight
    };

    MapPlan() = default;
    // It keeps the texels and the sizes of `earlier` while they serve.
    MapPlan(const Input &input, const CameraState &camera, const MapPlan &earlier);

    // From a face's space to clip space.
    [[nodiscard]] QMatrix4x4 projection(const MapTile &tile) const;

    bool perspective = false;
    std::vector<MapTile> tiles; // the opaque ones first
    QSize atlasSize;
    // Of all tiles together. An opaque tile has the same.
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
