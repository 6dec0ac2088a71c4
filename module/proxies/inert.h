#pragma once

#include <QObject>
#include <QQuaternion>
#include <QVector3D>

namespace Shadows3D {

// Keeps a Model of ours in the user's scene out of picking and of Qt's own shadows, reflections and lightmaps, even if
// the app switches those on for every model.
class Inert : public QObject
{
    Q_OBJECT

public:
    static const QByteArrayList switches;

    // Does nothing if the model is inert already.
    static void make(QObject *model);

private slots:
    void switchOff();

private:
    using QObject::QObject;
};

// How a node of ours in the user's scene must stand, whatever a loop of the app's has done to it.
struct Stance
{
    // Takes the place of `node`, and leaves the rest as it is.
    void placeLike(const QObject *node);
    void restore(QObject *node) const;

    bool visible = true;
    float opacity = 1;
    QVector3D scale{1, 1, 1};
    QVector3D position;
    QQuaternion rotation;
    QVector3D pivot;
};

} // namespace Shadows3D
