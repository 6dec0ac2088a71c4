#pragma once

#include <QString>

class QObject;
class QQmlEngine;

// A Node that shows the file, and that the engine owns. Null, after a message, if there can be none.
QObject *importModel(QQmlEngine *engine, const QString &path);
