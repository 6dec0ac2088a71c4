#include "content/viewstate.h"

#include "core/report.h"

#include <QQuickWindow>
#include <QSGTextureProvider>

namespace Shadows3D {
namespace {

bool shakesCamera(const QObject *environment)
{
    constexpr int msaa = 2;
    constexpr int progressive = 3;
    const int mode = environment ? read<int>(environment, "antialiasingMode") : msaa;
    return mode == progressive || (mode != msaa && read<bool>(environment, "temporalAAEnabled"));
}

} // namespace

ViewState::ViewState(QQuickItem *parent)
    : TexelGrid(parent), m_repairs(m_clock, parent), m_background(new SceneContent(this))
{
    connect(this, &TexelGrid::resized, this, &ViewState::deviceChanged);
    connect(m_background, &SceneContent::changed, this, &ViewState::invalidated);
    connect(m_background, &SceneContent::itemRootsChanged, &m_repairs, &ViewRepairs::noteItemRootsChanged);
    connect(&m_background->inventory(), &Inventory::repainted, &m_repairs, &ViewRepairs::redrawView);
    connect(&m_background->inventory(), &Inventory::skeletonMoved, &m_repairs, &ViewRepairs::noteSkeletonMoved);
    connect(&m_lights, &SceneLights::changed, this, &ViewState::invalidated);
    connect(&m_viewCamera, &ViewCamera::changed, this, &ViewState::invalidated);
    connect(&m_viewCamera, &ViewCamera::adjusted, this, [this] { m_viewCamera.guard().noteAdjusted(m_clock); });
}

void ViewState::setView(QQuickItem *view)
{
    m_view = view;
    m_repairs.setView(view);
    m_viewCamera.setView(view);
    connect(view, &QQuickItem::widthChanged, this, &ViewState::invalidated);
    connect(view, &QQuickItem::heightChanged, this, &ViewState::invalidated);
    if (view->property("explicitTextureWidth").isValid()) {
        connect(view, SIGNAL(explicitTextureWidthChanged()), this, SIGNAL(invalidated()));
        connect(view, SIGNAL(explicitTextureHeightChanged()), this, SIGNAL(invalidated()));
    }
    emit viewChanged();
}

bool ViewState::canDraw(Device::Level needed) const
{
    if (m_device.level < needed)
        warnOfDevice(m_view, m_device.level);
    return m_device.level >= needed;
}

bool ViewState::askDevice()
{
    if (m_device.isKnown)
        return false;
    const Device::Level assumed = m_device.level;
    m_device.ask(m_view->window());
    return m_device.level != assumed || Shadows3D::textureLimit(m_camera.size, m_device.textureLimit) != textureLimit();
}

void ViewState::beginFrame()
{
    m_preparing = true;
    if (!m_device.isKnown)
        m_device = Device::of(m_view->window());
}

void ViewState::requestFrame()
{
    if (!m_preparing)
        emit invalidated();
}

bool ViewState::followCamera(const QList<Object3D *> &camerasInLayers, double pixelRatio)
{
    if (QObject *environment = readObject(m_view, "environment"); environment != m_environment) {
        m_environment = environment;
        emit environmentChanged();
    }
    Object3D *node = m_viewCamera.choose(m_background->inventory().nodes(Inventory::Camera), camerasInLayers);
    if (!node) {
        Report::warn(m_view, QStringLiteral("camera"),
                     tr("It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an "
                        "OrthographicCamera."));
    }

    m_ratioRepair.follow(node, pixelRatio, m_clock);
    const CameraState before = std::exchange(m_camera, CameraState(node, m_view, pixelRatio, m_device.textureLimit));
    const bool changed = !(m_camera == before);
    m_viewCamera.guard().redraw(m_clock, camerasInLayers.contains(node), m_camera.kind == CameraState::Frustum,
                                changed);
    if (!assign(m_jitters, shakesCamera(m_environment)) && !changed)
        return false;
    if (m_camera.size != before.size || m_camera.ratio != before.ratio || m_camera.density != before.density
        || m_camera.textureLimit != before.textureLimit)
        emit resized();
    if (m_camera.projection != before.projection)
        emit projectionChanged();
    emit cameraChanged();
    return true;
}

void ViewState::listenToExtensions()
{
    if (m_view->isTextureProvider() && m_view->textureProvider()) {
        connect(m_view->textureProvider(), &QSGTextureProvider::textureChanged, this, &ViewState::extensionsDrawn,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    }
}

} // namespace Shadows3D
