#pragma once

#include <QtGlobal>

#include <utility>

namespace Shadows3D {

// Counts the frames that Qt has synchronized. The render thread uses the clock only while the GUI thread waits.
class FrameClock
{
public:
    [[nodiscard]] qint64 frame() const { return m_frame; }
    // Asks for another frame to be prepared after the coming one.
    void requestNext() { m_nextRequested = true; }
    // Counts a frame, and returns whether requestNext() was called during that frame.
    bool advance()
    {
        ++m_frame;
        return std::exchange(m_nextRequested, false);
    }

private:
    qint64 m_frame = 0;
    bool m_nextRequested = false;
};

// A task that must wait until Qt has synchronized the coming frame.
class NextFrameTask
{
public:
    void schedule(const FrameClock &clock) { m_scheduledIn = clock.frame(); }
    [[nodiscard]] bool isPending() const { return m_scheduledIn >= 0; }
    // Returns true once, after the frame in which the task was scheduled. Until then, requests another frame.
    bool takeIfDue(FrameClock &clock)
    {
        if (m_scheduledIn != clock.frame())
            return std::exchange(m_scheduledIn, -1) >= 0;
        clock.requestNext();
        return false;
    }

private:
    qint64 m_scheduledIn = -1;
};

} // namespace Shadows3D
