#include "editor/pack/pack_editor.h"

#include "core/chart/checks/song_check.h"
#include "core/text/numbers.h"
#include "editor/chart/backgrounds/background_settings.h"
#include "editor/pack/release_form.h"
#include "editor/pack/song_table.h"
#include "editor/shell/action_maker.h"
#include "editor/shell/main_window.h"
#include "editor/shell/widgets.h"

#include <QLineEdit>

namespace footwork {

PackEditor::PackEditor(const QString& folder, const WorkspaceContext& context)
    : Editor(context.settings, context.clock),
      m_document(folder, backgroundSearchIn(context.settings, {}), notices()),
      m_table(new SongTable(m_document)),
      m_filter(searchField(tr("Filter by title, artist, credit, file…")))
{
    makeSurface();
    makeChrome(context.settings);
    connect(&m_document, &PackDocument::changed, this, &Editor::statusChanged);
    connect(&m_document, &PackDocument::chosenChanged, this, &Editor::statusChanged);
    connect(&m_document, &PackDocument::chosenChanged, &transport(), &Transport::pause);
    connect(&transport(), &Transport::playingChanged, this, &PackEditor::playPreview, Qt::QueuedConnection);
    connect(&m_music, &SoundLoader::progressed, this, [this] { transport().setSound(m_music.sound()); });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && isVisible()) {
            m_document.rescan();
        }
    });
}

PackEditor::~PackEditor()
{
    // The table refers to the document, so it goes first.
    delete m_table->parentWidget();
}

QStringList PackEditor::status() const
{
    const Pack& pack = m_document.pack();
    if (!m_document.isRead()) {
        return {tr("The pack has not been read yet")};
    }
    const auto isSong = [&](std::size_t index) { return !pack.songs.at(index).isTwin; };
    const std::optional<SyncConvention> sync = pack.ini.sync();
    return {tr("Songs: %L1").arg(std::ranges::count(pack.songs, false, &PackSong::isTwin)),
            tr("Selected: %L1").arg(std::ranges::count_if(m_document.chosen(), isSong)),
            tr("Sync: %1").arg(sync ? nameOf(*sync) : tr("not stated")),
            tr("Unsaved files: %L1")
                .arg(std::ranges::count_if(pack.songs, &PackSong::isModified) + (pack.ini == pack.savedIni ? 0 : 1))};
}

void PackEditor::showProblem(const Diagnostic& problem)
{
    const std::vector<PackSong>& songs = m_document.pack().songs;
    const auto song = std::ranges::find_if(songs, [&](const PackSong& candidate) {
        return problem.file == candidate.path || problem.file == candidate.savePath;
    });
    if (song == songs.end()) {
        emit panelWanted("packIni", false);
    } else if (Editor* editor = open(&*song)) {
        editor->showProblem(problem);
    }
}

void PackEditor::showEvent(QShowEvent* /*event*/)
{
    m_document.rescan();
}

void PackEditor::makeSurface()
{
    m_filter->setObjectName("songFilter");
    leadDown(*m_filter, *m_table);
    connect(m_filter, &QLineEdit::textChanged, m_table, &SongTable::filterBy);
    connect(m_filter, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_table, &QTreeView::activated, this, [this] { open(m_table->currentSong()); });
    auto* head = new QHBoxLayout;
    head->setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::small);
    head->addWidget(m_filter);
    auto* surface = new QWidget;
    auto* rows = new QVBoxLayout(surface);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(head);
    rows->addWidget(m_table, 1);
    setSurface(surface, m_table);
}

void PackEditor::makeChrome(Settings& settings)
{
    const ActionMaker maker{*this, settings};
    maker.follow(m_document, &PackDocument::changed);
    maker.follow(m_document, &PackDocument::chosenChanged);
    const auto hasFixes = [this] {
        const Pack& pack = m_document.pack();
        return std::ranges::any_of(pack.ini.problems(), hasCertainFix) ||
               std::ranges::any_of(pack.songs, [](const PackSong& song) {
                   return std::ranges::any_of(song.current->problems, hasCertainFix);
               });
    };
    QAction* fixAll =
        maker.enabledWhen(hasFixes, maker.action({"pack.fixAll", tr("&Fix All Certain Problems")}, [this] {
            m_document.edit(tr("Fix all certain problems"), m_document.pack().songs.size(), &PackEdits::fixAll);
        }));
    QAction* release = maker.action({"pack.export", tr("&Export Release…"), "Ctrl+E"}, [this] {
        emit panelWanted("release", false);
        m_release->exportZip(qobject_cast<MainWindow*>(window())->editors());
    });
    QAction* openSong =
        maker.enabledWhen([this] { return !m_document.chosen().empty(); },
                          maker.action({"pack.openSong", tr("&Open Song")}, [this] { open(m_table->currentSong()); }));
    QAction* check = maker.action({"pack.rescan", tr("&Check Again"), "F5"}, [this] { m_document.rescan(); });
    const QList<QAction*> songSync = makeSongSyncActions(maker);
    const QList<QAction*> packSync = makePackSyncActions(maker);
    m_release = new ReleaseForm(m_document, notices(), settings, release);

    m_chrome.editActions = {
        maker.action({"pack.selectAll", tr("Select &All"), "Ctrl+A"}, [this] { m_table->selectAll(); }),
        maker.action({"pack.filter", tr("&Filter"), "Ctrl+F"}, [this] { m_filter->setFocus(Qt::ShortcutFocusReason); }),
        maker.action({"pack.tags", tr("Edit &Tags"), "F2"}, [this] { emit panelWanted("packSongs", true); })};
    QAction* sorting = maker.menu(tr("&Sort By"), makeSortActions(maker))->menuAction();
    m_chrome.menus = {maker.menu(tr("Pac&k"), QList{openSong, sorting, check, fixAll, maker.separator()} + packSync +
                                                  songSync + QList{maker.separator(), release})};
    m_chrome.toolBarActions = {fixAll, release};
    m_chrome.panels = {
        {"packSongs", tr("Songs"), Qt::RightDockWidgetArea, new SongsForm(m_document, songSync)},
        {"packIni", tr("Pack"), Qt::RightDockWidgetArea, new IniForm(m_document, packSync), Docking::Tabbed},
        {"release", tr("Release"), Qt::RightDockWidgetArea, m_release, Docking::Tabbed},
    };
    for (const Panel& panel : m_chrome.panels) {
        connect(static_cast<FormPanel*>(panel.widget), &FormPanel::finished, m_table, qOverload<>(&QWidget::setFocus));
    }
}

