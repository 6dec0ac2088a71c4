#include "fills/viewfinder.h"

#include "compat/qtversion.h"
#include "content/camerastate.h"
#include "content/device.h"
#include "content/views.h"
#include "core/objects.h"

#include <QQmlListReference>
#include <QtQuick3D/QQuick3DObject>

#include <utility>

namespace Shadows3D {

namespace {

QQuickItem *viewOf(QObject *material)
{
    const QObjectList owners = ownersOf(material);
    const QList<QQuickItem *> views = viewsAround(owners);
    if (!views.isEmpty() && owners.contains(views.constFirst()))
        return views.constFirst();
    for (QQuickItem *view : views) {
        if (owners.contains(view->property("importScene").value<QObject *>()))
            return view;
    }
    return views.value(0);
}

// A View3D does not emit windowChanged, but an item in it does.
QQuickItem *scoutIn(QQuickItem *view)
{
    const QString name = QStringLiteral("Shadows3D scout");
    auto *scout = view->findChild<QQuickItem *>(name, Qt::FindDirectChildrenOnly);
    if (!scout) {
        scout = new QQuickItem(view);
        scout->setObjectName(name);
    }
    return scout;
}

} // namespace

void ViewFinder::componentComplete()
{
    find();
    // An object made from a script may get its parent afterwards.
    QMetaObject::invokeMethod(this, &ViewFinder::find, Qt::QueuedConnection);
}

void ViewFinder::find()
{
    QQuickItem *view = viewOf(parent());
    if (view == m_view)
        return;
    if (m_view) {
        m_view->disconnect(this);
        scoutIn(m_view)->disconnect(this);
    }
    m_view = view;
    if (view) {
        connect(scoutIn(view), &QQuickItem::windowChanged, this, &ViewFinder::followWindow);
        connect(view, SIGNAL(environmentChanged()), this, SLOT(readOutput()));
        connect(view, &QObject::destroyed, this, &ViewFinder::find, Qt::QueuedConnection);
    }
    followWindow();
    emit viewChanged();
}

void ViewFinder::followWindow()
{
    if (m_window)
        m_window->disconnect(this);
    m_window = m_view ? m_view->window() : nullptr;
    // Polls in every frame, since no signal reports a change of the effects or, on Qt 6.4, of the pixel ratio.
    if (m_window) {
        connect(m_window, &QQuickWindow::afterAnimating, this, &ViewFinder::readOutput);
        connect(m_window, &QQuickWindow::afterAnimating, this, &ViewFinder::askDevice, Qt::SingleShotConnection);
    }
    readOutput();
    emit windowRootChanged();
}

void ViewFinder::askDevice()
{
    if (!assign(m_basic, m_window && Device::of(m_window).level == Device::Basic))
        return;
    // A compositor warns only once it has something to draw.
    if (m_basic && !parent()->inherits("Shadows3D::Compositor"))
        warnOfDevice(m_view, Device::Basic);
    emit basicChanged();
}

// Before 6.8, Qt cannot translate a uniform of type bool.
bool ViewFinder::isShaderless() const
{
    return m_basic && !qtIsAtLeast(8);
}

void ViewFinder::readOutput()
{
    if (!m_view || !m_window)
        return;
    Output output;
    const double ratio = m_window->effectiveDevicePixelRatio();
    output.densities = read<int>(m_view, "renderMode") == 0 ? textureDensity(m_view, ratio) : QSizeF(ratio, ratio);
    if (QObject *environment = readObject(m_view, "environment")) {
        output.extended = environment->inherits("SceneEffectEnvironment");
        output.hasEffects = output.extended || QQmlListReference(environment, "effects").count() > 0;
        if (output.extended) {
            for (const char *signal : {SIGNAL(exposureChanged()), SIGNAL(whitePointChanged())})
                connect(environment, signal, this, SLOT(readOutput()), Qt::UniqueConnection);
            output.exposure = read<qreal>(environment, "exposure");
            output.whitePoint = read<qreal>(environment, "whitePoint");
        }
    }
    if (std::exchange(m_output, output).values() != output.values())
        emit outputChanged();
}

} // namespace Shadows3D
