#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <QUrl>

namespace Shadows3D {

// A GLSL file with its #includes expanded and its comments removed. A compiler's errors can be traced to their lines.
struct ShaderSource
{
    Q_DECLARE_TR_FUNCTIONS(Shadows3D::ShaderSource)

public:
    struct File
    {
        QUrl url;
        int lines = 0;
    };

    // `#include "file"` is relative to the including file, `#include <file>` to effects/fills. No file is read twice.
    static ShaderSource load(const QUrl &url);

    // "file:line: cause" for the first error in a compiler's log, if this source was the last part of the shader.
    QString explain(const QString &log) const;

    QString text;
    QList<File> files;
    QString problem; // empty if every file was read
};

inline constexpr QLatin1StringView builtInFolder("qrc:/qt/qml/Shadows3D/effects/");
bool isBuiltInShader(const QUrl &url);

} // namespace Shadows3D
