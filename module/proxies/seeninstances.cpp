#include "proxies/seeninstances.h"

#include <cstring>

namespace Shadows3D {

SeenInstances::SeenInstances(Object3D *proxy, ViewState &state) : QQuick3DInstancing(proxy)
{
    setParentItem(proxy);
    connect(&state, &ViewState::cameraChanged, this, [this, &state] { choose(state.eye()); });
}

void SeenInstances::follow(Object3D *model, Object3D *proxy, ViewState &state)
{
    auto *all = readObject<QQuick3DInstancing>(model, "instancing");
    // The limits came in Qt 6.5.
    const QVariant nearest = all ? model->property("instancingLodMin") : QVariant();
    const float farthest = nearest.isValid() ? read<float>(model, "instancingLodMax") : -1;
    auto *seen = proxy->findChild<SeenInstances *>(QString(), Qt::FindDirectChildrenOnly);
    if (!all || !nearest.isValid() || (nearest.toFloat() < 0 && farthest < 0)) {
        if (seen)
            writeObject(proxy, "instancing", all);
        delete seen;
        return;
    }

    if (!seen)
        seen = new SeenInstances(proxy, state);
    int count = 0;
    const QByteArray table = all->instanceBuffer(&count);
    seen->m_all = table.left(count * qsizetype(sizeof(InstanceTableEntry)));
    seen->m_nearest = nearest.toFloat();
    seen->m_farthest = farthest;
    seen->setHasTransparency(all->hasTransparency());
    seen->choose(state.eye());
    writeObject(proxy, "instancing", seen);
}

// Like Qt, this measures to an instance's position in the table, whatever the model's transform, and squares a limit of
// -1 too. A hidden instance becomes a row of zeros, which draws nothing.
void SeenInstances::choose(const QVector3D &eye)
{
    QByteArray seen = m_all;
    InstanceTableEntry entry;
    constexpr qsizetype size = sizeof entry;
    for (qsizetype at = 0; at + size <= seen.size(); at += size) {
        std::memcpy(&entry, m_all.constData() + at, size);
        const float distance = eye.distanceToPoint({entry.row0.w(), entry.row1.w(), entry.row2.w()});
        if (distance < std::abs(m_nearest) || (m_farthest >= 0 && distance >= m_farthest))
            std::memset(seen.data() + at, 0, size);
    }
    if (assign(m_seen, seen))
        markDirty();
}

QByteArray SeenInstances::getInstanceBuffer(int *count)
{
    if (count)
        *count = int(m_seen.size() / sizeof(InstanceTableEntry));
    return m_seen;
}

} // namespace Shadows3D
