#pragma once

#include "render/regionunion.h"
#include "shadow/shadoweffect.h"

namespace Shadows3D {

class Layer;
class MaskEffect;

// Everything that lies below a layer: the lower layers, and the views of the background that all layers share.
struct Below
{
    QList<Layer *> layers; // bottom first
    RegionUnion *depth = nullptr; // for cast shadows
    RegionUnion *coverage = nullptr; // for clipped shadows
    RegionUnion *backdrop = nullptr; // for glass
};

// The shadows and the masks of one layer. Each removes itself before it is destroyed.
class LayerEffects
{
public:
    static constexpr int maximumShadows = 32;

    explicit LayerEffects(Layer *layer) : m_layer(layer) { }

    [[nodiscard]] const QList<ShadowEffect *> &shadows() const { return m_shadows; }
    [[nodiscard]] const QList<MaskEffect *> &masks() const { return m_masks; }
    [[nodiscard]] QRectF sourceRect() const;
    [[nodiscard]] QRectF paintedArea() const;
    [[nodiscard]] bool hasGlass() const;

    void add(ShadowEffect *shadow);
    void add(MaskEffect *mask);
    void remove(const Effect *effect);
    void removeAll();
    void stop();
    // Removes a lower layer that is being detached from every shadow's clipLayers.
    void forget(Layer *lower);

    // The steps of a frame, in order. start() returns false if some effect is still loading, and must be called again.
    bool start();
    // Redraws the views whose materials sample the layer, since Qt would notice only after the frame.
    void redrawUsers();
    void place(const Below &below);
    void makeQuads();

private:
    void startShadow(ShadowEffect *shadow, int index);
    void placeShadow(ShadowEffect *shadow, const Below &below);

    Layer *m_layer;
    QList<ShadowEffect *> m_shadows;
    QList<MaskEffect *> m_masks;
};

} // namespace Shadows3D
