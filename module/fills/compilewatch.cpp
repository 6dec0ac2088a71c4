#include "compilewatch.h"

#include "shaderstore.h"

#include <memory>
#include <utility>

namespace Shadows3D {

namespace {

// How many displaced handlers the current message has been through: one of them may pass it back to ours.
thread_local int handlersPassed = 0;

} // namespace

CompileWatch *CompileWatch::instance()
{
    static auto *const watch = new CompileWatch; // messages come until the process ends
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

    // A report is two messages, and only the second names the shader. The first waits behind a plain pointer, which
    // is still usable while a thread's other variables are being destroyed.
    thread_local QString *heading = nullptr;
    if (const std::unique_ptr<QString> held{std::exchange(heading, nullptr)}) {
        const QString shader = storedShaderIn(message);
        if (!shader.isEmpty()) {
            watch->record(shader, *held + u'\n' + message);
            return;
        }
        watch->passOn(QtWarningMsg, context, *held);
    }
    if (type == QtWarningMsg && message.startsWith(u"Failed to compile fragment shader")) {
        heading = new QString(message);
        return;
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
    // QDebug has escaped the log.
    m_logs.insert(shader, QString(message).replace(QStringLiteral("\\n"), QStringLiteral("\n")));
    lock.unlock();
    emit failed();
}

} // namespace Shadows3D
