#include "content/meshbounds.h"

#include "compat/models.h"
#include "compat/morphtargets.h"

#include <QMetaProperty>

#include <algorithm>
#include <cstring>

namespace Shadows3D {
namespace {

using Attribute = QQuick3DGeometry::Attribute;

Box primitiveBox(const QString &name)
{
    if (name == u"Rectangle")
        return {{-50, -50, 0}, {50, 50, 0}};
    if (name == u"Cone")
        return {{-50, 0, -50}, {50, 100, 50}};
    if (name == u"Cube" || name == u"Sphere" || name == u"Cylinder")
        return {{-50, -50, -50}, {50, 50, 50}};
    return {};
}

Box loadedBox(const Object3D *model)
{
    const QVariant bounds = model->property("bounds");
    const QMetaObject *type = bounds.metaType().metaObject();
    const auto corner = [&](const char *name) {
        return type->property(type->indexOfProperty(name)).readOnGadget(bounds.constData()).value<QVector3D>();
    };
    const Box box{corner("minimum"), corner("maximum")};
    return box.minimum == box.maximum ? Box() : box;
}

QList<float> morphWeights(Object3D *model)
{
    QList<float> weights;
    for (const QObject *target : readList(model, "morphTargets"))
        weights.append(read<float>(target, "weight"));
    return weights;
}

// One position for each vertex.
struct Positions
{
    QByteArray data;
    qsizetype offset = 0;
    qsizetype stride = 0;

    [[nodiscard]] bool has(qsizetype vertex) const
    {
        return stride > 0 && offset >= 0 && offset + vertex * stride + qsizetype(sizeof(QVector3D)) <= data.size();
    }
    [[nodiscard]] QVector3D at(qsizetype vertex) const
    {
        QVector3D position;
        std::memcpy(&position, data.constData() + offset + vertex * stride, sizeof position);
        return position;
    }
};

QList<Positions> positionsOf(const QQuick3DGeometry *geometry, Attribute::Semantic semantic)
{
    QList<Positions> found;
    for (int i = 0; i < geometry->attributeCount(); ++i) {
        if (const Attribute attribute = geometry->attribute(i); attribute.semantic == semantic)
            found.append({geometry->vertexData(), std::max(0, attribute.offset), geometry->stride()});
    }
    return found;
}

QList<Positions> targetsOf(const QQuick3DGeometry *geometry)
{
    QList<Positions> targets = positionsOf(geometry, Attribute::TargetPositionSemantic);
    for (const TargetAttribute &target : targetAttributes(geometry)) {
        // A target that was added as a vertex attribute, as before Qt 6.6, lies among the vertices.
        const bool amongVertices = target.attr.semantic == Attribute::TargetPositionSemantic;
        if (!amongVertices && target.attr.semantic != Attribute::PositionSemantic)
            continue;
        targets.resize(std::max(targets.size(), qsizetype(target.targetId) + 1));
        const qsizetype stride = target.stride > 0 ? target.stride : qsizetype(sizeof(QVector3D));
        targets[target.targetId] = amongVertices
            ? Positions{geometry->vertexData(), target.attr.offset, geometry->stride()}
            : Positions{targetData(geometry), target.attr.offset, stride};
    }
    return targets;
}

// Measures the vertices. A Geometry's declared bounds are often missing or wrong, since Qt draws without them.
Box vertexBox(const QQuick3DGeometry *geometry, const QList<float> &weights)
{
    const Positions rest = positionsOf(geometry, Attribute::PositionSemantic).value(0);
    const QList<Positions> targets = targetsOf(geometry);
    Box box;
    for (qsizetype vertex = 0; rest.has(vertex); ++vertex) {
        QVector3D position = rest.at(vertex);
        for (qsizetype i = 0; i < std::min(targets.size(), weights.size()); ++i) {
            if (weights[i] != 0 && targets[i].has(vertex))
                position += weights[i] * (targets[i].at(vertex) - rest.at(vertex));
        }
        box.include(position);
    }
    return box;
}

} // namespace

bool hasTriangles(const QQuick3DGeometry *geometry)
{
    using Type = QQuick3DGeometry::PrimitiveType;
    const Type type = geometry->primitiveType();
    return type != Type::Points && type != Type::Lines && type != Type::LineStrip;
}

MeshBounds::Status MeshBounds::update(Object3D *model, qint64 frame)
{
    if (const auto source = read<QUrl>(model, "source"); !source.isEmpty())
        return updateFile(model, source, frame);
    if (auto *geometry = readObject<QQuick3DGeometry>(model, "geometry"))
        return updateGeometry(model, geometry);
    *this = {};
    return NoMesh;
}

MeshBounds::Status MeshBounds::updateFile(Object3D *model, const QUrl &source, qint64 frame)
{
    if (source != m_source) {
        *this = {};
        m_source = source;
        m_since = frame;
    }
    if (source.path().isEmpty()) {
        m_box = primitiveBox(source.fragment());
        return m_box.isEmpty() ? NoMesh : Known;
    }
    if (frame == m_since || !isCompleted(model))
        return Loading;
    m_box = loadedBox(model);
    if (m_box.isEmpty() && !std::exchange(m_askedAgain, true)) {
        recomputeBounds(model);
        m_since = frame;
        return Loading;
    }
    if (m_box.isEmpty())
        return NoTriangles;
    const QList<float> weights = morphWeights(model);
    return weights.count(0) == weights.size() ? Known : Morphed;
}

MeshBounds::Status MeshBounds::updateGeometry(Object3D *model, QQuick3DGeometry *geometry)
{
    if (const QList<float> weights = morphWeights(model);
        geometry != m_geometry || !areEqual(weights, m_weights) || isOutdated()) {
        *this = {};
        m_geometry = geometry;
        m_vertices = geometry->vertexData();
        m_targets = targetData(geometry);
        m_weights = weights;
        m_box = vertexBox(geometry, weights);
    }
    if (m_box.isEmpty())
        return NoMesh;
    if (!hasTriangles(geometry))
        return NoTriangles;
    return !canReadTargets() && m_weights.count(0) != m_weights.size() ? Morphed : Known;
}

bool MeshBounds::isOutdated() const
{
    return m_geometry
        && !(m_geometry->vertexData().isSharedWith(m_vertices) && targetData(m_geometry).isSharedWith(m_targets));
}

} // namespace Shadows3D
