#pragma once

#include "relit/shading.h"

#include <QMetaProperty>

namespace Shadows3D {

// A cast shadow in the scene, as the materials that take it see it. Its uniforms are the properties of two QML objects:
// CastInputs.qml, and the lookup of its shadow map.
class CastSource : public QObject
{
    Q_OBJECT

public:
    // The values of the shader's S3D_SUN, S3D_POINT and S3D_SPOT.
    enum LightKind { Sun, Point, Spot };

    // All that a material's shader depends on.
    struct Form
    {
        QString defines;
        QByteArrayList lookupUniforms;
        const void *light = nullptr; // only ever compared
        LightKind lightKind = Sun;
        // Whether another light of its kind has the same direction or position, so that only its colour and its cone
        // tell the two apart.
        bool hasTwin = false;
        bool hasColor = false;
        bool overpaints = false;
        int blendMode = 0;
        QPointer<QObject> fill;

        bool operator!=(const Form &other) const;
    };
    struct Receiver
    {
        QPointer<Object3D> model;
        Wearer wearer;
        QObjectList materials; // only ever compared
        // A model that shuns its own shadow receives from two sources. Each of its materials takes one of them.
        enum Takers { All, SelfShadowed, Unshadowed } takers = All;

        bool operator==(const Receiver &other) const;
        [[nodiscard]] bool isTakenBy(const QObject *material) const;
    };
    struct Uniform
    {
        QByteArray name;
        QPointer<QObject> object;
        QMetaProperty property;

        [[nodiscard]] QVariant value() const { return object ? property.read(object) : QVariant(); }
    };

    using QObject::QObject;

    void setUp(QObject *inputs, QObject *lookup);
    // Follows a light, whose shadow has this opacity. `lights` are all the visible lights of the view.
    void follow(const Object3D *light, const QObjectList &lights, float opacity);

    [[nodiscard]] const Form &form() const { return m_form; }
    // Increases with each change of form.
    [[nodiscard]] int revision() const { return m_revision; }
    [[nodiscard]] const QList<Uniform> &uniforms() const { return m_uniforms; }
    [[nodiscard]] qsizetype indexOf(const QByteArray &uniform) const;
    [[nodiscard]] bool isShown() const { return m_opacity > 0; }
    void hide();

    // The node under which copies of materials are put into the scene.
    QPointer<Object3D> holder;
    std::vector<Receiver> receivers;
    // For the receivers that have any: the materials that do not take the shadow, so that it must be painted on them.
    QHash<const Object3D *, QObjectList> painted;

signals:
    // The first argument is an index into uniforms().
    void uniformChanged(qsizetype index, const QVariant &value);
    // The form, or the materials on which the shadow is painted, may have changed.
    void outdated();

private:
    Q_SLOT void noteUniformChanged();

    QPointer<QObject> m_inputs;
    QPointer<QObject> m_lookup;
    QList<Uniform> m_uniforms;
    Form m_form;
    int m_revision = 0;
    float m_opacity = 0;
};

} // namespace Shadows3D
