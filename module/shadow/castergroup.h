#pragma once

#include "content/viewstate.h"
#include "core/box.h"
#include "render/textureregion.h"

namespace Shadows3D {

class Effect;

// The casters of a shadow: the content of a Layer, or the nodes of a SceneShadow. A shadow that reads only this
// interface works in both places.
class CasterGroup : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCasterGroup)
    QML_UNCREATABLE("")
    // The next three properties are valid for as long as an effect of the group is live.
    Q_PROPERTY(QQuickItem *compositor READ compositor NOTIFY viewChanged)
    Q_PROPERTY(Shadows3D::ViewState *viewState READ viewState NOTIFY viewChanged)
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent READ castingContent NOTIFY contentChanged)
    // The casters as the user's camera sees them; and the same picture with its alpha divided by `solidAlpha`.
    Q_PROPERTY(Shadows3D::TextureRegion *picture MEMBER m_picture NOTIFY pictureChanged)
    Q_PROPERTY(Shadows3D::TextureRegion *silhouette MEMBER m_silhouette NOTIFY silhouetteChanged)
    // The least alpha that casts a full shadow.
    Q_PROPERTY(double solidAlpha MEMBER m_solidAlpha NOTIFY solidAlphaChanged)
    // The origin of the layer or of the shadow's owner, in texels; and the texels per scene unit at that point.
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY measured)
    Q_PROPERTY(double unitScale MEMBER m_unitScale NOTIFY measured)
    // Increases whenever the result of boundsIn() changes, so that a binding can depend on that.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)

public:
    explicit CasterGroup(QObject *parent) : QObject(parent)
    {
        connect(this, &CasterGroup::viewChanged, this, &CasterGroup::contentChanged);
    }

    // The two corners of the casters' bounding box after a transform from the scene, or an empty list while no caster
    // is shown. `tight` selects SceneContent::shapeIn().
    Q_INVOKABLE virtual QList<QVector3D> boundsIn(const QMatrix4x4 &transform, bool tight) const = 0;

    [[nodiscard]] QQuickItem *compositor() const { return m_state ? m_state->compositor() : nullptr; }
    [[nodiscard]] ViewState *viewState() const { return m_state; }
    [[nodiscard]] ViewState &state() const { return *m_state; }
    [[nodiscard]] QPointF origin() const { return m_origin; }
    [[nodiscard]] double unitScale() const { return m_unitScale; }
    [[nodiscard]] virtual SceneContent *content() const = 0;
    // The casters. They differ from a layer's content if that holds a Casting3D.
    [[nodiscard]] virtual SceneContent *castingContent() const { return content(); }
    // Whether the frame must be prepared again when the area that a shadow paints changes.
    [[nodiscard]] virtual bool followsPaintedArea() const = 0;

    virtual void invalidate() = 0;
    virtual void remove(const Effect * /*effect*/) { }

signals:
    void viewChanged();
    void contentChanged();
    void pictureChanged();
    void silhouetteChanged();
    void solidAlphaChanged();
    void measured();
    void revised();

protected:
    static QList<QVector3D> cornersOf(const Box &box)
    {
        return box.isEmpty() ? QList<QVector3D>() : QList{box.minimum, box.maximum};
    }
    void setViewState(ViewState *state) { m_state = state; }
    void setPicture(TextureRegion *picture) { m_picture = m_silhouette = picture; }
    // `camera` is null if the casters are not seen.
    void setOrigin(const CameraState *camera, const QVector3D &origin)
    {
        m_origin = camera ? camera->toTexels.map(origin).toPointF() : QPointF();
        m_unitScale = camera ? camera->scaleAt(origin) : 0;
        emit measured();
    }
    void revise()
    {
        ++m_revision;
        emit revised();
    }

private:
    ViewState *m_state = nullptr; // cleared before the compositor is destroyed
    QPointer<TextureRegion> m_picture;
    QPointer<TextureRegion> m_silhouette;
    double m_solidAlpha = 1;
    QPointF m_origin;
    double m_unitScale = 1;
    int m_revision = 0;
};

} // namespace Shadows3D
