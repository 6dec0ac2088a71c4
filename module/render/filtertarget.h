#pragma once

#include "render/textureregion.h"

#include <QMetaProperty>
#include <QQmlParserStatus>

namespace Shadows3D {

// The region that the layer of an item, its `texture`, draws into. It sizes the item; and if that is a ShaderEffect, it
// sets its uniforms `area`, `source` and `sourceMap`.
//
// Qt takes a layer's size in logical pixels, so the span may be a little larger than what is wanted. Past the longest
// texture, the part nearest the view is kept.
class FilterTarget : public Shadows3D::TextureRegion, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dFilterTarget)
    Q_PROPERTY(Shadows3D::TextureRegion *input MEMBER m_input NOTIFY inputChanged)
    // How many of the view's texels one of its own is wide.
    Q_PROPERTY(double texel MEMBER m_texel NOTIFY setupChanged)
    // And how many it is high, if that differs.
    Q_PROPERTY(double texelHeight MEMBER m_texelHeight NOTIFY setupChanged)
    // If `follows` is true, it covers the input's span and `margin` on each side, and the shader's positions start from
    // its own corner. With `snapped`, its texels lie on a grid that is fixed to the view.
    Q_PROPERTY(bool follows MEMBER m_follows NOTIFY setupChanged)
    Q_PROPERTY(QSizeF margin MEMBER m_margin NOTIFY setupChanged)
    Q_PROPERTY(bool snapped MEMBER m_snapped NOTIFY setupChanged)
    // Otherwise it covers this. With `exact`, the texture is stretched over just that.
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
