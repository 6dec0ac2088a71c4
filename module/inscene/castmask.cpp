#include "inscene/castmask.h"

#include "content/materials.h"

#include <algorithm>

namespace Shadows3D {

CastMask::~CastMask()
{
    offerTo({});
}

void CastMask::offerTo(const QObjectList &materials)
{
    const QSet<const QObject *> offered(materials.begin(), materials.end());
    for (QObject *reader : std::exchange(m_readers, {})) {
        if (reader && offered.contains(reader)) {
            m_readers.insert(reader, reader);
        } else if (reader) {
            QObjectList masks = masksOf(reader);
            masks.removeOne(this);
            setMasks(reader, masks);
        }
    }
    for (QObject *material : materials) {
        if (isReadBy(material) || masksOf(material).size() >= maximumMasks)
            continue;
        if (assign(m_used, true))
            emit usedChanged();
        m_readers.insert(material, material);
        setMasks(material, masksOf(material) << this);
    }
}

qsizetype CastMask::readersAmong(const QObjectList &materials) const
{
    return std::count_if(materials.begin(), materials.end(), [this](auto *material) { return isReadBy(material); });
}

void CastMask::setLight(const QVector4D &light)
{
    if (assign(m_light, light))
        emit lightChanged();
}

} // namespace Shadows3D
