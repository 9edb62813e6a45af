#include "core/theme/checks/choice_checks.h"
#include "core/theme/edits/choice_edits.h"
#include "tests/core/theme/themes.h"

#include <QTest>

using namespace footwork;
using namespace footwork::theme;

namespace {

Choices read(const std::string& lines, Dialect dialect = Dialect::Sm39)
{
    return choicesOf(themeOf("[S]\n" + lines, dialect), "S").value_or(Choices());
}

QString summaryOf(const Choices& choices)
{
    QStringList rows;
    for (const Choice& choice : choices.list) {
        rows += choice.title + '=' + choice.meaning;
    }
    return rows.join('|');
}

} // namespace

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    static void readsStylesDifficultiesAndModes()
    {
        const Choices styles = read("ChoicesType=0\t// 0=styles\nChoices=");
        QCOMPARE(styles.names(), (std::vector<std::string>{"single", "versus", "double", "couple", "solo"}));
        const Choices levels = read("ChoicesType=1\nChoices=Beginner,Easy,Medium,Hard,Nonstop,Oni,Endless");
        QVERIFY(summaryOf(levels).contains("Hard=arcade · hard|Nonstop=nonstop · medium|Oni=oni · medium"));
        const Choices modes = read("ChoicesType=2\nChoices=versus-arcade-medium,single-battle-medium");
        QCOMPARE(summaryOf(modes), "Versus Arcade=medium|Single Battle=medium");
        QVERIFY(styles.problems.empty() && levels.problems.empty() && modes.problems.empty());
    }

    static void readsNamedChoices()
    {
        QCOMPARE(summaryOf(read("ChoiceNames=1\nChoice1=Style,single;name,one\nNextScreen1=B")), "One=single · → B");
        const Choices lua = read("ChoiceNames='A'\nChoiceA=\"text,Go;screen,\"..Branch.Next()", Dialect::Sm5);
        QCOMPARE(summaryOf(lua), "Go=→ …");
        QVERIFY(lua.problems.empty() && lua.list.front().isScripted);
        QVERIFY(read("ChoiceNames=\"lua,List()\"", Dialect::Sm5).isScripted);
    }

    static void placesEachFault()
    {
        for (const auto& [lines, place] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"ChoicesType=1\nChoices=Easy, Hard", "3:14"},
                 {"ChoicesType=1\nChoices=", "3:9"},
                 {"ChoicesType=2\nChoices=single-arcade", "3:9"},
                 {"ChoicesType=2\nChoices=single-regular-easy", "3:16"},
                 {"ChoicesType=3", "2:13"},
                 {"ChoicesType=7", "2:13"},
                 {"ChoiceNames=A", "2:13"},
                 {"ChoiceNames=A\nChoiceA=name,a;playmode,arcade", "3:25"},
                 {"ChoiceNames=A\nChoiceA=stile,single", "3:9"}}) {
            const std::vector<Finding> found = choiceFindings(themeOf(std::string("[S]\n") + lines, Dialect::Sm39));
            QVERIFY2(found.size() == 1, lines);
            QCOMPARE(QString("%1:%2").arg(found[0].diagnostic.line).arg(found[0].diagnostic.column), place);
        }
    }

    static void everyFormStartsValid()
    {
        std::string text = "[S]\r\nChoicesType=0 // kind\r\n";
        const auto current = [&] { return themeOf(text, Dialect::Sm39); };
        QCOMPARE(withChoiceForm(current(), "S", ChoiceForm::Difficulties),
                 "[S]\r\nChoicesType=1 // kind\r\nChoices=beginner\r\n");
        for (const ChoiceForm form :
             {ChoiceForm::Modes, ChoiceForm::Named, ChoiceForm::Difficulties, ChoiceForm::Named}) {
            text = withChoiceForm(current(), "S", form);
            text = withNewChoice(current(), "S", 0);
            const Choices choices = choicesOf(current(), "S").value_or(Choices());
            QVERIFY2(choices.form == form && choices.list.size() == 2 && choices.problems.empty(), text.c_str());
        }
    }

    static void editsOverrideWhatIsInheritedAndQuoteIt()
    {
        const std::string base = "[B]\nChoiceNames='A,B'\nChoiceA='text,a'\nChoiceB='text,b'\n[S]\nFallback='B'";
        const Theme theme = themeOf(base, Dialect::Sm5);
        QCOMPARE(withChoiceList(theme, "S", {"B", "A"}), base + "\nChoiceNames=\"B,A\"");
        QCOMPARE(withChoiceRenamed(theme, "S", 0, "C"), base + "\nChoiceNames=\"C,B\"\nChoiceC='text,a'");
        const Theme quoted = themeOf(withChoiceCommands(theme, "S", "A", R"(text,"x"\)"), Dialect::Sm5);
        QCOMPARE(choicesOf(quoted, "S").value_or(Choices()).list.at(0).title, R"("x"\)");
        QVERIFY_THROWS_EXCEPTION(Failure, withChoiceList(theme, "S", {"A,B"}));
        QVERIFY_THROWS_EXCEPTION(Failure, withChoiceRenamed(theme, "S", 0, "B"));
    }

    static void aRenamedChoiceStaysTheDefault()
    {
        const std::string base = "[S]\nChoiceNames='A,B'\nChoiceA='text,a'\nChoiceB='name,B'\nDefaultChoice=";
        const auto defaultAfter = [&](const char* value, std::size_t index) {
            const std::string text = withChoiceRenamed(themeOf(base + value, Dialect::Sm5), "S", index, "C");
            return std::string(themeOf(text, Dialect::Sm5).value("S", "DefaultChoice").value_or(""));
        };
        QCOMPARE(defaultAfter("'A'", 0), R"("C")");
        QCOMPARE(defaultAfter("'A'", 1), "'A'");
        QCOMPARE(defaultAfter("'B'", 1), "'B'");
    }
};

QTEST_APPLESS_MAIN(ChoicesTest)
#include "choices_test.moc"
