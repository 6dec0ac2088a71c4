#pragma once

#include "reference.h"
#include "scene.h"

// Adds a row, with the column `host`, for each place that a 2D effect must work in. Each host puts its `%1` into an
// item that covers a white window of 200 × 160 px.
inline void addFlatHosts()
{
    const QString page = "Rectangle { width: 200; height: 160; %1 }";
    const QString panel = "Rectangle { x: -100; y: -80; width: 200; height: 160; %1 }";
    QTest::addColumn<QString>("host");
    QTest::newRow("a window") << page;
    QTest::newRow("a popup")
        << "import QtQuick.Controls.Basic; Item { Popup { visible: true; width: 200; height: 160; padding: 0;"
           "background: null;"
            + page + "} }";
    QTest::newRow("a layer") << flatView("ShadowLayer {" + panel + "}");
    QTest::newRow("a plain view") << plainView("Node {" + panel + "}");
}

// The first frame that shows a change to an item. A plain View3D shows that a frame late, with no effect too.
inline QImage nextFrame(Scene &scene)
{
    if (QTest::currentDataTag() == QLatin1StringView("a plain view")) {
        scene.frame();
        QCoreApplication::processEvents();
    }
    return scene.frame();
}
