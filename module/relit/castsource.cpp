#include "relit/castsource.h"

#include "content/lightspace.h"
#include "content/materials.h"

#include <QColor>

namespace Shadows3D {
namespace {

CastSource::LightKind kindOfLight(const QObject *light)
{
    return light->inherits("QQuick3DDirectionalLight") ? CastSource::Sun
        : light->inherits("QQuick3DSpotLight")         ? CastSource::Spot
                                                       : CastSource::Point;
}

// The direction to a directional light, or the position of another.
QVector3D placeOfLight(const LightSpace &space)
{
    return space.perspective ? space.origin : -space.fromScene.row(2).toVector3D();
}

bool hasTwin(const Object3D *light, const QVector3D &place, const QObjectList &lights)
{
    const CastSource::LightKind kind = kindOfLight(light);
    // The shader's own tolerance is half as wide, for a direction. Lamps are seen from a few hundred units.
    const float tolerance = kind == CastSource::Sun ? 0.004F : 1;
    return std::any_of(lights.begin(), lights.end(), [&](const QObject *other) {
        return other != light && kindOfLight(other) == kind
            && placeOfLight(LightSpace(qobject_cast<const Object3D *>(other))).distanceToPoint(place) < tolerance;
    });
}

// The uniform s3dCastTwin: see effects/relit/shadows.glsl.
QMatrix4x4 twinMarks(const Object3D *light, const LightSpace &space)
{
    const auto color = read<QColor>(light, "color");
    QMatrix4x4 marks;
    marks.setColumn(0, {color.redF(), color.greenF(), color.blueF(), read<float>(light, "brightness")});
    marks.setColumn(1, {space.fromScene.transposed().mapVector(space.coneAxis), space.coneOuter});
    return marks;
}

} // namespace

bool CastSource::Form::operator!=(const Form &other) const
{
    const auto members = [](const Form &form) {
        return std::tuple(form.defines, form.lookupUniforms, form.light, form.lightKind, form.hasTwin, form.hasColor,
                          form.overpaints, form.blendMode, form.fill.data());
    };
    return members(*this) != members(other);
}

bool CastSource::Receiver::operator==(const Receiver &other) const
{
    return model == other.model && wearer.flags() == other.wearer.flags() && areEqual(materials, other.materials)
        && takers == other.takers;
}

bool CastSource::Receiver::isTakenBy(const QObject *material) const
{
    return takers == All || lacksSelfShadow(material) == (takers == Unshadowed);
}

void CastSource::setUp(QObject *inputs, QObject *lookup)
{
    m_inputs = inputs;
    m_lookup = lookup;
    const QMetaMethod slot = metaObject()->method(metaObject()->indexOfSlot("noteUniformChanged()"));
    for (const char *signal :
         {SIGNAL(hasColorChanged()), SIGNAL(overpaintsChanged()), SIGNAL(blendModeChanged()), SIGNAL(fillChanged())})
        connect(inputs, signal, this, SIGNAL(outdated()));
    connect(lookup, SIGNAL(definesChanged()), this, SIGNAL(outdated()));
    // The inputs come first, since they hold the TextureInputs for the lookup's regions of the same names.
    for (QObject *object : {inputs, lookup}) {
        const QMetaObject *type = object->metaObject();
        for (int i = 0; i < type->propertyCount(); ++i) {
            const QMetaProperty property = type->property(i);
            if (QByteArrayView(property.name()).startsWith("s3dCast") && indexOf(property.name()) < 0) {
                m_uniforms.append({property.name(), object, property});
                connect(object, property.notifySignal(), this, slot);
            }
        }
    }
}

qsizetype CastSource::indexOf(const QByteArray &uniform) const
{
    const auto found =
        std::find_if(m_uniforms.begin(), m_uniforms.end(), [&](const Uniform &each) { return each.name == uniform; });
    return found == m_uniforms.end() ? -1 : found - m_uniforms.begin();
}

void CastSource::noteUniformChanged()
{
    const QObject *object = sender();
    const int signal = senderSignalIndex();
    for (qsizetype i = 0; i < m_uniforms.size(); ++i) {
        if (m_uniforms.at(i).object == object && m_uniforms.at(i).property.notifySignalIndex() == signal)
            emit uniformChanged(i, m_uniforms.at(i).value());
    }
}

void CastSource::follow(const Object3D *light, const QObjectList &lights, float opacity)
{
    const LightSpace space(light);
    m_opacity = opacity;
    m_inputs->setProperty("s3dCastOpacity", opacity);

    Form form;
    form.defines = read<QString>(m_lookup, "defines");
    for (const QString &name : read<QStringList>(m_lookup, "uniforms"))
        form.lookupUniforms.append(name.toLatin1());
    form.light = light;
    form.lightKind = kindOfLight(light);
    // A light keeps the test once it has had a twin, so that two lights that cross need no third shader.
    form.hasTwin = (m_form.hasTwin && m_form.light == light) || hasTwin(light, placeOfLight(space), lights);
    form.hasColor = read<bool>(m_inputs, "hasColor");
    form.overpaints = read<bool>(m_inputs, "overpaints");
    form.blendMode = read<int>(m_inputs, "blendMode");
    form.fill = readObject<QObject>(m_inputs, "fill");
    if (form.hasTwin)
        m_inputs->setProperty("s3dCastTwin", twinMarks(light, space));
    if (assign(m_form, form))
        ++m_revision;
}

void CastSource::hide()
{
    m_opacity = 0;
    m_inputs->setProperty("s3dCastOpacity", 0);
}

} // namespace Shadows3D
