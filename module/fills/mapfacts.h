#pragma once

#include <QObject>
#include <QTransform>

namespace Shadows3D {

// What Qt does with a Texture as the map of one of its own materials, and not as the sampler of a CustomMaterial.
struct MapFacts
{
    explicit MapFacts(QObject *texture);

    // Qt leaves out a map that has no image.
    bool hasImage = false;
    // Qt reads red from an image of one channel, whichever channel the material names.
    bool hasOneChannel = false;
    // From Qt 6.8, a base colour map in linear light is not decoded from sRGB.
    bool isLinear = false;
    // Whether the image is a file that may hold mipmaps of its own.
    bool isContainer = false;
    QTransform uvTransform;
};

} // namespace Shadows3D
