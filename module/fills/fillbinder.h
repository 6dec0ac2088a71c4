#pragma once

#include "compat/propertytypes.h"
#include "fills/fillprogram.h"

#include <QObject>
#include <QPointer>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Gives its parent material a fragment shader, joined from `hostShader` and the fill's shader, and the values of the
// fill's uniforms. A fill that cannot be drawn gets one warning, and the material gets the host's shader alone.
class FillBinder : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dFillBinder)
    Q_PROPERTY(QUrl hostShader MEMBER m_hostShader NOTIFY hostChanged)
    Q_PROPERTY(QString defines MEMBER m_defines NOTIFY hostChanged)
    Q_PROPERTY(QObject *fill READ fill WRITE setFill NOTIFY fillChanged)
    // True only in the stand-in for Qt Design Studio.
    Q_PROPERTY(bool joinedAhead READ isJoinedAhead CONSTANT)
    Q_PROPERTY(QUrl fragmentShader READ fragmentShader NOTIFY fragmentShaderChanged)
    Q_PROPERTY(QMatrix4x4 values0 READ values0 NOTIFY valuesChanged)
    Q_PROPERTY(QMatrix4x4 values1 READ values1 NOTIFY valuesChanged)
    Q_PROPERTY(QMatrix4x4 values2 READ values2 NOTIFY valuesChanged)
    Q_PROPERTY(QMatrix4x4 values3 READ values3 NOTIFY valuesChanged)
    Q_PROPERTY(QObject *texture0 READ texture0 NOTIFY texturesChanged)
    Q_PROPERTY(QObject *texture1 READ texture1 NOTIFY texturesChanged)
    Q_PROPERTY(QObject *texture2 READ texture2 NOTIFY texturesChanged)
    Q_PROPERTY(QObject *texture3 READ texture3 NOTIFY texturesChanged)

public:
    using QObject::QObject;

    QObject *fill() const { return m_fill; }
    void setFill(QObject *fill);
    static bool isJoinedAhead() { return false; }
    QUrl fragmentShader() const { return m_fragmentShader; }
    QMatrix4x4 values0() const { return m_values[0]; }
    QMatrix4x4 values1() const { return m_values[1]; }
    QMatrix4x4 values2() const { return m_values[2]; }
    QMatrix4x4 values3() const { return m_values[3]; }
    QObject *texture0() const { return m_textures.value(0); }
    QObject *texture1() const { return m_textures.value(1); }
    QObject *texture2() const { return m_textures.value(2); }
    QObject *texture3() const { return m_textures.value(3); }

    void classBegin() override { preparePropertyType(this, "ShadowFill"); }
    void componentComplete() override;

signals:
    void hostChanged();
    void fillChanged();
    void fragmentShaderChanged();
    void valuesChanged();
    void texturesChanged();

private slots:
    void loadFill();
    void readValues();
    void readTextures();

private:
    QMetaObject::Connection watch(QObject *object, const QMetaProperty &property, const char *slot);
    QString hostText() const;
    QStringList hostNames() const;
    void join();
    void chooseShader();
    void warn();

    bool m_complete = false;
    QUrl m_hostShader;
    QString m_defines;
    QPointer<QObject> m_fill;
    FillProgram m_program;
    QList<QMetaObject::Connection> m_fillWatches;
    QList<QMetaObject::Connection> m_textureWatches;
    FillProgram::Values m_values;
    QList<QPointer<QObject>> m_textures;
    QString m_textureProblem;
    QString m_problem;
    QUrl m_joined; // empty without a usable fill
    QUrl m_fragmentShader;
};

} // namespace Shadows3D
