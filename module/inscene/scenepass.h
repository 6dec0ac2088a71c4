#pragma once

#include "inscene/casterset.h"
#include "render/hiddenview.h"
#include "render/regionunion.h"

namespace Shadows3D {

// The base of the objects that plan one kind of shadow in the scene. The frame calls place(), which fits the shadow's
// hidden views and selects the models for each. QML declares those views and the meshes that paint the shadow.
class ScenePass : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    // Set once.
    Q_PROPERTY(Shadows3D::ShadowEffect *effect MEMBER m_effect NOTIFY setupChanged)

public:
    using QObject::QObject;

    void classBegin() override { }
    void componentComplete() override;

    virtual void place() = 0;
    // Runs once every shadow of the view has been placed.
    virtual void finish() { }

signals:
    void setupChanged();
    // A property that place() reads has changed.
    void lookChanged();

protected:
    // The functions below may be called only from place() and finish().
    [[nodiscard]] ShadowEffect &effect() const { return *m_effect; }
    [[nodiscard]] SceneShadow &shadow() const { return *m_shadow; }
    [[nodiscard]] ViewState &state() const { return m_shadow->state(); }
    // The parts of the casters, or none while the shadow is hidden.
    [[nodiscard]] const QList<Extent::Part> &casterParts() const;
    [[nodiscard]] virtual bool isCaster(const Object3D *node) const { return m_shadow->casters().contains(node); }
    // The part of the view that a box in the scene covers.
    [[nodiscard]] QRectF seenArea(const Box &box) const;
    // Fills `others` with the models of the background that the camera sees in `area`, without the casters.
    void chooseOthers(Selection &others, const QRectF &area) const;

private:
    QPointer<ShadowEffect> m_effect;
    SceneShadow *m_shadow = nullptr;
};

} // namespace Shadows3D
