#include "editor/shell/splitter_memory.h"

namespace footwork {
namespace {

constexpr const char* firstSizesProperty = "firstSizes";

QByteArray keyOf(const QSplitter& splitter)
{
    return "splitters/" + splitter.objectName().toUtf8();
}

void store(const QSplitter& splitter, const QByteArray& state, Settings& settings)
{
    settings.set({keyOf(splitter).constData(), QByteArray()}, state);
}

} // namespace

void rememberSizes(QSplitter& splitter, const QString& name, const QList<int>& first, Settings& settings)
{
    splitter.setObjectName(name);
    splitter.setProperty(firstSizesProperty, QVariant::fromValue(first));
    splitter.setSizes(first);
    splitter.restoreState(settings.get(Setting{keyOf(splitter).constData(), QByteArray()}));
    QObject::connect(&splitter, &QSplitter::splitterMoved, &settings,
                     [&splitter, &settings] { store(splitter, splitter.saveState(), settings); });
}

void resetSizesIn(const QWidget& widget, Settings& settings)
{
    for (QSplitter* splitter : widget.findChildren<QSplitter*>()) {
        if (const QVariant first = splitter->property(firstSizesProperty); first.isValid()) {
            splitter->setSizes(first.value<QList<int>>());
            store(*splitter, {}, settings);
        }
    }
}

} // namespace footwork
