#pragma once

#include "frame/compositor.h"

#include <QQmlParserStatus>

namespace Shadows3D {

// Listens to a compositor, and gives each of its layers an InputForwarder and the background an InputBlocker.
class InputRouter : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dInputRouter)
    Q_PROPERTY(Shadows3D::Compositor *compositor MEMBER m_compositor NOTIFY compositorChanged)

public:
    using QObject::QObject;

    void classBegin() override { }
    void componentComplete() override;

signals:
    void compositorChanged();

private:
    QPointer<Compositor> m_compositor;
};

} // namespace Shadows3D
