#pragma once

#include <QString>

#include <array>

namespace footwork {

struct Language {
    const char* code;
    /// In the language itself, as those who look for it read it.
    const char* name;
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"es", "Español (traducción automática)"},
                                      Language{"ja", "日本語（機械翻訳）"}, Language{"ko", "한국어(기계 번역)"}};

/// The code of the language that `wanted` stands for. One that is empty or unknown follows the system's locale.
QString languageFor(const QString& wanted);

/// Has `tr` answer in that language, for as long as the application object lives. English needs it for its plurals.
/// Every program calls this right after making that object.
void useLanguage(const QString& wanted = {});

} // namespace footwork
