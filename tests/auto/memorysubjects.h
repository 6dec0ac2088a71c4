#pragma once

#include "scene.h"

// What Qt 6.4 may keep for this many draw calls with a new buffer or texture, whoever makes them: see tst_qtfaults.
// That is 15 kB each with OpenGL and more with Vulkan. It depends on the addresses that malloc happens to give, so the
// same steps with no shadow are no measure of it.
inline double onQt64(int draws)
{
    return runsQt(5) ? 0 : draws * 25000.0;
}

// The rows of the tests of memory. They expect a material `paint` and a ShadowLayer `lasting`.
inline const QString cube = "Model { source: '#Cube'; scale: Qt.vector3d(0.1, 0.1, 0.1); materials: paint } ";

// In each delegate, the object that is animated has the id `subject`.
inline void addSubjects()
{
    QTest::addColumn<QString>("delegate");
    const auto row = [](const QString &name, const QString &qml) { QTest::newRow(qPrintable(name)) << qml; };
    const auto in = [](const QString &holder, const QString &more) { return holder + " { " + cube + more + " }"; };
    const QString item = "Node { Rectangle { width: 8; height: 8; color: '#80ff0000'; %1 } } ";
    row("ShadowLayer", in("ShadowLayer", "id: subject"));
    row("ShadowLayer of 2D items", "ShadowLayer { id: subject; DropShadow3D {} CastShadow3D {} " + item.arg("") + "}");
    row("BoxShadow", "ShadowLayer { " + item.arg("BoxShadow { id: subject }") + "}");
    row("ItemShadow", "ShadowLayer { " + item.arg("ItemShadow { id: subject }") + "}");
    row("BackdropBlur",
        "ShadowLayer { " + item.arg("Item { width: 6; height: 6; BackdropBlur { id: subject } }") + "}");
    row("ScreenAnchor3D", "ScreenAnchor3D { " + in("ShadowLayer", "id: subject") + "}");
    row("Casting3D", in("ShadowLayer", "DropShadow3D {} Casting3D { id: subject }"));
    row("ToonStyle", in("Node", "ToonStyle { id: subject }"));
    for (const QString type : {"DropShadow3D", "LongShadow3D", "ElevationShadow3D", "CssShadow3D", "CastShadow3D",
                               "ContactShadow3D", "Outline3D", "InnerShadow3D", "BackdropBlur3D"}) {
        const QString shadow = type + " { id: subject; "
            + (type == "ContactShadow3D"   ? "eulerRotation.x: 90; z: -6"
                   : type == "CssShadow3D" ? "css: '2px 2px 3px red'"
                                           : "")
            + " }";
        row(type, in("ShadowLayer", shadow));
        if (type != "InnerShadow3D" && type != "BackdropBlur3D")
            row(type + " in the scene", in("Node", shadow));
    }
    for (const QString type : {"HalftoneFill", "HatchFill", "TextureFill", "VolumeFill"})
        row(type, in("ShadowLayer", "DropShadow3D { fill: " + type + " { id: subject } }"));
    row("GradientFill",
        in("ShadowLayer",
           "DropShadow3D { fill: GradientFill { id: subject; property real at; property color tint; "
           "gradient: Gradient { GradientStop { position: subject.at; color: subject.tint } GradientStop { position: 1 "
           "} } } }"));
    for (const QString type : {"ToonMaterial", "ShadowCatcherMaterial", "DropShadowMaterial"}) {
        row(type,
            "Model { source: '#Rectangle'; materials: " + type + " { id: subject; "
                + (type == "DropShadowMaterial" ? "source: lasting } }" : "} }"));
    }
}
