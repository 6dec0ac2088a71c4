#include "compat/morphtargets.h"

#include "compat/qtversion.h"

namespace Shadows3D {

#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)

bool canReadTargets()
{
    return true;
}

QByteArray targetData(const QQuick3DGeometry *geometry)
{
    return geometry->targetData();
}

QList<TargetAttribute> targetAttributes(const QQuick3DGeometry *geometry)
{
    QList<TargetAttribute> attributes;
    for (int i = 0; i < geometry->targetAttributeCount(); ++i) {
        const QQuick3DGeometry::TargetAttribute attribute = geometry->targetAttribute(i);
        attributes.append({attribute.targetId, attribute.attr, attribute.stride});
    }
    return attributes;
}

#elif defined(__ELF__)

// Public member functions of Qt 6.6, which the older headers lack. A weak symbol is null if the running Qt lacks it.
[[gnu::weak]] QByteArray qtTargetData(const QQuick3DGeometry *) asm("_ZNK16QQuick3DGeometry10targetDataEv");
[[gnu::weak]] int qtTargetCount(const QQuick3DGeometry *) asm("_ZNK16QQuick3DGeometry20targetAttributeCountEv");
[[gnu::weak]] TargetAttribute qtTarget(const QQuick3DGeometry *, int) asm("_ZNK16QQuick3DGeometry15targetAttributeEi");

bool canReadTargets()
{
    return !qtIsAtLeast(6) || qtTargetData;
}

QByteArray targetData(const QQuick3DGeometry *geometry)
{
    return qtTargetData ? qtTargetData(geometry) : QByteArray();
}

QList<TargetAttribute> targetAttributes(const QQuick3DGeometry *geometry)
{
    QList<TargetAttribute> attributes;
    for (int i = 0; qtTargetCount && i < qtTargetCount(geometry); ++i)
        attributes.append(qtTarget(geometry, i));
    return attributes;
}

#else

bool canReadTargets()
{
    return !qtIsAtLeast(6);
}

QByteArray targetData(const QQuick3DGeometry * /*geometry*/)
{
    return {};
}

QList<TargetAttribute> targetAttributes(const QQuick3DGeometry * /*geometry*/)
{
    return {};
}

#endif

} // namespace Shadows3D
