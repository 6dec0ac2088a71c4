#include "proxies/proxychain.h"

#include "compat/treechanges.h"
#include "content/lineage.h"
#include "core/nodes.h"
#include "proxies/mirror.h"

namespace Shadows3D {

ProxyChain::~ProxyChain()
{
    clear();
}

bool ProxyChain::follow(const QList<Object3D *> &ancestors, Object3D *scene, const QObject *relative)
{
    const QList<QPointer<Object3D>> guarded(ancestors.begin(), ancestors.end());
    if (guarded == m_ancestors && !m_proxies.empty() && m_proxies.front()->parentItem() == scene)
        return false;
    std::vector<std::unique_ptr<Object3D>> proxies;
    Object3D *parent = scene;
    for (auto it = ancestors.rbegin(); it != ancestors.rend(); ++it) {
        proxies.push_back(makeObject(relative, "Node", parent));
        parent = proxies.back().get();
        setHome(parent, *it);
        if (isNode(*it))
            new Mirror(*it, parent, m_properties);
    }
    if (end()) {
        for (Object3D *child : end()->childItems())
            child->setParentItem(parent);
    }
    clear();
    m_ancestors = guarded;
    m_proxies = std::move(proxies);
    return true;
}

void ProxyChain::clear()
{
    m_ancestors.clear();
    while (!m_proxies.empty())
        m_proxies.pop_back();
}

} // namespace Shadows3D
