#pragma once

#include "render/textureregion.h"

#include <QMetaProperty>
#include <QQmlParserStatus>

namespace Shadows3D {

// A filter's render target: the region that the item layer of `texture` draws into. Sizes that item and, if the item is
// a ShaderEffect, sets its uniforms `area`, `source` and `sourceMap`.
//
// Qt takes a layer's size in logical pixels, so the span may be a little larger than requested. A span that exceeds the
// texture size limit is cropped to the part nearest the view.
class FilterTarget : public Shadows3D::TextureRegion, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dFilterTarget)
    Q_PROPERTY(Shadows3D::TextureRegion *input MEMBER m_input NOTIFY inputChanged)
    // The width of one texel of the target, in the view's texels.
    Q_PROPERTY(double texel MEMBER m_texel NOTIFY setupChanged)
    // The height of one texel of the target, or 0 for square texels.
    Q_PROPERTY(double texelHeight MEMBER m_texelHeight NOTIFY setupChanged)
    // With `follows`, the target covers the input's span plus `margin` on each side, and the shader's positions start
    // at the target's corner. With `snapped`, the target's texels lie on a grid that is fixed to the view.
    Q_PROPERTY(bool follows MEMBER m_follows NOTIFY setupChanged)
    Q_PROPERTY(QSizeF margin MEMBER m_margin NOTIFY setupChanged)
    Q_PROPERTY(bool snapped MEMBER m_snapped NOTIFY setupChanged)
    // The area to cover without `follows`. With `exact`, the texture is stretched over exactly this area.
    Q_PROPERTY(QRectF wanted MEMBER m_wanted WRITE setWanted NOTIFY setupChanged)
    Q_PROPERTY(bool exact MEMBER m_exact NOTIFY setupChanged)

public:
    using TextureRegion::TextureRegion;

    void classBegin() override { }
    void componentComplete() override;

    void setWanted(const QRectF &wanted);

signals:
    void inputChanged();
    void setupChanged();

private:
    // A property of the item, which is written only when its value changes.
    template <typename T>
    struct Uniform
    {
        void set(QQuickItem *item, const T &value);

        const char *name;
        T last{};
        std::optional<QMetaProperty> property{};
    };

    [[nodiscard]] QRectF aroundInput() const;
    void place();

    QPointer<TextureRegion> m_input;
    double m_texel = 1;
    double m_texelHeight = 0;
    bool m_follows = false;
    QSizeF m_margin{0, 0};
    bool m_snapped = false;
    QRectF m_wanted;
    bool m_exact = false;
    RegionListener m_listener;
    Uniform<QVector4D> m_areaUniform{"area"};
    Uniform<QQuickItem *> m_sourceUniform{"source"};
    Uniform<QVector4D> m_sourceMapUniform{"sourceMap"};
};

} // namespace Shadows3D