QList<QAction*> PackEditor::makeSortActions(const ActionMaker& maker)
{
    constexpr std::array ids{"pack.sortByTitle", "pack.sortByProblems", "pack.sortByArtist", "pack.sortByCharts",
                             "pack.sortByBpm",   "pack.sortByLength",   "pack.sortByOffset", "pack.sortByCredit",
                             "pack.sortByGenre", "pack.sortByFile"};
    static_assert(SongModel::Title + ids.size() == SongModel::ColumnCount);
    QList<QAction*> actions;
    for (int column = SongModel::Title; const char* id : ids) {
        const QString heading = m_table->model()->headerData(column, Qt::Horizontal).toString();
        actions += maker.action({id, heading}, [this, column] { m_table->sortOrReverse(column); });
        ++column;
    }
    return actions;
}

QList<QAction*> PackEditor::makeSongSyncActions(const ActionMaker& maker)
{
    const auto make = [&](const char* id, const QString& text, SyncConvention to) {
        const auto convert = [this, text, to] {
            m_document.edit(
                text, m_document.chosen().size(),
                [to, songs = m_document.chosen()](const PackEdits& edits) { return edits.convertSongs(songs, to); });
        };
        return maker.enabledWhen([this] { return !m_document.chosen().empty(); }, maker.action({id, text}, convert));
    };
    return {make("pack.songsToNull", tr("Selected Songs from ITG to Null"), SyncConvention::Null),
            make("pack.songsToItg", tr("Selected Songs from Null to ITG"), SyncConvention::Itg)};
}

QList<QAction*> PackEditor::makePackSyncActions(const ActionMaker& maker)
{
    const auto make = [&](const char* id, const QString& text, SyncConvention to) {
        const auto convert = [this, text, to] {
            m_document.edit(text, m_document.pack().songs.size(),
                            [to](const PackEdits& edits) { return edits.convertPack(to); });
        };
        return maker.enabledWhen([this, to] { return m_document.isRead() && m_document.pack().ini.sync() != to; },
                                 maker.action({id, text}, convert));
    };
    return {make("pack.toNull", tr("Whole Pack from ITG to Null"), SyncConvention::Null),
            make("pack.toItg", tr("Whole Pack from Null to ITG"), SyncConvention::Itg)};
}

Editor* PackEditor::open(const PackSong* song)
{
    if (!song) {
        return nullptr;
    }
    const bool isModified = song->isModified();
    auto* tabs = qobject_cast<MainWindow*>(window());
    tabs->open(QString(song->path));
    Editor* editor = tabs->currentEditor();
    if (editor == this) {
        return nullptr;
    }
    if (isModified) {
        editor->notices().post({"pack", Severity::Note,
                                tr("This is the song as it is saved. Its pack’s tab has edits to it that are not.")});
    }
    return editor;
}

void PackEditor::playPreview()
{
    constexpr Seconds usualLength{12};
    if (!transport().isPlaying()) {
        return;
    }
    const PackSong* song = m_table->currentSong();
    if (!song || song->current->music.isEmpty()) {
        transport().pause();
        notices().mention("preview", tr("Select a song that has music to hear its preview."));
        return;
    }
    const auto timeOf = [&](const char* tag) {
        return Seconds(readNumber(song->current->tags.value(tag).toStdString()));
    };
    const Seconds start = timeOf("SAMPLESTART");
    const Seconds length = timeOf("SAMPLELENGTH");
    m_music.load(song->current->music);
    transport().setSound(m_music.sound());
    transport().setLoop(Range{start, start + (length > Seconds(0) ? length : usualLength)});
    transport().seek(start);
}

} // namespace footwork
