#pragma once

#include "render/textureregion.h"

namespace Shadows3D {

// Another region's texture at an offset. Changing the offset redraws no texture.
class MovedRegion : public Shadows3D::TextureRegion
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dMovedRegion)
    Q_PROPERTY(Shadows3D::TextureRegion *input MEMBER m_input NOTIFY inputsChanged)
    Q_PROPERTY(QPointF offset MEMBER m_offset NOTIFY setupChanged)
    // `input` was filtered from `original`, and is empty farther than `reach` from the original's area.
    Q_PROPERTY(Shadows3D::TextureRegion *original MEMBER m_original NOTIFY inputsChanged)
    Q_PROPERTY(double reach MEMBER m_reach NOTIFY setupChanged)

public:
    explicit MovedRegion(QObject *parent = nullptr);

    // Shows `region` where it is. Null shows nothing.
    void follow(TextureRegion *region);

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
