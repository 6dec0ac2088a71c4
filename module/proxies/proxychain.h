#pragma once

#include "core/objects.h"

#include <QPointer>

#include <vector>

namespace Shadows3D {

// Empty nodes that repeat a line of ancestors in another scene. A single node could not express their combined shear.
class ProxyChain
{
public:
    // `properties` are the properties that each proxy mirrors.
    explicit ProxyChain(QByteArrayList properties) : m_properties(std::move(properties)) { }
    ~ProxyChain();
    Q_DISABLE_COPY_MOVE(ProxyChain)

    // `ancestors` is nearest first. The children of end() move to the new end. Returns whether the chain has changed.
    bool follow(const QList<Object3D *> &ancestors, Object3D *scene, const QObject *relative);
    void clear();
    // The proxy of the nearest ancestor.
    [[nodiscard]] Object3D *end() const { return m_proxies.empty() ? nullptr : m_proxies.back().get(); }

private:
    QByteArrayList m_properties;
    QList<QPointer<Object3D>> m_ancestors;
    std::vector<std::unique_ptr<Object3D>> m_proxies;
};

} // namespace Shadows3D
