#pragma once

#include <QObject>
#include <QPointer>
#include <QQmlParserStatus>
#include <QQuickItem>
#include <QQuickWindow>
#include <QtQml/qqmlregistration.h>

#include <tuple>

namespace Shadows3D {

// Finds the View3D that draws the parent material, for which Qt has no API. Prefers the view that the material is
// declared in, then a view that imports a node that the material is declared in, then the nearest view.
class ViewFinder : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dViewFinder)
    Q_PROPERTY(QQuickItem *view READ view NOTIFY viewChanged)
    Q_PROPERTY(QQuickItem *windowRoot READ windowRoot NOTIFY windowRootChanged)
    // The view's texels per logical pixel.
    Q_PROPERTY(QSizeF densities READ densities NOTIFY outputChanged)
    Q_PROPERTY(bool hasEffects READ hasEffects NOTIFY outputChanged)
    // Whether the view has an ExtendedSceneEnvironment, whose own effect tone-maps with `exposure` and `whitePoint`.
    Q_PROPERTY(bool extended READ isExtended NOTIFY outputChanged)
    Q_PROPERTY(qreal exposure READ exposure NOTIFY outputChanged)
    Q_PROPERTY(qreal whitePoint READ whitePoint NOTIFY outputChanged)
    // `basic`: the window has a Device::Basic. `shaderless`: this Qt also cannot translate material shaders for it.
    Q_PROPERTY(bool basic READ isBasic NOTIFY basicChanged)
    Q_PROPERTY(bool shaderless READ isShaderless NOTIFY basicChanged)

public:
    using QObject::QObject;

    QQuickItem *view() const { return m_view; }
    QQuickItem *windowRoot() const { return m_window ? m_window->contentItem() : nullptr; }
    QSizeF densities() const { return m_output.densities; }
    bool hasEffects() const { return m_output.hasEffects; }
    bool isExtended() const { return m_output.extended; }
    qreal exposure() const { return m_output.exposure; }
    qreal whitePoint() const { return m_output.whitePoint; }
    bool isBasic() const { return m_basic; }
    bool isShaderless() const;

    void classBegin() override { }
    void componentComplete() override;

signals:
    void viewChanged();
    void windowRootChanged();
    void outputChanged();
    void basicChanged();

private:
    struct Output
    {
        QSizeF densities{1, 1};
        bool hasEffects = false;
        bool extended = false;
        qreal exposure = 1;
        qreal whitePoint = 1;

        [[nodiscard]] auto values() const { return std::tuple(densities, hasEffects, extended, exposure, whitePoint); }
    };

    void find();
    void followWindow();
    void askDevice();
    Q_SLOT void readOutput();

    QPointer<QQuickItem> m_view;
    QPointer<QQuickWindow> m_window;
    Output m_output;
    bool m_basic = false;
};

} // namespace Shadows3D
