#pragma once

#include "inscene/sceneshadow.h"

namespace Shadows3D {

// Some of the parts that cast one shadow in the scene. Valid only while a frame is being prepared.
class CasterSet
{
public:
    // All the casters, or none while the shadow is hidden.
    explicit CasterSet(const SceneShadow &shadow);
    CasterSet(const SceneShadow &shadow, Selection::Parts parts) : m_shadow(&shadow), m_parts(std::move(parts)) { }

    [[nodiscard]] const SceneShadow &shadow() const { return *m_shadow; }
    [[nodiscard]] ViewState &state() const { return m_shadow->state(); }
    [[nodiscard]] SceneContent &content() const { return *m_shadow->content(); }
    [[nodiscard]] const Surroundings &surroundings() const { return m_shadow->list().surroundings(); }
    [[nodiscard]] const Selection::Parts &parts() const { return m_parts; }
    [[nodiscard]] const Extent::Part &largest() const;
    // Whether a part of the background casts this shadow, in this set or in another.
    [[nodiscard]] bool isOwn(const Surroundings::Seen &seen) const { return m_shadow->casters().contains(seen.node); }

    // Whether any caster may reach past its bounding box.
    [[nodiscard]] bool hasUnbounded() const;
    [[nodiscard]] bool hasItems() const;
    // `withLoose` is as for Extent::boundsIn().
    [[nodiscard]] Box boundsIn(const QMatrix4x4 &transform, bool withLoose = true) const;
    // The bounds in the camera's space, or an empty box if all casters are behind the camera.
    [[nodiscard]] Box inCamera() const;
    // The part of `sourceRect` that a picture of the casters must cover.
    [[nodiscard]] QRectF cropIn(const QRectF &sourceRect) const;

    // Splits the set at each gap that is wider than three times its largest model, so that a stray caster does not
    // change the shadow of the others.
    [[nodiscard]] QList<CasterSet> apart() const;

private:
    const SceneShadow *m_shadow;
    Selection::Parts m_parts; // in the content's order
};

} // namespace Shadows3D
