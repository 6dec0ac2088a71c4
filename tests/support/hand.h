#pragma once

#include "scene.h"

// Works a scene with real X events: Qt 6.4 loses synthetic ones on their way to 2D items in a 3D scene. A point is a
// JavaScript expression for a position in the window.
class Hand
{
public:
    // Whether there is an X server, and xdotool.
    static bool isAvailable();

    explicit Hand(Scene &scene);

    void moveTo(const QString &point);
    // Runs a command of xdotool's, such as "type abc", and draws a frame once the scene has had its events.
    void send(const QString &command);
    // Takes the text of the scene's property `log`.
    QString log();
    // Returns the log.
    QString click(const QString &point, int button = 1);
    void doubleClick(const QString &point);

private:
    Scene &m_scene;
};
