#include "atlas/recordtexture.h"

#include "atlas/atlaspass.h"
#include "core/objects.h"

#include <QQuickWindow>
#include <QSGSimpleTextureNode>

#include <cmath>
#include <cstring>

namespace Shadows3D {

RecordTexture::RecordTexture(QQuickItem *parent) : QQuickItem(parent)
{
    drawIntoLayer(this, false);
}

bool RecordTexture::setVectors(const QList<QVector4D> &vectors, const TexelGrid &grid)
{
    const auto inTexels = [&](double logical) { return int(std::round(logical * grid.ratio())); };
    double side = std::max(width(), 16.0);
    while (qsizetype(inTexels(side)) * inTexels(side) < 4 * vectors.size())
        side *= 2;
    setSize({side, side});

    // Drawn over nothing, a premultiplied image keeps every byte.
    QImage image(inTexels(side), inTexels(side), QImage::Format_RGBA8888_Premultiplied);
    image.fill(0);
    if (!vectors.isEmpty())
        std::memcpy(image.bits(), vectors.constData(), vectors.size() * sizeof(QVector4D));
    if (!assign(m_image, image))
        return false;
    update();
    return true;
}

QSGNode *RecordTexture::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    if (m_image.isNull())
        return old;
    auto *node = old ? static_cast<QSGSimpleTextureNode *>(old) : new QSGSimpleTextureNode;
    node->setOwnsTexture(true);
    node->setTexture(window()->createTextureFromImage(m_image));
    node->setRect(boundingRect());
    return node;
}

} // namespace Shadows3D
