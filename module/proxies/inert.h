#pragma once

#include <QObject>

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

} // namespace Shadows3D
