#pragma once

#include "core/texelgrid.h"

#include <QImage>
#include <QQuickItem>
#include <QVector4D>

namespace Shadows3D {

// Carries vectors to a vertex shader, with the four bytes of a float in each texel: see effects/crowd/readrecord.glsl.
// A TextureData would be simpler, but Qt makes a new texture for each change of it, and Qt 6.4 leaks with each.
class RecordTexture : public QQuickItem
{
public:
    explicit RecordTexture(QQuickItem *parent);

    // Returns whether the vectors have changed.
    bool setVectors(const QList<QVector4D> &vectors, const TexelGrid &grid);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    QImage m_image;
};

} // namespace Shadows3D
