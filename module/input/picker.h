#pragma once

#include "frame/compositor.h"
#include "input/viewcalls.h"

#include <QJSValue>

namespace Shadows3D {

// View3D's picking calls, through all layers, topmost first. The results are Qt's own PickResults.
// Layers are asked with rays, since View3D.pick() is wrong for an off-axis camera.
class Picker : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(Shadows3D::Compositor *compositor MEMBER m_compositor NOTIFY compositorChanged)

public:
    explicit Picker(QObject *parent = nullptr);

    // `model` may be null.
    Q_INVOKABLE QVariant pick(float x, float y, QQuick3DObject *model) const;
    Q_INVOKABLE QVariantList pickAll(float x, float y) const;
    Q_INVOKABLE QVariantList pickSubset(float x, float y, const QJSValue &models) const;
    Q_INVOKABLE QVariant rayPick(const QVector3D &origin, const QVector3D &direction, QQuick3DObject *model) const;
    Q_INVOKABLE QVariantList rayPickAll(const QVector3D &origin, const QVector3D &direction) const;
    Q_INVOKABLE QVariantList pickInRect(const QPointF &start, const QPointF &end) const;
    Q_INVOKABLE QVariant closestPointPick(const QVector3D &origin, float radius, QQuick3DObject *model) const;

    [[nodiscard]] Compositor *compositor() const { return m_compositor; }
    static bool hitsModel(const Layer *layer, QPointF texel);

signals:
    void compositorChanged();

private:
    void warnOfOlderQt(const QString &function) const;
    [[nodiscard]] QVariant miss() const;
    // The view that draws `model`, or all views, topmost first, if `model` is null.
    [[nodiscard]] QList<ShownView> viewsOf(const Object3D *model) const;
    [[nodiscard]] QVariantList hitsInLayers(const CameraState::Ray &ray) const;
    [[nodiscard]] QVariantList hitsInLayers(float x, float y) const;
    [[nodiscard]] QVariantList hitsInLayers(float x, float y, const QObjectList &models) const;

    QPointer<Compositor> m_compositor;
};

} // namespace Shadows3D
