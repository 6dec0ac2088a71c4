#pragma once

#include <QObject>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The texels that regions, filters and paints are measured in: those of a View3D's texture, or those of a 2D item.
class TexelGrid : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dTexelGrid)
    QML_UNCREATABLE("")
    // The area that can be seen.
    Q_PROPERTY(QRectF whole READ whole NOTIFY resized)
    // The device pixel ratio: the texels that Qt gives an item's texture for each logical pixel.
    Q_PROPERTY(double ratio READ ratio NOTIFY resized)
    // The grid's texels per px. For a view that is `ratio`, unless the view has an explicit texture size.
    Q_PROPERTY(QSizeF densities READ densities NOTIFY resized)
    // The largest texture size to request.
    Q_PROPERTY(int textureLimit READ textureLimit NOTIFY resized)

public:
    using QObject::QObject;

    [[nodiscard]] virtual QRectF whole() const = 0;
    [[nodiscard]] virtual double ratio() const = 0;
    [[nodiscard]] virtual QSizeF densities() const = 0;
    [[nodiscard]] virtual int textureLimit() const = 0;

signals:
    void resized();
};

} // namespace Shadows3D
