#include "relit/relighter.h"

#include "compat/compilewatch.h"
#include "compat/qtversion.h"
#include "content/restyled.h"

namespace Shadows3D {
namespace {

// Qt's own samplers are left out of these figures. Direct3D 11, Metal and most OpenGL ES devices have 16 in all.
qsizetype samplerLimitOf(const QQuickWindow *window)
{
    const QSGRendererInterface::GraphicsApi api = window->rendererInterface()->graphicsApi();
    const bool isDesktopGl =
        api == QSGRendererInterface::OpenGL && window->format().renderableType() != QSurfaceFormat::OpenGLES;
    return isDesktopGl || api == QSGRendererInterface::Vulkan ? 24 : 12;
}

} // namespace

Relighter::Relighter(QQuickWindow *window) : QObject(window), m_window(window), m_loans(MaterialLoans::of(window))
{
    // A copy calls Qt's own shader functions, which a Qt that is newer than the module may have renamed.
    if (qtIsAtLeast(13)) {
        CompileWatch::instance()->listen();
        connect(CompileWatch::instance(), &CompileWatch::failed, this, &Relighter::noteCompileError,
                Qt::QueuedConnection);
    }
}

Relighter::~Relighter()
{
    while (!m_offers.isEmpty())
        withdraw(m_offers.constLast().source);
}

Relighter *Relighter::of(QQuickWindow *window)
{
    auto *found = window->findChild<Relighter *>(QString(), Qt::FindDirectChildrenOnly);
    return found ? found : new Relighter(window);
}

void Relighter::noteCompileError()
{
    for (const auto &[sources, group] : m_groups) {
        for (const auto &[key, recipe] : group.recipes) {
            const QUrl shader = recipe.shaders.value(QStringLiteral("fragmentShader")).toUrl();
            m_compiles = m_compiles && CompileWatch::instance()->log(shader).isEmpty();
        }
    }
    m_stale = true;
    update();
}

void Relighter::offer(CastSource *source, bool hasNewReceivers)
{
    auto known = std::find_if(m_offers.begin(), m_offers.end(), [&](auto &each) { return each.source == source; });
    if (known == m_offers.end())
        known = m_offers.insert(known, {source, -1, false});
    if (assign(known->revision, source->revision()))
        dropGroupsOf(source);
    m_stale = assign(known->shown, source->isShown()) || hasNewReceivers || m_stale;
}

void Relighter::withdraw(CastSource *source)
{
    dropGroupsOf(source);
    m_offers.removeIf([&](const Offer &each) { return each.source == source; });
}

void Relighter::dropGroupsOf(CastSource *source)
{
    m_stale = true;
    // A model may have copies from several groups, so all loans end before any group does.
    for (const auto &[sources, group] : m_groups) {
        for (Object3D *model : group.borrowers) {
            if (model && m_loans && sources.contains(source))
                m_loans->lend(model, MaterialLoans::Shadows, {});
        }
    }
    for (auto it = m_groups.begin(); it != m_groups.end();)
        it = it->first.contains(source) ? m_groups.erase(it) : std::next(it);
}

void Relighter::update()
{
    for (const auto &[copy, sources] : std::exchange(m_outdated, {}))
        m_stale = (copy && (!copy->original() || updateCopy(*copy, sources))) || m_stale;
    if (std::exchange(m_stale, false))
        assignCopies();
    m_replaced.clear();
}

bool Relighter::updateCopy(MaterialCopy &copy, const Sources &sources)
{
    const auto recipeFor = [&](const Shading &shading) -> const Recipe & {
        QQmlEngine *engine = qmlEngine(sources.constFirst()->holder);
        return m_groups.at(sources)
            .recipes.try_emplace(Recipe::keyOf(shading), engine, shading, sources, samplerLimitOf(m_window))
            .first->second;
    };
    return copy.update(recipeFor, m_replaced);
}

MaterialCopy &Relighter::copyOf(QObject *material, Wearer wearer, const Sources &sources)
{
    std::unique_ptr<MaterialCopy> &copy = m_groups[sources].copies[{material, wearer.flags()}];
    if (copy && !copy->original()) // a destroyed material had the same address
        m_retired.push_back(std::exchange(copy, nullptr));
    if (!copy) {
        copy = std::make_unique<MaterialCopy>(material, wearer);
        connect(copy.get(), &MaterialCopy::outdated, this, [this, each = copy.get(), sources] {
            m_outdated.append({each, sources});
        });
    }
    updateCopy(*copy, sources);
    return *copy;
}

// A copy lasts as long as its original, used or not, since a Model keeps buffers for each material that it has had.
void Relighter::assignCopies()
{
    struct Shadowed
    {
        QList<const CastSource::Receiver *> receivers; // one for each source
        Sources sources;
    };
    // The models keep the scene's order, in which they are quickest to lend to.
    std::vector<Shadowed> models;
    QHash<const Object3D *, size_t> indices;
    for (const Offer &each : std::as_const(m_offers)) {
        for (const CastSource::Receiver &receiver : each.source->receivers) {
            if (!receiver.model)
                continue;
            if (!indices.contains(receiver.model)) {
                indices.insert(receiver.model, models.size());
                models.emplace_back();
            }
            Shadowed &model = models.at(indices.value(receiver.model));
            model.receivers.append(&receiver);
            model.sources.append(each.source);
        }
    }

    QList<QPointer<Object3D>> earlier;
    for (auto &[sources, group] : m_groups)
        earlier += std::exchange(group.borrowers, {});
    QSet<const MaterialCopy *> used;
    QSet<const Object3D *> served;
    QHash<const CastSource *, QHash<const Object3D *, QObjectList>> painted;
    for (const auto &[receivers, offered] : models) {
        const CastSource::Receiver *receiver = receivers.constFirst();
        // A hidden shadow stays in the shader beside others, so that showing it again needs no new one.
        if (std::none_of(offered.begin(), offered.end(), std::mem_fn(&CastSource::isShown)))
            continue;
        const bool canBorrow = m_compiles && MaterialLoans::areSupported(receiver->model);
        const QObjectList materials = materialsOf(receiver->model);
        QObjectList copies;
        for (QObject *material : materials) {
            Sources sources;
            for (qsizetype i = 0; i < offered.size(); ++i) {
                if (receivers.at(i)->isTakenBy(material))
                    sources.append(offered.at(i));
            }
            MaterialCopy *copy =
                canBorrow && !sources.isEmpty() ? &copyOf(material, receiver->wearer, sources) : nullptr;
            used.insert(copy);
            copies.append(copy && copy->material() ? copy->material() : material);
            for (const CastSource *source : std::as_const(sources)) {
                if (!copy || !copy->takes(source))
                    painted[source][receiver->model].append(material);
            }
        }
        if (!areEqual(copies, materials)) {
            m_loans->lend(receiver->model, MaterialLoans::Shadows, copies);
            m_groups[offered].borrowers.append(receiver->model);
            served.insert(receiver->model);
        }
    }
    for (Object3D *model : std::as_const(earlier)) {
        if (model && !served.contains(model))
            m_loans->lend(model, MaterialLoans::Shadows, {});
    }
    sweep(used);
    for (const Offer &each : std::as_const(m_offers)) {
        if (assign(each.source->painted, painted.value(each.source)))
            emit each.source->outdated();
    }
}

void Relighter::sweep(const QSet<const MaterialCopy *> &used)
{
    m_retired.clear();
    for (auto &[sources, group] : m_groups) {
        for (auto it = group.copies.begin(); it != group.copies.end();) {
            it->second->setInUse(used.contains(it->second.get()));
            it = it->second->original() ? std::next(it) : group.copies.erase(it);
        }
    }
}

} // namespace Shadows3D
