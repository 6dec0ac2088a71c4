#include "page.h"

#include <QDirIterator>

namespace {

// Gives another value to the one line of the snippet that sets `name`.
void set(Snippet &snippet, const QString &name, const QString &value, QString &fault)
{
    const QRegularExpression line("^ *" + QRegularExpression::escape(name) + ": .*$",
                                  QRegularExpression::MultilineOption);
    if (snippet.code.count(line) == 1)
        snippet.code.replace(line, name + ": " + value);
    else
        fault = QStringLiteral("Exactly one line of %1 must start with '%2: '").arg(snippet.place, name);
}

QString shortened(QString value)
{
    static const QRegularExpression noise(R"(^[A-Z]\w+\.|[\x22']| \{.*)");
    return value.remove(QStringLiteral("Qt.vector3d")).remove(noise);
}

Picture pictureOf(Snippet snippet, const QString &path, const QString &text, const QString &title)
{
    Picture picture{path, {}, {}};
    for (const QString &setting : title.split("; ", Qt::SkipEmptyParts))
        set(snippet, setting.section(": ", 0, 0), setting.section(": ", 1), picture.fault);

    static const QRegularExpression stripText(R"(^([a-z][\w.]*): (.+; .+)$)");
    const QRegularExpressionMatch strip = stripText.match(text);
    if (!strip.hasMatch()) {
        picture.frames.append({snippet, {}});
        return picture;
    }
    for (const QString &value : strip.captured(2).split("; ")) {
        Picture::Frame frame{snippet, strip.captured(1) + ": " + shortened(value)};
        set(frame.snippet, strip.captured(1), value, picture.fault);
        picture.frames.append(frame);
    }
    return picture;
}

Page read(const QDir &root, const QString &name)
{
    static const QRegularExpression part(R"((?:^`(?<file>\w+\.\w+)`:\n\n)?)"
                                         R"(^ *```(?<language>\w*) ?(?<scene>\w*)\n(?<code>[\s\S]*?)^ *```$)"
                                         R"(|!\[(?<text>[^\]]*)\]\((?<path>\S*pictures/snippets/\S+\.png))"
                                         R"((?: \x22(?<title>.*?)\x22)?\))",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression shaderName(R"(\w+\.glsl)");

    Page page{name, readFile(root.filePath(name)), {}, {}};
    const QDir folder = QFileInfo(root.filePath(name)).dir();
    QMap<QString, QString> files;
    QString shader;
    for (const QRegularExpressionMatch &match : part.globalMatch(page.text)) {
        const QString code = match.captured("code");
        if (!match.captured("file").isEmpty())
            files[match.captured("file")] = code;

        if (match.captured("language") == "glsl") {
            shader = code;
        } else if (match.captured("language") == "qml" && match.captured("scene") != "fragment") {
            const QString wanted = shaderName.match(code).captured();
            if (!wanted.isEmpty() && !files.contains(wanted))
                files[wanted] = shader;
            const qsizetype line = page.text.first(match.capturedStart("code")).count('\n');
            page.snippets.append({QStringLiteral("%1:%2").arg(name).arg(line), code, match.captured("scene"), files});
        } else if (!match.captured("path").isEmpty()) {
            page.pictures.append(pictureOf(page.snippets.value(page.snippets.size() - 1),
                                           QDir::cleanPath(folder.filePath(match.captured("path"))),
                                           match.captured("text"), match.captured("title")));
        }
    }
    return page;
}

} // namespace

QList<Page> Page::all(const QDir &project)
{
    QStringList names = project.entryList({"README.md"});
    for (QDirIterator it(project.filePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); it.hasNext();)
        names.append(project.relativeFilePath(it.next()));
    names.sort();

    QList<Page> pages;
    for (const QString &name : std::as_const(names))
        pages.append(read(project, name));
    return pages;
}

QString readFile(const QString &path)
{
    QFile file(QDir(SHADOWS3D_SOURCE_DIR).filePath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("%s cannot be read", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}
