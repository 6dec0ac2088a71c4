#include "proxies/materialpool.h"

#include "content/materials.h"

namespace Shadows3D {

bool MaterialKey::operator<(const MaterialKey &other) const
{
    const auto values = [](const MaterialKey &key) {
        return std::tie(key.slot, key.cullMode, key.original, key.skinned, key.instanced, key.catches, key.inked,
                        key.faded, key.flipped, key.twoSided, key.fader);
    };
    return values(*this) < values(other);
}

Object3D *MaterialPool::get(const MaterialKey &key, float fade)
{
    Entry &entry = m_entries[key];
    // A new material of the user's may have the address of a destroyed one.
    if (!entry.material || entry.original != key.original)
        entry = {key.original, make(key)};
    if (!std::exchange(entry.used, true) && key.faded.has_value() && entry.material)
        entry.material->setProperty("fade", fade);
    return entry.material.get();
}

SpareParts::Part MaterialPool::make(const MaterialKey &key) const
{
    QVariantMap properties;
    const auto set = [&](const char *name, const auto &value) {
        if (value)
            properties.insert(QLatin1String(name), *value);
    };
    set("cullMode", key.cullMode);
    set("skinned", key.skinned);
    set("instanced", key.instanced);
    set("catches", key.catches);
    set("inked", key.inked);
    set("faded", key.faded);
    set("flipped", key.flipped);
    set("twoSided", key.twoSided);
    if (key.original)
        properties.insert(QStringLiteral("original"), QVariant::fromValue(key.original));
    if (m_setup.rules && (key.slot == MaterialKey::Solid || key.slot == MaterialKey::Alpha))
        properties.insert(QStringLiteral("rules"), QVariant::fromValue(m_setup.rules.data()));

    QQmlComponent *component = m_setup.components.at(key.slot);
    if (!component)
        return {};
    if (m_setup.parts)
        return m_setup.parts->lend(m_setup.sort + QString::number(key.slot), component, properties);
    return {makeResource(component, properties, m_setup.scene).release(), {}};
}

void MaterialPool::dropOrphans()
{
    for (auto it = m_entries.begin(); it != m_entries.end();)
        it = it->second.original == it->first.original ? std::next(it) : m_entries.erase(it);
}

void MaterialPool::sweep()
{
    for (auto it = m_entries.begin(); it != m_entries.end();) {
        auto &[key, entry] = *it;
        const bool kept =
            entry.original == key.original && (std::exchange(entry.used, false) || !key.faded.has_value());
        it = kept ? std::next(it) : m_entries.erase(it);
    }
}

} // namespace Shadows3D
