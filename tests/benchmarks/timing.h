#pragma once

#include "offscreen.h"
#include "scenes.h"

// Medians, in ms.
struct FrameTimes
{
    double cpu = 0;
    double wall = 0;
    double first = 0; // the CPU time to make the scene and draw it once
    double heap = 0; // the MB that this allocates and keeps, with the textures of a software renderer
    QImage picture;
    Offscreen::Memory memory;
    QString renderer;
};

// Medians of wall time, in ms.
struct LoadingTimes
{
    double load = 0; // from the change to the end of the frame that shows the cards
    double stall = 0; // by how much the longest frame after unloading exceeds a usual one
};

// Each has a result for each variant. The variants take turns, so that they share the machine's noise.
QList<FrameTimes> timeFrames(QQmlEngine *engine, const Group &group, int frames);
QList<LoadingTimes> timeLoading(QQmlEngine *engine, const Group &group, int rounds);
