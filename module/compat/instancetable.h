#pragma once

#include <QtQuick3D/QQuick3DInstancing>

namespace Shadows3D {

// A table of instances that is filled from C++. It serves one model for that model's whole life, since Qt 6.4 never
// frees a table's buffer.
class InstanceTable : public QQuick3DInstancing
{
    Q_OBJECT

public:
    // Returns the table of `model`, and makes it if there is none yet.
    static InstanceTable *of(QQuick3DObject *model);
    static void append(QByteArray &rows, const QMatrix4x4 &transform, const QVector4D &color = {1, 1, 1, 1},
                       const QVector4D &data = {});

    // `rows` must come from append(). The model's view is drawn again only if they differ from the last ones.
    void setRows(const QByteArray &rows);

protected:
    QByteArray getInstanceBuffer(int *count) override;

private:
    using QQuick3DInstancing::QQuick3DInstancing;

    QByteArray m_rows;
};

} // namespace Shadows3D
