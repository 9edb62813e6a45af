#include "core/text/languages.h"

#include <QCoreApplication>

namespace {

/// Every test reads the messages as an English user does, with their singulars.
void useEnglish()
{
    footwork::useLanguage("en");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(useEnglish)
