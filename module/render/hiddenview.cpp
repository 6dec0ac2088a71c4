#include "render/hiddenview.h"

#include "compat/detailmatch.h"
#include "compat/item2d.h"
#include "compat/spareparts.h"
#include "core/nodes.h"

#include <QQuickWindow>

#include <cmath>

namespace Shadows3D {

HiddenView::HiddenView(QQuickItem *parent)
    : QQuickItem(parent), m_source(new TextureSource(this)), m_output(new TextureRegion(this))
{
    setOpacity(0);
    m_source->setStep(DrawOrder::ProxyViews);
    m_output->setTexture(m_source);
    m_output->setFlipped(QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL);
    connect(m_source, &TextureSource::stepChanged, this, &HiddenView::stepChanged);
}

HiddenView::~HiddenView()
{
    m_sky.follow(nullptr, m_view);
    if (m_pool && m_lent)
        m_pool->takeBack(m_lent);
}

void HiddenView::setViewState(ViewState *state)
{
    if (state == m_state)
        return;
    m_state = state;
    if (state && !m_lent) {
        m_pool = state->repairs().pool(m_mayGetEffect);
        m_lent = m_pool->lend(m_followsEnvironment ? m_kind + QStringLiteral(" in the environment") : m_kind, this);
        m_view = m_lent->view();
        if (m_nodes)
            m_nodes->setParentItem(readObject(m_view, "scene"));
        emit viewChanged();
        emit effectChanged();
    }
    emit viewStateChanged();
}

void HiddenView::useEffect(QQmlComponent *component)
{
    if (!m_lent || !m_state)
        return;
    m_lent->useEffect(component, m_state->device().level == Device::FloatTargets);
    emit effectChanged();
}

void HiddenView::borrow(const QString &sort, QQmlComponent *component, QObject *user, const QVariantMap &properties)
{
    if (!m_view)
        return;
    const auto part = std::make_shared<SpareParts::Part>(SpareParts::of(m_view)->lend(sort, component, properties));
    connect(user, &QObject::destroyed, user, [part] { part->reset(); });
}

// The pooled View3D stays in the window when this item leaves, so it must be dropped as the source.
void HiddenView::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange && isComponentComplete())
        m_source->setSource(data.window ? m_view : nullptr);
}

void HiddenView::componentComplete()
{
    QQuickItem::componentComplete();
    if (!m_state || !m_view)
        return;
    m_source->setSource(window() ? m_view : nullptr);
    if (m_viewCamera)
        writeObject(m_view, "camera", m_viewCamera);
    m_source->setAudience(m_state->view());
    m_output->setGrid(m_state);
    m_state->repairs().addHiddenView(m_view);
    connect(m_state, &ViewState::resized, this, &HiddenView::placeView);
    connect(this, &HiddenView::densityChanged, this, &HiddenView::placeView);
    connect(this, &HiddenView::densityChanged, this, &HiddenView::invalidateCamera);
    placeView();
    if (m_followsEnvironment) {
        connect(m_state, &ViewState::environmentChanged, this, &HiddenView::followEnvironment);
        if (m_content)
            connect(m_content, &SceneContent::restructured, this, &HiddenView::followSky);
        followEnvironment();
    }
    if (m_followsCamera)
        followCamera();
    if (m_viewCamera && m_content && hasLayers(m_viewCamera)) {
        // A model outside the `layers` mask of the user's camera casts no shadow.
        const auto follow = [this] { setLayers(m_viewCamera, m_state->camera().layers); };
        connect(m_state, &ViewState::cameraChanged, m_viewCamera, follow);
        follow();
    }
}

void HiddenView::cover(const QRectF &needed)
{
    if (!m_state)
        return;
    setArea(fittedCrop(area().toRect(), needed.toAlignedRect(), m_state->camera().grid()));
    m_output->setArea(needed & area());
}

void HiddenView::setArea(const QRectF &area)
{
    if (area == this->area())
        return;
    m_output->setSpan(area);
    keepPicture(false);
    placeView();
    invalidateCamera();
    emit areaChanged();
}

void HiddenView::setAlwaysDrawn(bool always)
{
    m_alwaysDrawn = always;
    m_source->setLive(isDrawn());
}

void HiddenView::setTakesInput(bool takesInput)
{
    if (!m_view || !assign(m_takesInput, takesInput))
        return;
    m_view->setEnabled(takesInput);
    m_inputLure = takesInput ? forceInputHandling(m_view) : nullptr;
    // Qt delivers input in the items' stacking order, so the View3D must be stacked where this item is.
    if (m_pool && m_view->parentItem() == (takesInput ? static_cast<QQuickItem *>(m_pool) : this))
        m_view->setParentItem(takesInput ? static_cast<QQuickItem *>(this) : m_pool);
    placeView();
    invalidateCamera();
}

void HiddenView::redraw()
{
    if (m_view && isDrawn())
        m_view->update();
}

double HiddenView::fittingDensity() const
{
    return std::max(area().width(), area().height()) * m_density <= m_state->textureLimit() ? m_density : 1;
}

void HiddenView::placeView()
{
    if (!m_state || !m_view)
        return;
    m_source->setLive(isDrawn());
    const double ratio = m_state->ratio();
    const double density = fittingDensity();
    const auto logical = [&](double length) {
        const double nearest = std::round(length * density / ratio);
        return std::max(density > 1 && std::round(nearest * ratio) > length * density ? nearest - 1 : nearest, 1.0);
    };
    m_view->setSize({logical(area().width()), logical(area().height())});
    if (m_takesInput) {
        m_view->setPosition(area().topLeft());
        m_view->setScale(ratio);
    }
}

// The camera is aimed once in a frame, when the area is known.
void HiddenView::followCamera()
{
    connect(this, &HiddenView::cameraSetupChanged, this, &HiddenView::invalidateCamera);
    connect(m_state, &ViewState::cameraChanged, this, &HiddenView::invalidateCamera);
    if (m_content && hasLevelsOfDetail()) {
        connect(m_content, &SceneContent::revised, this, [this] {
            if (m_content->extent().hasMeshFiles())
                invalidateCamera();
        });
    }
    aimCamera();
}

void HiddenView::invalidateCamera()
{
    if (m_followsCamera && m_state && !std::exchange(m_cameraStale, true))
        m_state->requestFrame();
}

void HiddenView::aim()
{
    if (!m_state || !isComponentComplete())
        return;
    if (m_followsCamera)
        aimCamera();
    if (m_proxies)
        m_proxies->finishFrame();
}

void HiddenView::aimCamera()
{
    if (std::exchange(m_cameraStale, false) && m_view)
        m_camera.aim(m_view, *m_state, {area(), m_content, m_farLimit, m_takesInput, m_culls, fittingDensity()});
}

void HiddenView::followEnvironment()
{
    if (m_view)
        mirrorEnvironment(m_state->environment(), m_view);
    followSky();
}

void HiddenView::followSky()
{
    const auto has = [this](Inventory::Kind kind) { return !m_content->inventory().nodes(kind).isEmpty(); };
    const bool isLit = m_takesSky && m_state && m_content && (has(Inventory::Model) || has(Inventory::Particles));
    m_sky.follow(isLit ? m_state->environment() : nullptr, m_view);
}

} // namespace Shadows3D
