#pragma once

#include "compositor/shadoweffect.h"

namespace Shadows3D {

// What places the hidden views of one kind of shadow in the scene, once in each frame.
class ScenePass : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dScenePass)
    QML_UNCREATABLE("")
    // It is set once.
    Q_PROPERTY(Shadows3D::ShadowEffect *effect MEMBER m_effect NOTIFY setupChanged)

public:
    using QObject::QObject;

    void classBegin() override { }
    void componentComplete() override;

signals:
    void setupChanged();
    // A property has changed that place() reads.
    void lookChanged();

protected:
    virtual void place() = 0;

    // These are for place().
    [[nodiscard]] ShadowEffect &effect() const { return *m_effect; }
    [[nodiscard]] SceneShadow &shadow() const { return *m_effect->inScene(); }
    [[nodiscard]] ViewState &state() const { return shadow().state(); }
    // The parts of the casters, or none while the shadow is hidden.
    [[nodiscard]] const QList<Extent::Part> &casterParts() const;
    // Whether any of them may reach past its box.
    [[nodiscard]] bool hasOpenCasters() const;
    // Whether any is a node's 2D items.
    [[nodiscard]] bool hasItemCasters() const;
    // Their bounds in the camera's space, or an empty box if they are all behind it.
    [[nodiscard]] Box castersInCamera() const;
    // Fits a view of them to what the shadow reads of it.
    void cropToCasters(HiddenView &view, bool isSeen) const;
    // What the shadow covers of the view.
    [[nodiscard]] QRectF paintedArea() const;
    // The parts of the background that Qt blends, other than the casters.
    [[nodiscard]] Selection::Parts otherTranslucentParts() const;
    [[nodiscard]] virtual bool isCaster(const Object3D *node) const { return shadow().isCaster(node); }
    // Where a box in the scene is in the view.
    [[nodiscard]] QRectF seenArea(const Box &box) const;
    // Has `others` hold what the camera sees of the background in an area, without the casters.
    void chooseOthers(Selection &others, const QRectF &area) const;

private:
    QPointer<ShadowEffect> m_effect;
};

} // namespace Shadows3D
