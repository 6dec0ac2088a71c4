#include "proxies/skycopy.h"

#include "proxies/mirror.h"

#include <QQmlContext>

namespace Shadows3D {
namespace {

// The properties that the user has declared on a sky are its shader's uniforms, so a copy must declare them too.
QByteArray declarationsLike(const QObject *sky)
{
    QByteArray text = "property QtObject s3dOriginal;";
    const QMetaObject *type = sky->metaObject();
    for (int i = nativeType(sky)->propertyCount(); i < type->propertyCount(); ++i) {
        const QMetaProperty property = type->property(i);
        const QByteArray name = property.name();
        const QByteArray held = property.typeName();
        if (held.contains("TextureInput"))
            text += "property TextureInput " + name + ": s3dOriginal?." + name + " ?? null;";
        else if (!holdsObjects(property))
            text += "property var " + name + ": s3dOriginal?." + name + ';';
    }
    return text;
}

} // namespace

void SkyCopy::follow(QObject *environment, QQuickItem *view)
{
    if (m_environment)
        m_environment->disconnect(this);
    m_environment = environment && environment->property("skyMaterial").isValid() ? environment : nullptr;
    m_view = view;
    if (m_environment)
        connect(m_environment, SIGNAL(skyMaterialChanged()), this, SLOT(update()));
    update();
}

void SkyCopy::update()
{
    QObject *sky = m_environment ? readObject(m_environment, "skyMaterial") : nullptr;
    if (!m_view || (sky == m_original && bool(sky) == bool(m_copy)))
        return;
    m_original = sky;
    std::unique_ptr<Object3D> copy;
    if (sky) {
        // In the original's context, a relative `fragmentShader` names the same file.
        copy.reset(qobject_cast<Object3D *>(
            instantiate(qmlEngine(m_view), "SkyMaterial", declarationsLike(sky), qmlContext(sky))));
        writeObject(copy.get(), "s3dOriginal", sky);
        new Mirror(sky, copy.get(), Mirror::ownProperties(copy.get(), {}));
        copy->setParentItem(readObject(m_view, "scene"));
    }
    writeObject(readObject(m_view, "environment"), "skyMaterial", copy.get());
    m_copy = std::move(copy);
}

} // namespace Shadows3D
