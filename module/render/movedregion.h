#pragma once

#include "render/textureregion.h"

namespace Shadows3D {

// Another region's texture in another place. Moving it draws nothing again.
class MovedRegion : public Shadows3D::TextureRegion
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dMovedRegion)
    Q_PROPERTY(Shadows3D::TextureRegion *input MEMBER m_input NOTIFY inputsChanged)
    Q_PROPERTY(QPointF offset MEMBER m_offset NOTIFY setupChanged)
    // The input was filtered from `original`, and holds nothing farther than `reach` from that one's area.
    Q_PROPERTY(Shadows3D::TextureRegion *original MEMBER m_original NOTIFY inputsChanged)
    Q_PROPERTY(double reach MEMBER m_reach NOTIFY setupChanged)

public:
    explicit MovedRegion(QObject *parent = nullptr);

signals:
    void inputsChanged();
    void setupChanged();

private:
    void place();

    QPointer<TextureRegion> m_input;
    QPointer<TextureRegion> m_original;
    QPointF m_offset;
    double m_reach = 0;
    RegionListener m_listener;
};

} // namespace Shadows3D
