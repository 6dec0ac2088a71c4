#pragma once

#include "compat/rectangleborder.h"

#include <QQuickItem>
#include <QVector4D>

namespace Shadows3D {

// Paints blurred rounded rectangles outside or inside a box, with effects/passes/box.frag. Every parameter is a vertex
// attribute, so Qt Quick can batch many rectangles into one draw call.
//
// The box starts at the parent's origin. This item sets its own geometry to the bounds of the painted area.
class BoxPaint : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dBoxPaint)
    Q_PROPERTY(QSizeF box MEMBER m_box NOTIFY boxChanged)
    // Top left, top right, bottom left and bottom right.
    Q_PROPERTY(QVector4D radii MEMBER m_radii NOTIFY radiiChanged)
    // Bottom first. Each is a map of `rect`, `radii`, `sigma`, `color`, `inset` and `border`, which is how far
    // inside the box an inset shadow starts.
    Q_PROPERTY(QVariantList shapes MEMBER m_shapes NOTIFY shapesChanged)

public:
    explicit BoxPaint(QQuickItem *parent = nullptr);

    Q_INVOKABLE static Shadows3D::RectangleBorder *borderOf(QQuickItem *rectangle);

signals:
    void boxChanged();
    void radiiChanged();
    void shapesChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    // A shape, and the area that it paints: `outer` without `hole`.
    struct Ring
    {
        QRectF shape;
        QVector4D radii;
        float sigma = 0;
        QColor color;
        bool inset = false;
        float border = 0;
        QRectF outer;
        QRectF hole;
    };

    [[nodiscard]] Ring ringOf(const QVariantMap &shape) const;
    void place();

    QSizeF m_box{0, 0};
    QVector4D m_radii;
    QVariantList m_shapes;
    QList<Ring> m_rings;
};

} // namespace Shadows3D
