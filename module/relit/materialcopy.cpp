#include "relit/materialcopy.h"

#include "compat/texturerepairs.h"

#include <QLoggingCategory>

namespace Shadows3D {
namespace {

Q_LOGGING_CATEGORY(paintLog, "shadows3d.paint", QtWarningMsg)

QByteArray numbered(const char *name, qsizetype number)
{
    return name + QByteArray::number(number);
}

} // namespace

MaterialCopy::Made::~Made()
{
    for (const auto &[input, firstTexture] : inputs)
        releaseInput(input, firstTexture);
}

MaterialCopy::MaterialCopy(QObject *original, Wearer wearer) : m_original(original), m_wearer(wearer)
{
    connect(&m_watcher, &Watcher::changed, this, &MaterialCopy::invalidate);
    connect(&m_watcher, &Watcher::restructured, this, &MaterialCopy::invalidate);
}

MaterialCopy::~MaterialCopy()
{
    m_stale = true; // so that its textures report nothing as they leave
}

bool MaterialCopy::takes(const CastSource *source) const
{
    return material() && m_recipe->taken.contains(source);
}

void MaterialCopy::invalidate()
{
    if (!std::exchange(m_stale, true))
        emit outdated();
}

bool MaterialCopy::update(const RecipeFor &recipeFor, std::vector<Made> &replaced)
{
    if (!m_stale || !m_original)
        return false;
    const Shading shading(m_original, m_wearer);
    m_watcher.watch(m_original, Watcher::Declared);
    for (QObject *texture : shading.textures)
        m_watcher.watch(texture, Watcher::Native);
    m_watcher.sweep();

    const Recipe *recipe = shading.problem.isEmpty() ? &recipeFor(shading) : nullptr;
    const QString problem = !recipe || !recipe->leavesOut
        ? shading.problem
        : QStringLiteral("has no room for more textures, or for another fill");
    if (assign(m_problem, problem) && !problem.isEmpty())
        qCDebug(paintLog).noquote() << "A cast shadow is painted over" << m_original << "since it" << problem;

    const bool isNew = assign(m_recipe, recipe);
    if (isNew) {
        disconnectAll(m_links);
        replaced.push_back(std::move(m_made));
        if (recipe && recipe->component)
            make(shading);
    }
    if (material())
        write(shading);
    m_stale = false;
    return isNew;
}

void MaterialCopy::make(const Shading &shading)
{
    QVariantMap properties = m_recipe->shaders;
    if (shading.kind == Shading::Toon || shading.kind == Shading::Catcher)
        properties.insert(QStringLiteral("s3dShown"), QVariant::fromValue(m_original.data()));
    m_made.material.reset(qobject_cast<Object3D *>(m_recipe->component->createWithInitialProperties(properties)));
    material()->setParentItem(m_recipe->taken.constFirst()->holder);
    for (qsizetype i = 0; i < shading.maps.size(); ++i) {
        if (shading.maps.at(i).needsMipmappedCopy)
            continue;
        auto *input = readObject<QObject>(material(), numbered("s3dMap", i));
        m_made.inputs.emplace_back(input, shading.maps.at(i).texture);
        // Qt 6.4 empties the input when its first Texture is destroyed, whichever it holds by then.
        connect(input, SIGNAL(textureChanged()), this, SLOT(invalidate()));
    }
    if (m_inUse)
        followShadows();
}

void MaterialCopy::write(const Shading &shading)
{
    for (qsizetype i = 0; i < shading.values.size(); ++i)
        material()->setProperty(numbered("s3dLook", i), shading.values.at(i));
    for (qsizetype i = 0; i < shading.maps.size(); ++i) {
        const Shading::Map &map = shading.maps.at(i);
        writeObject(readObject<QObject>(material(), numbered("s3dMap", i)),
                    map.needsMipmappedCopy ? "original" : "texture", map.texture);
    }
    for (const auto &[name, value] : shading.state)
        material()->setProperty(name, value);
}

void MaterialCopy::setInUse(bool inUse)
{
    if (!assign(m_inUse, inUse))
        return;
    disconnectAll(m_links);
    if (inUse && material())
        followShadows();
}

void MaterialCopy::followShadows()
{
    const QMetaObject *type = material()->metaObject();
    for (CastSource *source : m_recipe->taken) {
        QList<QMetaProperty> targets(source->uniforms().size());
        for (const Recipe::Link &link : m_recipe->links) {
            if (link.source == source) {
                targets[link.uniform] = type->property(type->indexOfProperty(link.name));
                targets.at(link.uniform).write(material(), source->uniforms().at(link.uniform).value());
            }
        }
        m_links.append(connect(source, &CastSource::uniformChanged, material(),
                               [this, targets](qsizetype index, const QVariant &value) {
                                   if (targets.at(index).isValid())
                                       targets.at(index).write(material(), value);
                               }));
    }
}

} // namespace Shadows3D
