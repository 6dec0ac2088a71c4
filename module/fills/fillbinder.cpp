#include "fills/fillbinder.h"

#include "compat/compilewatch.h"
#include "compat/shaderstore.h"
#include "compat/texturerepairs.h"
#include "core/objects.h"
#include "core/report.h"
#include "fills/textures.h"

#include <QLibraryInfo>
#include <QQmlEngine>
#include <QVersionNumber>

#include <utility>

namespace Shadows3D {

namespace {

QMetaProperty propertyOf(const QObject *object, const char *name)
{
    return object->metaObject()->property(object->metaObject()->indexOfProperty(name));
}

QString textureProblem(QObject *texture, const char *name)
{
    if (!texture)
        return FillBinder::tr("The shader uses %1, which is null. Give it a Texture.").arg(QString::fromUtf8(name));
    if (Textures::isLive(texture))
        return {};
    const QUrl source = resolvedUrl(texture, "source");
    if (source.isEmpty())
        return FillBinder::tr("Its Texture has no image. Set the source, sourceItem or textureData.");
    if (!Textures::canLoad(source))
        return FillBinder::tr("The texture %1 is missing, or is not an image.").arg(source.toString());
    return {};
}

} // namespace

void FillBinder::setFill(QObject *fill)
{
    if (m_fill == fill)
        return;
    m_fill = fill;
    if (m_complete)
        loadFill();
    emit fillChanged();
}

void FillBinder::componentComplete()
{
    m_complete = true;
    connect(this, &FillBinder::hostChanged, this, &FillBinder::join);
    connect(CompileWatch::instance(), &CompileWatch::failed, this, &FillBinder::chooseShader, Qt::QueuedConnection);
    loadFill();
}

QMetaObject::Connection FillBinder::watch(QObject *object, const QMetaProperty &property, const char *slot)
{
    if (!property.hasNotifySignal())
        return {};
    return connect(object, property.notifySignal(), this, metaObject()->method(metaObject()->indexOfSlot(slot)));
}

void FillBinder::loadFill()
{
    disconnectAll(m_fillWatches);
    m_program = {};
    if (m_fill) {
        m_fillWatches << connect(m_fill, &QObject::destroyed, this, &FillBinder::loadFill)
                      << watch(m_fill, propertyOf(m_fill, "shader"), "loadFill()");
        const QUrl shader = resolvedUrl(m_fill, "shader");
        if (!shader.isEmpty())
            m_program = FillProgram(*m_fill, shader);
        if (m_program.isUsable() && !isBuiltInShader(shader))
            CompileWatch::instance()->listen();
        for (const QMetaProperty &property : m_program.valueProperties())
            m_fillWatches << watch(m_fill, property, "readValues()");
        for (const QMetaProperty &property : m_program.textureProperties())
            m_fillWatches << watch(m_fill, property, "readTextures()");
    }
    m_joined.clear();
    readValues();
    join();
}

void FillBinder::readValues()
{
    if (!m_fill || !m_program.isUsable())
        return;
    m_values = m_program.values(*m_fill);
    emit valuesChanged();
}

void FillBinder::readTextures()
{
    disconnectAll(m_textureWatches);
    m_textures.clear();
    m_textureProblem.clear();
    if (m_fill && m_program.isUsable()) {
        for (const QMetaProperty &property : m_program.textureProperties()) {
            auto *texture = property.read(m_fill).value<QObject *>();
            m_textures.append(texture);
            if (m_textureProblem.isEmpty())
                m_textureProblem = textureProblem(texture, property.name());
            if (!texture)
                continue;
            for (const char *image : {"source", "sourceItem", "textureData", "textureProvider"})
                m_textureWatches << watch(texture, propertyOf(texture, image), "readTextures()");
        }
    }
    if (!m_textureProblem.isEmpty())
        m_textures.clear();
    emit texturesChanged();
    chooseShader();
}

QString FillBinder::hostText() const
{
    const ShaderSource host = ShaderSource::load(m_hostShader);
    if (!m_hostShader.isEmpty() && !host.problem.isEmpty())
        Report::warn(parent(), QStringLiteral("host"), host.problem);
    return QStringLiteral("#define S3D_QT_MINOR %1\n%2\n").arg(QLibraryInfo::version().minorVersion()).arg(m_defines)
        + host.text;
}

QStringList FillBinder::hostNames() const
{
    QStringList names;
    const QMetaObject *type = parent()->metaObject();
    for (int i = type->indexOfProperty("s3dHostShader"); i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        const QString name = QString::fromUtf8(property.name());
        if (!name.startsWith(u"s3d") && property.metaType().id() < QMetaType::User)
            names.append(name);
    }
    return names;
}

void FillBinder::join()
{
    if (m_program.isUsable())
        m_joined = storeShader(m_program.join(hostText(), hostNames()));
    readTextures();
}

void FillBinder::chooseShader()
{
    const QString log = CompileWatch::instance()->log(m_joined);
    m_problem = m_program.problem() + m_textureProblem;
    if (m_problem.isEmpty() && !log.isEmpty())
        m_problem = m_program.explain(log);
    // The warning is queued, since a fill that is being set up or torn down passes through states that are never drawn.
    if (!m_problem.isEmpty())
        QMetaObject::invokeMethod(this, &FillBinder::warn, Qt::QueuedConnection);

    const bool filled = !m_joined.isEmpty() && m_problem.isEmpty();
    const QUrl shader = filled ? m_joined : storeShader(FillProgram().join(hostText(), {}));
    if (std::exchange(m_fragmentShader, shader) == shader)
        return;
    dropSettingListeners(parent());
    emit fragmentShaderChanged();
}

void FillBinder::warn()
{
    if (!m_problem.isEmpty())
        Report::warn(m_fill, m_problem, tr("%1 The plain colour is drawn.").arg(m_problem));
}

} // namespace Shadows3D
