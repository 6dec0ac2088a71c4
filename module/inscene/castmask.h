#pragma once

#include "render/textureregion.h"

namespace Shadows3D {

// A cast shadow of the scene, for the ToonMaterials that catch it. A shadow that was painted over them would darken
// their shade a second time. So it is drawn into a texture of the whole view, which they read as they add its light up:
// see effects/materials/castmask.glsl.
class CastMask : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCastMask)
    Q_PROPERTY(Shadows3D::TextureRegion *output MEMBER m_output NOTIFY outputChanged)
    // The view.
    Q_PROPERTY(QQuickItem *host MEMBER m_host NOTIFY outputChanged)
    // The way to a directional light and 1, or the place of any other and 2. All 0 while it shades no such material.
    Q_PROPERTY(QVector4D light MEMBER m_light NOTIFY lightChanged)
    // Whether any material has ever read it.
    Q_PROPERTY(bool used MEMBER m_used NOTIFY usedChanged)

public:
    using QObject::QObject;
    ~CastMask() override;
    Q_DISABLE_COPY_MOVE(CastMask)

    // Has these ToonMaterials read it, as far as they have room, and no others.
    void offerTo(const QObjectList &materials);
    [[nodiscard]] qsizetype readersAmong(const QObjectList &materials) const;
    void setLight(const QVector4D &light);

signals:
    void outputChanged();
    void lightChanged();
    void usedChanged();

private:
    [[nodiscard]] bool isReadBy(const QObject *material) const { return !m_readers.value(material).isNull(); }

    QPointer<TextureRegion> m_output;
    QPointer<QQuickItem> m_host;
    QVector4D m_light;
    bool m_used = false;
    QHash<const QObject *, QPointer<QObject>> m_readers;
};

} // namespace Shadows3D
