#pragma once

#include <QObject>
#include <QPointer>
#include <QQmlParserStatus>
#include <QQuickItem>
#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Finds the View3D that draws the material it is declared in, which Qt does not tell. That is the view that the
// material is declared in, else one that imports a node it is declared in, else the nearest.
class ViewFinder : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dViewFinder)
    Q_PROPERTY(QQuickItem *view READ view NOTIFY viewChanged)
    Q_PROPERTY(QQuickItem *windowRoot READ windowRoot NOTIFY windowRootChanged)
    Q_PROPERTY(qreal devicePixelRatio READ devicePixelRatio NOTIFY outputChanged)
    Q_PROPERTY(bool hasEffects READ hasEffects NOTIFY outputChanged)

public:
    using QObject::QObject;

    QQuickItem *view() const { return m_view; }
    QQuickItem *windowRoot() const { return m_window ? m_window->contentItem() : nullptr; }
    qreal devicePixelRatio() const { return m_ratio; }
    bool hasEffects() const { return m_hasEffects; }

    void classBegin() override { }
    void componentComplete() override;

signals:
    void viewChanged();
    void windowRootChanged();
    void outputChanged();

private:
    void find();
    void followWindow();
    void readOutput();

    QPointer<QQuickItem> m_view;
    QPointer<QQuickWindow> m_window;
    qreal m_ratio = 1;
    bool m_hasEffects = false;
};

} // namespace Shadows3D
