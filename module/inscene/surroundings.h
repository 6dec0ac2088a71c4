#pragma once

#include "content/viewstate.h"

#include <optional>

namespace Shadows3D {

// A rectangle of the view, with a test for overlap that is quick enough for every pair of a shadow and a model.
struct ScreenBox
{
    ScreenBox() = default;
    explicit ScreenBox(const QRectF &area);

    [[nodiscard]] bool overlaps(const ScreenBox &other) const
    {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    float left = Box::infinity;
    float top = Box::infinity;
    float right = -Box::infinity;
    float bottom = -Box::infinity;
};

// The parts of the background as the camera sees them, worked out once in a frame for all shadows.
class Surroundings
{
public:
    struct Seen
    {
        ScreenBox area;
        // Distances from the camera's plane.
        float nearest;
        float farthest;
        const Extent::Part *part;
        const Object3D *node;
        const Traits *traits;
    };

    explicit Surroundings(const ViewState &state) : m_state(state) { }

    // The parts that are in sight or unbounded, in the content's order; and those among them that Qt blends.
    [[nodiscard]] const std::vector<Seen> &parts() const;
    [[nodiscard]] const std::vector<Seen> &translucentParts() const;
    void forget();

private:
    [[nodiscard]] std::vector<Seen> list(bool onlyTranslucent) const;

    const ViewState &m_state;
    mutable std::optional<std::vector<Seen>> m_parts;
    mutable std::optional<std::vector<Seen>> m_translucent;
};

} // namespace Shadows3D
