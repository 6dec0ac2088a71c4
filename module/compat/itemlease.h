#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// A ShaderEffectSource keeps its source item in its window, so that the item cannot move to another. A lease holds the
// item for it, and lets go just before the item would leave.
class ItemLease : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dItemLease)
    // An item of the window that the picture is taken in.
    Q_PROPERTY(QQuickItem *host MEMBER m_host NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *item MEMBER m_item NOTIFY setupChanged)
    // A change renews the lease.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY setupChanged)
    // The item, or null once it has been let go.
    Q_PROPERTY(QQuickItem *held MEMBER m_held NOTIFY heldChanged)

public:
    explicit ItemLease(QObject *parent = nullptr);

signals:
    void setupChanged();
    void heldChanged();

private:
    void renew();
    [[nodiscard]] bool mayHold() const;

    QPointer<QQuickItem> m_host;
    QPointer<QQuickItem> m_item;
    int m_revision = 0;
    QPointer<QQuickItem> m_held;
    QPointer<QQuickItem> m_parent;
};

} // namespace Shadows3D
