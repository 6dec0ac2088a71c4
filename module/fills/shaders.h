#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Gives materials and effects the module's shaders, since Qt Quick 3D does not expand #include.
class Shaders : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dShaders)
    QML_SINGLETON

public:
    using QObject::QObject;

    // The URL of a shader with its includes expanded. `path` is relative to the folder effects.
    Q_INVOKABLE static QUrl joined(const QString &path);
};

} // namespace Shadows3D
