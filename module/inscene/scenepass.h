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

    // Splits the casters into the groups that each need an item: see Followers.
    [[nodiscard]] virtual QList<Selection::Parts> groupsOf(const CasterSet &all) const { return {all.parts()}; }
    // `casters` is one of those groups, or is empty.
    virtual void place(const CasterSet &casters) = 0;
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
    [[nodiscard]] virtual bool isCaster(const Object3D *node) const { return m_shadow->casters().contains(node); }
    // Fills `others` with the models of the background that the camera sees in `area`, without the casters.
    void chooseOthers(Selection &others, const QRectF &area) const;

private:
    QPointer<ShadowEffect> m_effect;
    SceneShadow *m_shadow = nullptr;
};

} // namespace Shadows3D
