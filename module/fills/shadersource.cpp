#include "fills/shadersource.h"

#include <QFile>
#include <QHash>
#include <QMutex>
#include <QQmlFile>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace Shadows3D {

namespace {

// The compiler's log gives a line and no file, so the lines of the nth file are numbered from n times this.
constexpr int linesPerFile = 100000;

// Qt removes comments too, but with the line ends in and before them, which would shift every later line.
QString withoutComments(const QString &text)
{
    static const QRegularExpression comment(QStringLiteral(R"(//[^\n]*|/\*[\s\S]*?\*/)"));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : comment.globalMatch(text)) {
        result +=
            text.mid(done, match.capturedStart() - done) + u' ' + QString(match.capturedView().count(u'\n'), u'\n');
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

void append(ShaderSource &source, const QUrl &url, const QString &includedAt)
{
    if (std::any_of(source.files.cbegin(), source.files.cend(), [&](const auto &file) { return file.url == url; }))
        return;
    QFile file(QQmlFile::urlToLocalFileOrQrc(url));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly)) {
        source.problem = includedAt
            + ShaderSource::tr("The shader %1 cannot be read. It must be a local file or a resource.")
                  .arg(url.toString());
        return;
    }
    QTextStream stream(&file); // drops a byte order mark
    static const QRegularExpression lineEnd(QStringLiteral("\r\n?"));
    const QStringList lines = withoutComments(stream.readAll().replace(lineEnd, QStringLiteral("\n"))).split(u'\n');
    source.files.append({url, int(lines.size()) - (lines.last().isEmpty() ? 1 : 0)});

    const qsizetype base = source.files.size() * linesPerFile;
    const auto numberFrom = [&](qsizetype line) { source.text += QStringLiteral("#line %1\n").arg(base + line); };
    static const QRegularExpression include(QStringLiteral(R"(^\s*#\s*include\s*(["<])([^">]+)[">])"));
    numberFrom(1);
    for (qsizetype i = 0; i < lines.size() && source.problem.isEmpty(); ++i) {
        const QRegularExpressionMatch match = include.match(lines[i]);
        // Qt itself expands the files of its shader library.
        if (!match.hasMatch() || match.captured(2).endsWith(u".glsllib")) {
            source.text += lines[i] + u'\n';
            continue;
        }
        const QUrl from = match.captured(1) == u'<' ? QUrl(builtInFolder + QStringLiteral("fills/")) : url;
        append(source, from.resolved(QUrl(match.captured(2))),
               QStringLiteral("%1:%2: ").arg(url.toString(), QString::number(i + 1)));
        numberFrom(i + 2);
    }
}

} // namespace

bool isBuiltInShader(const QUrl &url)
{
    return url.toString().startsWith(builtInFolder);
}

ShaderSource ShaderSource::load(const QUrl &url)
{
    static QMutex mutex;
    static QHash<QUrl, ShaderSource> builtIn;
    const QMutexLocker lock(&mutex);
    ShaderSource source = builtIn.value(url);
    if (source.files.isEmpty()) {
        append(source, url, {});
        if (isBuiltInShader(url))
            builtIn.insert(url, source);
    }
    return source;
}

QString ShaderSource::explain(const QString &log) const
{
    static const QRegularExpression error(QStringLiteral(R"(ERROR: (?:[^:\n]*:(\d+): )?(?:'' : +)?(.*))"));
    const QRegularExpressionMatch match = error.match(log);
    const int number = match.captured(1).toInt();
    const int index = number / linesPerFile - 1;
    if (index < 0 || index >= files.size()) {
        // Qt drops the linker's log.
        const QString cause = match.hasMatch() ? match.captured(2).simplified()
                                               : tr("see that each function has a body, and that none calls itself");
        return QStringLiteral("%1: %2").arg(files.value(0).url.toString(), cause);
    }
    // A brace left open is noticed only after the file's end.
    const int line = std::min(number % linesPerFile, files[index].lines);
    return QStringLiteral("%1:%2: %3")
        .arg(files[index].url.toString(), QString::number(line), match.captured(2).simplified());
}

} // namespace Shadows3D
