#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Tells whether a Rectangle's border has been set. Until then its `width` reads 1 and its `color` black, and yet it is
// not drawn. Qt makes the `border` object when it is first used, so one that is there already counts as set.
class RectangleBorder : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool isSet READ isSet NOTIFY isSetChanged)

public:
    // Returns the one that belongs to this Rectangle, or null for an object without a border.
    static RectangleBorder *of(QObject *rectangle);

    [[nodiscard]] bool isSet() const { return m_set; }

signals:
    void isSetChanged();

private:
    RectangleBorder(QObject *pen, bool set);

    Q_SLOT void markSet();

    bool m_set;
};

} // namespace Shadows3D
