#include "compat/instancetable.h"

#include "compat/qtversion.h"
#include "core/objects.h"

#include <QMatrix4x4>

namespace Shadows3D {

InstanceTable *InstanceTable::of(QQuick3DObject *model)
{
    if (auto *table = readObject<InstanceTable>(model, "instancing"))
        return table;
    auto *table = new InstanceTable(model);
    table->setParentItem(model);
    // Qt 6.4 gives a new table the buffer of a destroyed one at the same address, and may take that buffer to be up to
    // date. A change of the sorting makes Qt fill it, so the table is sorted for its first frame.
    table->setDepthSortingEnabled(!qtIsAtLeast(5));
    writeObject(model, "instancing", table);
    return table;
}

void InstanceTable::append(QByteArray &rows, const QMatrix4x4 &transform, const QVector4D &color, const QVector4D &data)
{
    const InstanceTableEntry entry{transform.row(0), transform.row(1), transform.row(2), color, data};
    rows.append(reinterpret_cast<const char *>(&entry), sizeof entry);
}

void InstanceTable::setRows(const QByteArray &rows)
{
    if (assign(m_rows, rows))
        markDirty();
}

QByteArray InstanceTable::getInstanceBuffer(int *count)
{
    const auto stopSorting = [this] { setDepthSortingEnabled(false); };
    if (depthSortingEnabled())
        QMetaObject::invokeMethod(this, stopSorting, Qt::QueuedConnection);
    if (count)
        *count = int(m_rows.size() / sizeof(InstanceTableEntry));
    return m_rows;
}

} // namespace Shadows3D
