#pragma once

#include "scene.h"
#include "world.h"

// Compares the picture of a world that has been churned with that of a copy, built afresh in a window of its own.
class Judge
{
public:
    struct Verdict
    {
        QString fault; // empty if they agree
        QImage fresh;
        bool showsShadow = false;
    };

    Judge();

    QQuickWindow *window() { return m_scene.window(); }
    // `screen` is that of the churned world's window.
    Verdict compare(const QImage &churned, const World &world, QScreen *screen);

private:
    // The copy's picture once its shadows of these types are taken away too; or null if it has none.
    QImage without(const QString &types);

    Scene m_scene;
    World m_copy;
    int m_comparisons = 0;
};
