#include "shadow/effect.h"

#include "core/report.h"

namespace Shadows3D {

Effect::~Effect()
{
    if (m_group)
        m_group->remove(this);
}

void Effect::componentComplete()
{
    m_lineage.setNode(qobject_cast<Object3D *>(m_owner));
    connect(this, &Effect::setupChanged, this, &Effect::locate);
    connect(&m_lineage, &Lineage::rearranged, this, &Effect::locate);
    connect(&m_lineage, &Lineage::restyled, this, &Effect::invalidate);
    connect(this, &Effect::sourceRectChanged, this, &Effect::invalidate);
    locate();
}

void Effect::start(QQuickItem *parent, double z)
{
    if (m_item) {
        m_item->setParentItem(parent);
        m_item->setZ(z);
    }
    if (assign(m_live, true))
        emit liveChanged();
}

void Effect::stop()
{
    if (!assign(m_live, false))
        return;
    emit liveChanged();
    if (m_item) {
        unload(m_item);
        m_item->setParentItem(nullptr);
    }
}

bool Effect::setGroup(CasterGroup *group)
{
    if (group == m_group)
        return false;
    stop();
    if (m_group)
        m_group->remove(this);
    m_group = group;
    emit groupChanged();
    return true;
}

void Effect::locate()
{
    findGroup();
    if (!m_group)
        QMetaObject::invokeMethod(this, &Effect::warnIfLost, Qt::QueuedConnection);
}

void Effect::invalidate()
{
    if (m_group)
        m_group->invalidate();
}

void Effect::warnIfLost()
{
    // The view may have been completed after this effect, so the search gets a second try.
    findGroup();
    if (!m_group && m_lineage.isInScene())
        Report::warn(m_owner, QStringLiteral("layer"), whyLost());
}

} // namespace Shadows3D
