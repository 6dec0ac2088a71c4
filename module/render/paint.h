#pragma once

#include <QColor>
#include <QQuickItem>
#include <QVector4D>

namespace Shadows3D {

// Draws a texture into the window with effects/passes/paint.frag, which describes the properties. It is a
// ShaderEffect in all but one thing: it has blend modes.
class Paint : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dPaint)
    Q_PROPERTY(QQuickItem *source MEMBER m_source NOTIFY changed)
    Q_PROPERTY(QVector4D sourceMap MEMBER m_sourceMap NOTIFY changed)
    Q_PROPERTY(QQuickItem *coverage MEMBER m_coverage NOTIFY changed)
    Q_PROPERTY(QVector4D coverageMap MEMBER m_coverageMap NOTIFY changed)
    Q_PROPERTY(QQuickItem *occluder MEMBER m_occluder NOTIFY changed)
    Q_PROPERTY(QVector4D occluderMap MEMBER m_occluderMap NOTIFY changed)
    Q_PROPERTY(QColor tint MEMBER m_tint NOTIFY changed)
    Q_PROPERTY(QVector4D channel MEMBER m_channel NOTIFY changed)
    Q_PROPERTY(float image MEMBER m_image NOTIFY changed)
    Q_PROPERTY(float restore MEMBER m_restore NOTIFY changed)
    // Normal, Multiply, Screen or Add, from 0 to 3.
    Q_PROPERTY(int blendMode MEMBER m_blendMode NOTIFY changed)

public:
    explicit Paint(QQuickItem *parent = nullptr);

signals:
    void changed();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    QPointer<QQuickItem> m_source;
    QPointer<QQuickItem> m_coverage;
    QPointer<QQuickItem> m_occluder;
    QVector4D m_sourceMap;
    QVector4D m_coverageMap;
    QVector4D m_occluderMap;
    QColor m_tint = Qt::transparent;
    QVector4D m_channel{0, 0, 0, 1};
    float m_image = 0;
    float m_restore = 0;
    int m_blendMode = 0;
};

} // namespace Shadows3D
