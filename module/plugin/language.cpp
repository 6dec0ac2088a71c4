#include "plugin/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace Shadows3D {

namespace {

// QTranslator's own search by locale would pass over English, which has no file, for a user's second language.
bool loadPreferred(QTranslator *translator, const QLocale &locale)
{
    const QStringList preferred = locale.uiLanguages();
    for (const QString &name : preferred) {
        const QLocale wanted(name);
        if (wanted.language() == QLocale::English)
            return false;
        // "de_Latn" falls back to "de". Traditional Chinese also lists a bare "zh", which must not mean Simplified.
        const QLocale::Script script = wanted.language() == locale.language() ? locale.script() : wanted.script();
        const QString file = QStringLiteral("shadows3d_%1_%2")
                                 .arg(QLocale::languageToCode(wanted.language()), QLocale::scriptToCode(script));
        if (translator->load(file, QStringLiteral(":/qt/qml/Shadows3D/i18n")))
            return true;
    }
    return false;
}

void translate(QTranslator *translator, const QString &language)
{
    QCoreApplication::removeTranslator(translator);
    if (loadPreferred(translator, language.isEmpty() ? QLocale() : QLocale(language)))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void followLanguage(QQmlEngine *engine)
{
    auto *translator = new QTranslator(engine);
    translate(translator, engine->uiLanguage());
    QObject::connect(engine, &QQmlEngine::uiLanguageChanged, translator, [engine, translator] {
        translate(translator, engine->uiLanguage());
        engine->retranslate();
    });
}

} // namespace Shadows3D
