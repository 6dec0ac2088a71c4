#pragma once

#include "scene/lineage.h"

#include <QQuickItem>

namespace Shadows3D {

class Layer;

// Finds the camera that a View3D looks through, and tells when it changes.
class ViewCamera : public QObject
{
    Q_OBJECT

public:
    // The parent must have been made by QML.
    explicit ViewCamera(QObject *parent);

    void setView(QQuickItem *view);
    // The view's `camera`, or else the first visible one of these. Qt cannot find a camera that is in a layer, so such
    // a one is lent to the view.
    Object3D *follow(const QList<Object3D *> &inBackground, const QList<Object3D *> &inLayers);
    // To be called when the camera may have entered or left a layer.
    void rehome();
    // Leaves the choice to Qt again.
    void takeBack();
    [[nodiscard]] const Lineage &lineage() const { return m_lineage; }

signals:
    // A property of the camera or of the environment, or the camera's place in the tree.
    void adjusted();
    void changed();

private slots:
    void guard();

private:
    [[nodiscard]] Object3D *stated() const;

    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_scene;
    QPointer<Object3D> m_lent;
    std::unique_ptr<Object3D> m_blank;
    const Layer *m_layer = nullptr; // that draws the camera; only ever compared
    QMetaObject::Connection m_guard;
    Lineage m_lineage;
    Watcher m_watcher;
};

} // namespace Shadows3D
