#pragma once

#include "frame/viewsearch.h"
#include "layers/layer.h"

#include <QQmlComponent>

namespace Shadows3D {

// The C++ part of every shadow. Chooses the caster group: the nearest enclosing layer, or else a SceneShadow.
class Shadow : public Shadows3D::ShadowEffect
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dShadow)
    Q_PROPERTY(bool needsLayer MEMBER m_needsLayer NOTIFY needsChanged)
    // Makes an S3dShadow with `isFollower`: see module/inscene/followers.h.
    Q_PROPERTY(QQmlComponent *follower MEMBER m_follower NOTIFY setupChanged)
    Q_PROPERTY(bool isFollower MEMBER m_isFollower NOTIFY setupChanged)
    // `group`, cast to each of its two types. At least one of the two is null.
    Q_PROPERTY(Shadows3D::Layer *layer READ layer NOTIFY groupChanged)
    Q_PROPERTY(Shadows3D::SceneShadow *inScene READ inScene NOTIFY groupChanged)

public:
    using ShadowEffect::ShadowEffect;

    void classBegin() override;

    // The follower whose Loader holds a ShadowItem, or else this shadow.
    Q_INVOKABLE Shadows3D::Shadow *shadowOf(QQuickItem *item);

    [[nodiscard]] Layer *layer() const { return qobject_cast<Layer *>(group()); }
    [[nodiscard]] SceneShadow *inScene() const { return qobject_cast<SceneShadow *>(group()); }

protected:
    void findGroup() override;
    [[nodiscard]] QString whyLost() const override;

private:
    bool m_needsLayer = false;
    QQmlComponent *m_follower = nullptr; // a child
    bool m_isFollower = false;
    std::unique_ptr<SceneShadow> m_inScene;
    std::unique_ptr<ViewSearch> m_search; // destroyed before m_inScene, which it serves
};

} // namespace Shadows3D
