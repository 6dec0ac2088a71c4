#include "flat/screenanchor.h"

#include "compat/models.h"
#include "content/camerastate.h"
#include "content/itembounds.h"
#include "content/views.h"
#include "core/nodes.h"
#include "core/report.h"

#include <QQuickWindow>
#include <QScopedValueRollback>

#include <algorithm>

namespace Shadows3D {
namespace {

Object3D *firstCameraUnder(Object3D *node)
{
    if (!node || !isNode(node) || !NodeProperty::visible.read(node))
        return nullptr;
    if (node->inherits("QQuick3DCamera"))
        return node;
    for (Object3D *child : node->childItems()) {
        if (Object3D *camera = firstCameraUnder(child))
            return camera;
    }
    return nullptr;
}

// The camera that Qt chooses. The blank camera of a CameraGuard has no parent.
Object3D *cameraOf(const QQuickItem *view)
{
    if (Object3D *stated = readObject(view, "camera"); stated && stated->parentItem())
        return stated;
    Object3D *own = firstCameraUnder(readObject(view, "scene"));
    return own ? own : firstCameraUnder(readObject(view, "importScene"));
}

// The transform from the px of `target`, with y up and its middle as the origin, to the space of `camera`.
QMatrix4x4 inFrontOf(const CameraState &camera, QQuickItem *target, QQuickItem *view, float distance)
{
    const QTransform toTexels = transformBetween(target, view)
        * QTransform::fromScale(camera.size.width() / view->width(), camera.size.height() / view->height());
    const auto at = [&](double x, double y) {
        const QPointF texel = toTexels.map(QPointF(target->width() / 2 + x, target->height() / 2 + y));
        return camera.pointAt(texel, distance);
    };
    // The axes are measured over many px, which keeps their precision.
    constexpr float reach = 512;
    const QVector3D origin = at(0, 0);
    const QVector3D right = (at(reach, 0) - origin) / reach;
    const QVector3D up = (at(0, -reach) - origin) / reach;
    QMatrix4x4 transform;
    transform.setColumn(0, QVector4D(right, 0));
    transform.setColumn(1, QVector4D(up, 0));
    transform.setColumn(2, QVector4D(0, 0, std::sqrt(right.length() * up.length()), 0));
    transform.setColumn(3, QVector4D(origin, 1));
    return transform;
}

} // namespace

// Gives the anchor a call before each frame, and one in the polish that follows a change of structure.
class ScreenAnchor::Polisher : public QQuickItem
{
public:
    explicit Polisher(ScreenAnchor *anchor) : m_anchor(anchor) { }

protected:
    // A slot of windowChanged() would also be called by the base class's destructor, when the members are gone.
    void itemChange(ItemChange change, const ItemChangeData &data) override
    {
        QQuickItem::itemChange(change, data);
        if (change != ItemSceneChange)
            return;
        disconnect(m_beforeSync);
        if (data.window)
            m_beforeSync = connect(data.window, &QQuickWindow::afterAnimating, this, &Polisher::updatePolish);
        polish();
    }

