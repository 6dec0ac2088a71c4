#pragma once

#include "compat/incubation.h"
#include "content/lineage.h"
#include "shadow/castergroup.h"

#include <QQmlParserStatus>

namespace Shadows3D {

// The base of shadows and masks. An effect belongs to a CasterGroup, which starts it and stops it. While the effect is
// live, its QML item exists and draws it.
class Effect : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    // The public object, such as a DropShadow3D.
    Q_PROPERTY(QObject *owner MEMBER m_owner NOTIFY setupChanged)
    // A Loader, or an item of Loaders, that is active while `live` is true.
    Q_PROPERTY(QQuickItem *item MEMBER m_item NOTIFY setupChanged)
    // The part of the casters' picture that the effect reads. It may reach past the view's edge.
    Q_PROPERTY(QRectF sourceRect MEMBER m_sourceRect NOTIFY sourceRectChanged)
    Q_PROPERTY(bool live READ isLive NOTIFY liveChanged)
    // Never null while `live` is true.
    Q_PROPERTY(Shadows3D::CasterGroup *group READ group NOTIFY groupChanged)

public:
    using QObject::QObject;
    ~Effect() override;
    Q_DISABLE_COPY_MOVE(Effect)

    void componentComplete() override;

    [[nodiscard]] QObject *owner() const { return m_owner; }
    [[nodiscard]] const Lineage &lineage() const { return m_lineage; }
    [[nodiscard]] QRectF sourceRect() const { return m_live ? m_sourceRect : QRectF(); }
    [[nodiscard]] bool isLive() const { return m_live; }
    [[nodiscard]] CasterGroup *group() const { return m_group; }

    // An effect must not be started before the QML that declares it has finished loading.
    bool isLoaded(FrameClock &clock) { return m_incubation.isOver(this, clock); }
    // Puts the item into `parent`. QML loads the item's content before this returns.
    void start(QQuickItem *parent, double z);
    void stop();
    // Returns whether the group has changed.
    bool setGroup(CasterGroup *group);

signals:
    void setupChanged();
    void sourceRectChanged();
    void liveChanged();
    void groupChanged();

protected:
    // Must call setGroup() with the effect's casters.
    virtual void findGroup() = 0;
    // The warning for an effect that has found no casters.
    [[nodiscard]] virtual QString whyLost() const = 0;

    void locate();
    void invalidate();

private:
    void warnIfLost();

    QPointer<QObject> m_owner;
    QPointer<QQuickItem> m_item;
    QRectF m_sourceRect;
    Lineage m_lineage;
    Incubation m_incubation;
    QPointer<CasterGroup> m_group;
    bool m_live = false;
};

} // namespace Shadows3D
