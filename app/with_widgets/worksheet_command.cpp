#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "app/with_widgets/application.hpp"
#include "ui/course/student.hpp"
#include "ui/course/worksheet_pages.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <filesystem>
#include <print>

namespace stillpoint {

namespace {

constexpr std::int64_t mostStudents = 2000;
constexpr qsizetype largestList = 1 << 20;

std::vector<Token> namesIn(const std::string& path) {
    QFile file{QFile::decodeName(path.c_str())};
    Origin origin = Origin::named(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw BadInput{origin, "cannot read it: " + file.errorString().toStdString()};
    }
    std::vector<Token> names;
    const QByteArray bytes = file.read(largestList + 1);
    if (bytes.size() > largestList) {
        throw BadInput{origin, std::format("a list of names may be {} at most", formatBytes(largestList))};
    }
    for (const QString& line : QTextStream{bytes}.readAll().split(QRegularExpression{"\\R"})) {
        origin = {origin.source, origin.line + 1, 1};
        if (line.contains(QChar::ReplacementCharacter) || line.contains(QChar::Null)) {
            throw BadInput{origin,
                           "this is not UTF-8 text; save the list as UTF-8, with one name on each line"};
        }
        if (!line.trimmed().isEmpty()) {
            names.push_back({line.simplified().toStdString(), origin});
        }
    }
    if (names.empty()) {
        throw BadInput{Origin::named(path), "this list has no names; put one on each line"};
    }
    return names;
}

QStringList studentsOf(const Arguments& arguments, const Lesson& lesson) {
    std::vector<Token> names = arguments.roster.empty() ? std::vector<Token>{} : namesIn(arguments.roster);
    for (const std::string& name : arguments.students) {
        names.push_back(Arguments::optionValue("--student", name));
    }
    const std::int64_t count =
        arguments.count.empty()
            ? 0
            : Arguments::optionValue("--count", arguments.count).integer("the count", 1, mostStudents);
    for (std::int64_t number = 1; number <= count; ++number) {
        names.push_back({std::to_string(number), Origin::named("--count")});
    }
    if (names.empty() && dealsByName(lesson)) {
        throw BadInput{Origin::named(arguments.file),
                       "this worksheet deals a heap for each student; give --students, --student or --count"};
    }
    QStringList students;
    std::set<QString> seen;
    for (const Token& name : names) {
        if (students.size() == mostStudents) {
            name.reject(std::format("there may be {} students at most", mostStudents));
        }
        if (!seen.insert(identityOfStudent(toQt(name.text))).second) {
            name.reject(std::format(
                "\"{}\" is listed twice; add something, such as a number, to tell the two apart", name.text));
        }
        students << toQt(name.text);
    }
    return students.empty() ? QStringList{QString{}} : students;
}

} // namespace

int worksheetCommand(const Arguments& arguments) {
    const Scenario scenario = Scenario::open(arguments.file);
    const QStringList students = studentsOf(arguments, scenario.lesson());
    std::filesystem::path keyPath = arguments.output;
    if (!sameWord(keyPath.extension().string(), ".pdf")) {
        throw BadInput{Origin::named(arguments.output), "a worksheet's name must end in .pdf"};
    }
    keyPath.replace_filename(keyPath.stem().string() + "-key.pdf");
    OutputFile blank{arguments.output, arguments.file};
    OutputFile key{keyPath, arguments.file};
    Application::doWithoutDisplay();
    const Application application{arguments.chosenLanguage().value_or(Language::English), false};
    {
        WorksheetPages blankPages{blank.device(), toQt(scenario.lesson().title), false};
        WorksheetPages keyPages{key.device(), toQt(scenario.lesson().title), true};
        for (const QString& student : students) {
            const Worksheet sheet = Worksheet::of(scenario, dealFor(scenario.lesson(), student));
            blankPages.addPage(sheet, student);
            keyPages.addPage(sheet, student);
        }
    }
    blank.commit();
    key.commit();
    std::println("{} in {}, and the key in {}",
                 students.size() == 1 ? "1 sheet" : std::format("{} sheets", students.size()),
                 arguments.output, keyPath.string());
    return 0;
}

} // namespace stillpoint