    // No signal tells of a new pixel ratio, or of a camera that Qt finds by itself.
    void updatePolish() override
    {
        if (m_anchor->m_stale || (m_anchor->m_view && cameraOf(m_anchor->m_view) != m_anchor->m_camera))
            m_anchor->rewatch();
        m_anchor->place();
    }

private:
    ScreenAnchor *m_anchor;
    QMetaObject::Connection m_beforeSync;
};

void ScreenAnchor::componentComplete()
{
    m_polisher = std::make_unique<Polisher>(this);
    m_lineage.setNode(m_node);
    m_probe = new SceneProbe(m_node);
    connect(m_probe, &SceneProbe::sceneChanged, this, &ScreenAnchor::findView, Qt::QueuedConnection);
    connect(&m_lineage, &Lineage::rearranged, this, [this] {
        invalidate();
        if (m_node && m_lineage.nodes().constLast()->inherits("QQuick3DSceneRootNode"))
            findView();
        else
            QMetaObject::invokeMethod(this, &ScreenAnchor::findView, Qt::QueuedConnection);
    });
    connect(&m_lineage, &Lineage::changed, this, &ScreenAnchor::place);
    connect(&m_watcher, &Watcher::changed, this, &ScreenAnchor::place);
    connect(&m_watcher, &Watcher::restructured, this, &ScreenAnchor::invalidate);
    connect(this, &ScreenAnchor::setupChanged, this, [this] {
        rewatch();
        place();
    });
    findView();
    emit setupChanged();
}

void ScreenAnchor::invalidate()
{
    m_stale = true;
    m_polisher->polish();
}

void ScreenAnchor::findView()
{
    m_view = viewShowing(m_lineage.nodes());
    m_polisher->setParentItem(m_view);
    invalidate();
}

void ScreenAnchor::rewatch()
{
    m_stale = false;
    m_camera = m_view ? cameraOf(m_view) : nullptr;
    for (Object3D *node : lineageOf(m_camera))
        m_watcher.watch(node, node == m_camera ? Watcher::Native : Watcher::Pose);
    for (QQuickItem *start : {m_view.data(), m_target.data()}) {
        for (QQuickItem *item = start; item; item = item->parentItem())
            m_watcher.watchItem(item, item == m_view ? Watcher::Native : Watcher::Geometry);
    }
    m_watcher.sweep();
}

void ScreenAnchor::place()
{
    if (m_stale || m_placing || !m_node)
        return;
    QQuickItem *target = m_target ? m_target : m_view;
    if (assign(m_size, target ? target->size() : QSizeF(0, 0)))
        emit sizeChanged();
    if (!m_view || !m_camera || !target || m_view->size().isEmpty())
        return;
    if (lineageOf(m_camera).contains(m_node)) {
        Report::warn(m_node, QStringLiteral("camera"),
                     tr("It holds the view's camera, and so cannot follow it. Move the camera out of it."));
        return;
    }
    if (target->window() && m_view->window() && target->window() != m_view->window()) {
        Report::warn(m_node, QStringLiteral("target"),
                     tr("Its target is in another window, so it stays where it is. Choose an item of its view's "
                        "window."));
        return;
    }

    const CameraState camera(m_camera, m_view, m_view->window() ? m_view->window()->effectiveDevicePixelRatio() : 1, 0);
    if (!camera.isValid())
        return;
    // The proxies of a layer's ancestors may not have followed them yet, so the user's own nodes are read.
    QMatrix4x4 parent;
    for (const Object3D *node : m_lineage.nodes().mid(1))
        parent = isNode(node) ? localTransform(node) * parent : parent;
    const double distance =
        camera.kind == CameraState::Custom ? m_distance : distanceWithin(camera.clipNear, camera.clipFar);
    const QMatrix4x4 transform = parent.inverted() * camera.pose * inFrontOf(camera, target, m_view, float(distance));
    if (std::isfinite(transform.determinant()))
        write(transform);
}

// The default is fitted to the camera with no warning, for scenes whose unit is a metre.
double ScreenAnchor::distanceWithin(double nearest, double farthest) const
{
    if (m_distance > nearest && m_distance < farthest)
        return m_distance;
    const double drawn = m_distance <= nearest ? nearest + std::min(0.05 * (farthest - nearest), std::abs(nearest) + 1)
                                               : farthest - 0.05 * (farthest - nearest);
    if (m_distance != 500) {
        Report::warn(m_node, QStringLiteral("distance"),
                     tr("distance is %1, so it is drawn as %2. Keep it between the camera's clipNear and clipFar.")
                         .arg(m_distance)
                         .arg(drawn));
    }
    return drawn;
}

void ScreenAnchor::write(const QMatrix4x4 &transform)
{
    const bool overwritten = localTransform(m_node) != m_readBack;
    if (overwritten) {
        Report::warn(m_node, QStringLiteral("transform"),
                     tr("It sets its own position, rotation and scale, so yours are ignored. Set them on a Node inside "
                        "it."));
    }
    if (!assign(m_written, {transform}) && !overwritten)
        return;
    const QScopedValueRollback placing(m_placing, true);
    NodeProperty::pivot.write(m_node, {});
    setExactTransform(m_node, transform);
    m_readBack = localTransform(m_node);
}

} // namespace Shadows3D
