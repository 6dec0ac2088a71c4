#pragma once

#include "input/picker.h"

#include <QQmlParserStatus>

namespace Shadows3D {

// The input of a ShadowView. It has the picking calls, and gives each layer an InputForwarder and the background an
// InputBlocker.
class ViewInput : public Shadows3D::Picker, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dViewInput)

public:
    using Picker::Picker;

    void classBegin() override { }
    void componentComplete() override;
};

} // namespace Shadows3D
