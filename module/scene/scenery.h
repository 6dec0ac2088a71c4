#pragma once

#include "content.h"
#include "extent.h"

#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// The content of a layer, or of the background, and where it lies.
class Scenery : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dScenery)
    QML_UNCREATABLE("")
    // Counts the changes, for bindings that call the functions below.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revised)
    Q_PROPERTY(bool unbounded READ isUnbounded NOTIFY revised)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY revised)
    // The items that hold the 2D items of each node.
    Q_PROPERTY(QVariantList sheets READ sheetList NOTIFY sheetsChanged)

public:
    explicit Scenery(QObject *parent = nullptr);

    // The minimum and the maximum after a transform from the scene, or nothing. A `guess` above 0 adds a cube that
    // reaches so far from `centre`.
    Q_INVOKABLE QList<QVector3D> boundsIn(const QMatrix4x4 &transform, const QVector3D &centre, float guess) const;
    // The same for its likely size: with no room for what joints, morphs or shaders may do.
    Q_INVOKABLE QList<QVector3D> shapeIn(const QMatrix4x4 &transform) const;
    // Nothing in it is nearer than this to a box in the scene.
    Q_INVOKABLE float distanceTo(const QVector3D &minimum, const QVector3D &maximum) const;
    // The area, after `toTexels`, of what lies in a Beam. `toLight` takes the scene to the beam's space. The plane z =
    // 0 of each of `frames` counts too.
    Q_INVOKABLE QRectF areaInBeam(const QMatrix4x4 &toLight, float start, const QRectF &section, const QRectF &widening,
                                  const QMatrix4x4 &toTexels, const QVariantList &frames) const;
    // What a sheet covers, in its own coordinates, and their transform to the scene.
    Q_INVOKABLE QRectF sheetArea(QQuickItem *sheet) const { return partOf(sheet).box.rect(); }
    Q_INVOKABLE QMatrix4x4 sheetTransform(QQuickItem *sheet) const { return partOf(sheet).transform; }

    [[nodiscard]] bool isUnbounded() const { return m_extent.isUnbounded() || m_extent.isLoading(); }
    [[nodiscard]] bool isEmpty() const { return m_extent.isEmpty(); }
    [[nodiscard]] QList<QQuickItem *> sheets() const { return m_content.sheets(); }
    [[nodiscard]] QVariantList sheetList() const { return QVariant::fromValue(sheets()).toList(); }
    [[nodiscard]] Content &content() { return m_content; }
    [[nodiscard]] const Content &content() const { return m_content; }
    [[nodiscard]] const Extent &extent() const { return m_extent; }

    // The background is only followed in detail while something holds it.
    Q_INVOKABLE void hold(QObject *holder);
    [[nodiscard]] bool isHeld() const { return m_holders > 0; }

    void invalidate();
    // These two tell whether there was anything to do.
    bool refresh();
    bool measure(qint64 frame);

signals:
    void changed();
    void restructured();
    void sheetsChanged();
    void revised();

private:
    [[nodiscard]] Extent::Part partOf(const QQuickItem *sheet) const;

    Content m_content;
    Extent m_extent;
    QList<QPointer<QQuickItem>> m_sheets;
    int m_revision = 0;
    int m_holders = 0;
    bool m_stale = true;
};

} // namespace Shadows3D
