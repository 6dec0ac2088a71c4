#pragma once

#include <QHash>
#include <QMutex>
#include <QObject>
#include <QUrl>

namespace Shadows3D {

// Learns which stored shaders do not compile. Qt Quick 3D reports compile errors only to the message handler, so this
// class puts a handler in front of the application's, takes out the errors of stored shaders, and passes on the rest.
class CompileWatch : public QObject
{
    Q_OBJECT

public:
    static CompileWatch *instance();

    // Installs the message handler in front of any handler that the application has installed so far.
    void listen();
    // The compiler's log, or an empty string if the shader has not failed.
    QString log(const QUrl &shader) const;

signals:
    void failed(); // emitted on a render thread

private:
    static void handle(QtMsgType type, const QMessageLogContext &context, const QString &message);
    void passOn(QtMsgType type, const QMessageLogContext &context, const QString &message);
    void record(const QString &shader, const QString &message);

    mutable QMutex m_mutex;
    QList<QtMessageHandler> m_displaced; // the latest first
    QHash<QString, QString> m_logs; // by file name
};

} // namespace Shadows3D
