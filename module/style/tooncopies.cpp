#include "style/tooncopies.h"

#include "content/inventory.h"
#include "content/materials.h"

namespace Shadows3D {
namespace {

// Returns a copy's original, or null if that is destroyed. Any other material is returned as it is.
QObject *originalOf(QObject *material)
{
    const QVariant original = material->property("s3dOriginal");
    return original.isValid() ? original.value<QObject *>() : material;
}

} // namespace

bool ToonCopies::isReplaced(QObject *material)
{
    const QObject *original = originalOf(material);
    return original && !original->inherits("QQuick3DCustomMaterial");
}

void ToonCopies::begin()
{
    m_earlier = std::exchange(m_models, {});
    // Destroys the copies of destroyed originals. Models drop those copies, as they would have dropped the originals.
    for (auto it = m_copies.begin(); it != m_copies.end();)
        it = it->second.original ? std::next(it) : m_copies.erase(it);
}

void ToonCopies::giveTo(Object3D *model, QQmlComponent *component, Object3D *holder)
{
    // Points and lines have no sides to shade, and only Qt's materials give them a size.
    const bool hasSides = !isPointsOrLines(model);
    QObjectList materials;
    for (QObject *material : readList(model, "materials")) {
        QObject *original = originalOf(material);
        if (original)
            materials.append(hasSides && isReplaced(original) ? copyOf(original, component, holder) : original);
    }
    writeList(model, "materials", materials);
    m_models.insert(model, {model, listsOf(model)});
    m_earlier.remove(model);
}

void ToonCopies::end()
{
    for (const Restyled &left : std::exchange(m_earlier, {})) {
        if (left.model)
            restore(left.model);
    }
}

void ToonCopies::clear()
{
    begin();
    end();
    m_copies.clear();
}

QObject *ToonCopies::copyOf(QObject *original, QQmlComponent *component, Object3D *holder)
{
    Copy &copy = m_copies[original];
    if (!copy.material) {
        copy.original = original;
        copy.material =
            makeResource(component, {{QStringLiteral("s3dOriginal"), QVariant::fromValue(original)}}, holder);
    }
    return copy.material ? copy.material.get() : original;
}

void ToonCopies::restore(Object3D *model) const
{
    QObjectList materials = readList(model, "materials");
    for (QObject *&material : materials) {
        const auto copy = m_copies.find(originalOf(material));
        if (copy != m_copies.end() && copy->second.material.get() == material)
            material = copy->second.original;
    }
    writeList(model, "materials", materials);
}

bool ToonCopies::isOutdated() const
{
    return std::any_of(m_models.begin(), m_models.end(),
                       [](const Restyled &each) { return each.model && !holdsLists(each.model, each.lists); });
}

QObjectList ToonCopies::originals() const
{
    QObjectList found;
    for (const auto &[key, copy] : m_copies)
        found.append(copy.original);
    return found;
}

} // namespace Shadows3D
