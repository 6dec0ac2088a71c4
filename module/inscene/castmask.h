#pragma once

#include "render/textureregion.h"

namespace Shadows3D {

// A cast shadow in the scene, as a texture of the whole view that ToonMaterials read while they add up their light: see
// effects/materials/castmask.glsl. Painting the shadow over a ToonMaterial would darken its shade a second time.
class CastMask : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCastMask)
    Q_PROPERTY(Shadows3D::TextureRegion *output MEMBER m_output NOTIFY outputChanged)
    // The user's View3D.
    Q_PROPERTY(QQuickItem *host MEMBER m_host NOTIFY outputChanged)
    // (The direction to a directional light, 1), or (the position of another light, 2). Zero while no reader is shaded.
    Q_PROPERTY(QVector4D light MEMBER m_light NOTIFY lightChanged)
    // Whether any material has ever read the mask.
    Q_PROPERTY(bool used MEMBER m_used NOTIFY usedChanged)

public:
    using QObject::QObject;
    ~CastMask() override;
    Q_DISABLE_COPY_MOVE(CastMask)

    // Makes these ToonMaterials the mask's only readers. A material that already has maximumMasks is skipped.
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
