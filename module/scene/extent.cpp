#include "extent.h"

#include <QFontInfo>
#include <QMetaProperty>
#include <QtQuick3D/QQuick3DGeometry>

#include <algorithm>
#include <cstring>
#include <optional>

namespace Shadows3D {
namespace {

bool isDeformed(Object3D *model)
{
    if (readObject(model, "instancing") || readObject(model, "skin") || readObject(model, "skeleton")
        || !readList(model, "morphTargets").isEmpty()) {
        return true;
    }
    const QObjectList materials = readList(model, "materials");
    return std::any_of(materials.begin(), materials.end(), [](const QObject *material) {
        return !read<QUrl>(material, "vertexShader").isEmpty() && !read<bool>(material, "s3dKeepsShape");
    });
}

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

// The bounds that a Geometry states are often left out or wrong, since Qt draws it without them.
Box vertexBox(const QQuick3DGeometry *geometry)
{
    using Type = QQuick3DGeometry::PrimitiveType;
    const Type type = geometry->primitiveType();
    Box box;
    if (type == Type::Points || type == Type::Lines || type == Type::LineStrip || geometry->stride() <= 0)
        return box;
    const QByteArray data = geometry->vertexData();
    for (int i = 0; i < geometry->attributeCount(); ++i) {
        const QQuick3DGeometry::Attribute attribute = geometry->attribute(i);
        if (attribute.semantic != QQuick3DGeometry::Attribute::PositionSemantic)
            continue;
        QVector3D position;
        for (qsizetype at = std::max(0, attribute.offset); at + qsizetype(sizeof position) <= data.size();
             at += geometry->stride()) {
            std::memcpy(&position, data.constData() + at, sizeof position);
            box.include(position);
        }
    }
    return box;
}

// From Qt 6.6 a Shape's boundingRect() covers its paths, but for their mitres and any fitting to the Shape's size.
std::optional<double> shapeOverhang(QQuickItem *shape)
{
    constexpr int top = Qt::AlignTop;
    constexpr int left = Qt::AlignLeft;
    const bool fitted = read<int>(shape, "fillMode") != 0 || (read<int>(shape, "horizontalAlignment") & ~left) != 0
        || (read<int>(shape, "verticalAlignment") & ~top) != 0;
    if (fitted || !shape->property("boundingRect").isValid())
        return std::nullopt;
    double overhang = 0;
    for (const QObject *path : readList(shape, "data"))
        overhang = std::max(overhang, read<double>(path, "strokeWidth") * read<double>(path, "miterLimit"));
    return overhang;
}

bool drawsAnywhere(const QQuickItem *item)
{
    return item->inherits("QQuickParticlePainter")
        || (item->inherits("QQuickShaderEffect") && !read<QUrl>(item, "vertexShader").isEmpty());
}

// Qt's own mapping goes by way of the window, and so fails while the view has no width or a scale of 0.
QTransform toParent(QQuickItem *item)
{
    QMatrix4x4 listed;
    listed.translate(QVector3D(item->position()));
    const QObjectList transforms = readList(item, "transform");
    for (auto it = transforms.rbegin(); it != transforms.rend(); ++it) {
        if (const auto *transform = qobject_cast<QQuickTransform *>(*it))
            transform->applyTo(&listed);
    }
    const QPointF origin = item->transformOriginPoint();
    return listed.toTransform()
        .translate(origin.x(), origin.y())
        .scale(item->scale(), item->scale())
        .rotate(item->rotation())
        .translate(-origin.x(), -origin.y());
}

// What an item and its children cover, in the sheet's coordinates.
QRectF coveredRect(QQuickItem *item, const QTransform &toSheet, bool &unbounded)
{
    if (!item->isVisible())
        return {};
    if (item->clip())
        return toSheet.mapRect(item->clipRect());
    QRectF covered = item->boundingRect();
    if (item->flags().testFlag(QQuickItem::ItemHasContents)) {
        unbounded = unbounded || drawsAnywhere(item);
        if (item->inherits("QQuickShape")) {
            const std::optional<double> overhang = shapeOverhang(item);
            unbounded = unbounded || !overhang;
            covered = covered.marginsAdded(QMarginsF() + overhang.value_or(0));
        }
        if (const QVariant font = item->property("font"); font.isValid()) {
            // Italic and script glyphs overhang their lines.
            const double overhang = QFontInfo(font.value<QFont>()).pixelSize() / 3.0;
            covered.adjust(-overhang, -overhang, overhang, overhang);
        }
    }
    covered = covered.isEmpty() ? QRectF() : toSheet.mapRect(covered);
    for (QQuickItem *child : item->childItems())
        covered |= coveredRect(child, toParent(child) * toSheet, unbounded);
    return covered;
}

} // namespace

void Extent::measure(const Content &content, qint64 frame)
{
    m_parts.clear();
    m_unbounded = false;
    m_loading = false;
    QHash<const Object3D *, Mesh> known = std::exchange(m_meshes, {});
    struct State
    {
        float opacity;
        QMatrix4x4 transform;
    };
    // One for each node, or nothing if it is hidden.
    QList<std::optional<State>> states;
    for (const Content::Entry &entry : content.entries()) {
        if (!entry.node || (entry.parent >= 0 && !states[entry.parent]) || !read<bool>(entry.node, "visible")) {
            states.emplace_back();
            continue;
        }
        const State above =
            entry.parent < 0 ? State{1, sceneTransform(entry.node->parentItem())} : *states[entry.parent];
        const State own{above.opacity * read<float>(entry.node, "opacity"),
                        above.transform * localTransform(entry.node)};
        states.append(own);
        // Qt draws 2D items whatever the opacity of their nodes.
        if (entry.kind == Content::Sheet && entry.sheet)
            measureSheet(entry.sheet, own.transform);
        else if (entry.kind == Content::Model && own.opacity > 0)
            measureModel(entry.node, own.transform, m_meshes[entry.node] = known.take(entry.node), frame);
        else if (entry.kind == Content::Sheet || (entry.kind == Content::Unknown && own.opacity > 0))
            m_unbounded = true;
    }
}

void Extent::measureModel(Object3D *model, const QMatrix4x4 &transform, Mesh &mesh, qint64 frame)
{
    const auto source = read<QUrl>(model, "source");
    auto *geometry = readObject<QQuick3DGeometry>(model, "geometry");
    if (!source.isEmpty()) {
        if (source != mesh.source)
            mesh = {source, frame, nullptr, {}, source.path().isEmpty() ? primitiveBox(source.fragment()) : Box()};
        if (mesh.box.isEmpty() && frame == mesh.since) {
            m_loading = true;
            return;
        }
        if (!source.path().isEmpty())
            mesh.box = loadedBox(model);
    } else if (!geometry) {
        mesh = {};
        return;
    } else if (geometry != mesh.geometry || !geometry->vertexData().isSharedWith(mesh.vertices)) {
        mesh = {{}, frame, geometry, geometry->vertexData(), vertexBox(geometry)};
    }
    m_unbounded = m_unbounded || mesh.box.isEmpty() || isDeformed(model);
    if (!mesh.box.isEmpty())
        m_parts.append({mesh.box, transform, nullptr});
}

void Extent::measureSheet(QQuickItem *sheet, QMatrix4x4 transform)
{
    QRectF covered;
    for (QQuickItem *item : sheet->childItems())
        covered |= coveredRect(item, toParent(item), m_unbounded);
    transform.scale(1, -1);
    if (!covered.isEmpty())
        m_parts.append({{QVector3D(covered.topLeft()), QVector3D(covered.bottomRight())}, transform, sheet});
}

Box Extent::boundsIn(const QMatrix4x4 &transform) const
{
    Box bounds;
    for (const Part &part : m_parts)
        bounds.include(projected(part.box, transform * part.transform));
    return bounds;
}

bool Extent::isOutdated() const
{
    return std::any_of(m_meshes.begin(), m_meshes.end(), [](const Mesh &mesh) {
        const auto *geometry = qobject_cast<QQuick3DGeometry *>(mesh.geometry);
        return geometry && !geometry->vertexData().isSharedWith(mesh.vertices);
    });
}

} // namespace Shadows3D
