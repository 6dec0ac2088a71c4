#include "style/tooncopies.h"

#include "content/inventory.h"
#include "content/materials.h"
#include "content/restyled.h"

namespace Shadows3D {

bool ToonCopies::isReplaced(const QObject *material)
{
    return !material->inherits("QQuick3DCustomMaterial");
}

void ToonCopies::begin(QQuickWindow *window)
{
    MaterialLoans *loans = window ? MaterialLoans::of(window) : nullptr;
    if (loans != m_loans) {
        m_earlier = std::exchange(m_models, {});
        end();
        m_loans = loans;
    }
    m_earlier = std::exchange(m_models, {});
    for (auto it = m_copies.begin(); it != m_copies.end();) {
        if (it->second.original) {
            ++it;
            continue;
        }
        m_orphans.push_back(std::move(it->second.material));
        it = m_copies.erase(it);
    }
}

void ToonCopies::giveTo(Object3D *model, bool mirrored, QQmlComponent *component, Object3D *holder)
{
    // Points and lines have no sides to shade, and only Qt's materials give them a size.
    if (isPointsOrLines(model) || !MaterialLoans::areSupported(model))
        return;
    const QObjectList own = readList(model, "materials");
    QObjectList materials;
    for (QObject *material : own)
        materials.append(isReplaced(material) ? copyOf(material, mirrored, component, holder) : material);
    setRestyled(model, this, materials);
    if (m_loans)
        m_loans->lend(model, MaterialLoans::Style, areEqual(materials, own) ? QObjectList() : materials);
    m_models.insert(model, {model, ModelLists(model)});
    m_earlier.remove(model);
}

void ToonCopies::end()
{
    const auto left = std::exchange(m_earlier, {});
    for (auto it = left.begin(); it != left.end(); ++it) {
        if (unsetRestyled(it.key(), this) && it->model && m_loans)
            m_loans->lend(it->model, MaterialLoans::Style, {});
    }
    m_orphans.clear();
}

void ToonCopies::clear()
{
    begin(nullptr);
    end();
    m_copies.clear();
}

void ToonCopies::renew()
{
    if (m_loans && !m_models.isEmpty())
        m_loans->renew();
}

QObject *ToonCopies::copyOf(QObject *original, bool mirrored, QQmlComponent *component, Object3D *holder)
{
    Copy &copy = m_copies[{original, mirrored}];
    if (!copy.material) {
        copy.original = original;
        copy.material = makeResource(
            component,
            {{QStringLiteral("s3dOriginal"), QVariant::fromValue(original)}, {QStringLiteral("s3dMirrored"), mirrored}},
            holder);
    }
    return copy.material ? copy.material.get() : original;
}

bool ToonCopies::isOutdated() const
{
    return std::any_of(m_models.begin(), m_models.end(),
                       [](const Restyled &each) { return each.model && each.lists.haveChanged(); });
}

QObjectList ToonCopies::originals() const
{
    QObjectList found;
    for (const auto &[key, copy] : m_copies)
        found.append(copy.original);
    return found;
}

} // namespace Shadows3D
