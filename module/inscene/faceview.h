#pragma once

#include "content/lightspace.h"
#include "core/hull.h"
#include "inscene/shape.h"

#include <map>

namespace Shadows3D {

// The casters and receivers as a light sees them through one face, and the shadow map coverage that they need.
// Rectangles are in the face's x and y; with a point or spot light, in x / z and y / z.
class FaceView
{
public:
    // A part of the face in which the camera sees receivers.
    struct Need
    {
        QRectF area;
        // The smallest footprint on the face of one texel of the user's view, within `area`.
        QSizeF pixel{Box::infinity, Box::infinity};
        float farDepth = -Box::infinity;

        void include(const Need &other);
    };
    // What reflection probes see: the receivers, the box that holds those that matter, and the texels across it.
    struct Reflected
    {
        std::vector<Shape> receivers;
        Box box;
        int texels = 0;
    };
    struct Seen
    {
        const Shape *shape;
        QRectF area;
        float nearDepth;
        float farDepth;
        float vertexDepth; // the farthest from the light's plane, on either side
    };

    // A penumbra reaches out by `reachPerGap` times the gap between its caster and its receiver.
    FaceView(const LightSpace &light, int face, const CameraState &camera, float reachPerGap);

    // `receivers` are the receivers that the camera sees. The arguments must outlive this object.
    void look(const std::vector<Shape> &casters, const std::vector<Shape> &receivers, const Reflected &reflected);

    // The areas where the camera can see shadows, nearest to the camera first.
    [[nodiscard]] const std::map<int, Need> &needs() const { return m_needs; }
    [[nodiscard]] const std::vector<const Shape *> &shaded() const { return m_shaded; }
    // The casters that can shadow receivers within `area` up to `farDepth`.
    [[nodiscard]] std::vector<Seen> castersIn(const QRectF &area, float farDepth) const;
    // The need's area, grown to include the casters whose penumbra reaches into that area.
    [[nodiscard]] QRectF withPenumbra(const Need &need) const;
    // The need with up to this much more area on each side, as far as there are shadows.
    [[nodiscard]] Need widened(Need need, QSizeF margin) const;

private:
    [[nodiscard]] std::vector<Seen> see(const std::vector<Shape> &shapes) const;
    [[nodiscard]] QRectF shadingArea(const std::vector<Seen> &receivers) const;
    [[nodiscard]] Hull cutTo(const Shape &shape, const QRectF &area) const;
    [[nodiscard]] float depthIn(const Seen &seen, const QRectF &area, bool farthest) const;
    [[nodiscard]] double reachOver(float nearDepth, float farDepth) const;
    [[nodiscard]] double reachInto(const Need &need) const;
    void addReceiver(const Seen &receiver);
    void addReflected(const Reflected &reflected);
    [[nodiscard]] Need needOf(const Shape &shape, const std::vector<QVector3D> &corners) const;
    [[nodiscard]] int bandAt(float cameraDepth) const;

    bool m_perspective;
    QRectF m_limits;
    QMatrix4x4 m_fromScene;
    QMatrix4x4 m_toCamera;
    QMatrix4x4 m_toTexels;
    const CameraState &m_camera;
    std::array<QVector4D, 6> m_cameraSides;
    float m_reachPerGap;

    std::vector<Seen> m_casters;
    std::vector<Seen> m_receivers;
    QRectF m_shading; // the bounds of every shadow, with its penumbra
    std::map<int, Need> m_needs; // for each octave of distance from the camera
    std::vector<const Shape *> m_shaded;
};

} // namespace Shadows3D
