#include "compat/compilewatch.h"

#include "compat/shaderstore.h"

#include <memory>
#include <utility>

namespace Shadows3D {

namespace {

// How many displaced handlers the current message has been through, since a handler may pass the message back to ours.
thread_local int handlersPassed = 0;

} // namespace

CompileWatch *CompileWatch::instance()
{
    static auto *const watch = new CompileWatch; // never deleted, since messages come until the process ends
    return watch;
}

void CompileWatch::listen()
{
    const QMutexLocker lock(&m_mutex);
    const QtMessageHandler displaced = qInstallMessageHandler(&CompileWatch::handle);
    if (displaced != &CompileWatch::handle) {
        m_displaced.removeAll(displaced);
        m_displaced.prepend(displaced);
    }
}

QString CompileWatch::log(const QUrl &shader) const
{
    const QMutexLocker lock(&m_mutex);
    return m_logs.value(shader.fileName());
}

void CompileWatch::handle(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    CompileWatch *watch = instance();
    if (handlersPassed > 0) {
        watch->passOn(type, context, message);
        return;
    }

    // A compile error is several messages, and only the last names the shader. The earlier messages are held through a
    // raw pointer, which stays usable while the thread's other thread_local variables are being destroyed.
    thread_local QStringList *waiting = nullptr;
    if (type == QtWarningMsg
        && (message.startsWith(u"QSpirvCompiler: ") || message.startsWith(u"Failed to compile fragment shader"))) {
        if (!waiting)
            waiting = new QStringList;
        waiting->append(message);
        return;
    }
    if (const std::unique_ptr<QStringList> held{std::exchange(waiting, nullptr)}) {
        const QString shader = storedShaderIn(message);
        if (!shader.isEmpty()) {
            watch->record(shader, held->last() + u'\n' + message);
            return;
        }
        for (const QString &earlier : std::as_const(*held))
            watch->passOn(QtWarningMsg, context, earlier);
    }
    watch->passOn(type, context, message);
}

void CompileWatch::passOn(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    QMutexLocker lock(&m_mutex);
    const QtMessageHandler next = m_displaced.value(handlersPassed);
    lock.unlock();
    if (!next)
        return;
    ++handlersPassed;
    next(type, context, message);
    --handlersPassed;
}

void CompileWatch::record(const QString &shader, const QString &message)
{
    QMutexLocker lock(&m_mutex);
    // QDebug has escaped the log's line breaks.
    m_logs.insert(shader, QString(message).replace(QStringLiteral("\\n"), QStringLiteral("\n")));
    lock.unlock();
    emit failed();
}

} // namespace Shadows3D
