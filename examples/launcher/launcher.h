#pragma once

#include <optional>
#include <vector>

class QObject;
class QQmlEngine;
class QString;

// A file that may be named on the command line. What `open` makes of it becomes the example's property `name`, and
// its path the property `name`Path.
struct FileArgument
{
    const char *name;
    const char *description;
    // Returns null to quit, once it has said why.
    QObject *(*open)(QQmlEngine *engine, const QString &path);
};

// An option that sets the example's property `name` to true.
struct Flag
{
    const char *name;
    const char *description;
};

// Shows examples/NAME/Main.qml in a window of its size, and returns the exit status. --help lists the options.
int launch(int argc, char **argv, const char *name, const std::optional<FileArgument> &file = {},
           const std::vector<Flag> &flags = {});
