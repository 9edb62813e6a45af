#include "core/theme/checks/other_methods.h"

#include "core/theme/checks/file_form.h"
#include "core/theme/commands/command_table.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace footwork::theme {

bool OtherMethods::contains(std::string_view name)
{
    // The usual mark of a theme's own.
    if (name.starts_with('_')) {
        return true;
    }
    if (m_words.empty()) {
        addWordsOf(":/stand_ins/api.lua");
        for (const Layer& layer : m_theme.layers()) {
            for (const QFileInfo& folder :
                 layer.folder.isEmpty() ? QFileInfoList() : QDir(layer.folder).entryInfoList({"Scripts"}, QDir::Dirs)) {
                for (QDirIterator files(folder.filePath(), {"*.lua"}, QDir::Files, QDirIterator::Subdirectories);
                     files.hasNext();) {
                    addWordsOf(files.next());
                }
            }
        }
    }
    return m_words.contains(m_theme.dialect() == Dialect::Sm5 ? std::string(name) : lowerCased(name));
}

void OtherMethods::addWordsOf(const QString& path)
{
    static const QRegularExpression word(R"(\w+)");
    static const QRegularExpression definition(R"(function\s+\w+\s*[:.]\s*\K\w+|\b\w++(?=\s*=\s*function))");
    try {
        const QString text = QString::fromStdString(readThemeFile(path));
        for (const QRegularExpressionMatch& match : (path.startsWith(':') ? word : definition).globalMatch(text)) {
            m_words.insert(
                (m_theme.dialect() == Dialect::Sm5 ? match.captured() : match.captured().toLower()).toStdString());
        }
    } catch (const Failure&) {
        return; // The check of the theme's files reports it.
    }
}

} // namespace footwork::theme
