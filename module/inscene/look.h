#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QPointer>
#include <QVariantMap>

namespace Shadows3D {

// The properties of a shadow in the scene, as they are needed to draw it together with others. They come from
// ShadowBase.qml and its `s3dLook`.
struct Look
{
    enum Kind { Other, Screen, Contact, Outline, Cast };
    // One softened silhouette of a screen shadow, with its lengths as the user wrote them.
    struct Paint
    {
        QPointF offset;
        double blur = 0;
        double spread = 0;
        QColor color;
        double strength = 1;
        bool faint = false; // as in Blur.qml
    };

    // `owner` is the public object.
    explicit Look(QObject *owner);

    Kind kind = Other;
    QColor color;
    QPointer<QObject> fill;
    int blendMode = 0;
    bool inSceneUnits = false;
    bool onlyOutside = false; // whether the shadow is left out behind its casters
    QList<Paint> paints; // bottom first
    float range = 0;
    float softness = 0;
    double width = 0;
    double creaseAngle = 0;
    bool silhouetteOnly = false;
    float tint = 0;
    QColor hiddenColor;
    QVariantMap values; // all of `s3dLook`
};

} // namespace Shadows3D
