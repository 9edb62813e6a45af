#include "core/text/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace footwork {
namespace {

void install(const QString& catalogue)
{
    if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(catalogue)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QString languageFor(const QString& wanted)
{
    for (const QString& tag : QStringList(wanted) + QLocale::system().uiLanguages()) {
        const QString code = tag.section('-', 0, 0).toLower();
        if (std::ranges::any_of(languages, [&](const Language& language) { return code == language.code; })) {
            return code;
        }
    }
    return languages.front().code;
}

void useLanguage(const QString& wanted)
{
    // The application object has taken up the system's locale, by which Lua would read "1.5" and order its strings.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
    // The last to be installed is asked first.
    install(":/translations/footwork_en");
    if (const QString code = languageFor(wanted); code != "en") {
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
        install(":/translations/footwork_" + code);
    }
}

} // namespace footwork
