// Marking. A submission gives only choices: a name, settings, moves and answers. The scenario is the assignment's,
// a student's heap follows from their name, and every result is worked out again here.

#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "app/with_widgets/isolation.hpp"
#include "sim/course/challenge.hpp"
#include "sim/exchange/grades.hpp"
#include "sim/scenario/bad_input.hpp"
#include "ui/course/student.hpp"
#include "ui/course/worksheet_wording.hpp"
#include "ui/text/language.hpp"

#include <filesystem>
#include <format>
#include <iostream>
#include <ranges>

namespace stillpoint {

namespace {

using Verdict = Grade::Verdict;

void gradeChallenge(Grade& grade, const Scenario& assignment, const Challenge& challenge,
                    const Solution& solution) {
    const Judgement judgement = judge(assignment, challenge, solution);
    if (!judgement.forbidden.empty()) {
        grade.detail = std::format("the challenge does not allow {}", listOf(judgement.forbidden));
    } else if (!judgement.solved() && solution.tickCosts != tickCostsVersion) {
        grade.detail = std::format("it was made with version {} of the tick costs, and does not work with "
                                   "this Stillpoint's version {}",
                                   solution.tickCosts, tickCostsVersion);
    } else if (judgement.timedOut) {
        grade.verdict = Verdict::TimedOut;
        grade.detail = std::format("the run had not ended after {} ticks", longestChallenge);
    } else {
        grade.verdict = judgement.solved() ? Verdict::Correct : Verdict::Wrong;
        grade.score = judgement.solved() ? 1 : 0;
        grade.outOf = 1;
        std::vector<std::string> faults;
        if (judgement.tooManyMoves) {
            faults.push_back(
                std::format("{} moves, where {} are allowed", solution.moves.size(), challenge.mostMoves));
        }
        for (const Finding& finding :
             judgement.parts | std::views::transform(&Judgement::Part::findings) | std::views::join) {
            if (!finding.holds) {
                faults.push_back(finding.complaint());
            }
        }
        grade.detail = joined(faults, "; ");
    }
}

void gradeWorksheet(Grade& grade, const Scenario& assignment, const Solution& solution) {
    const QString student = toQt(solution.student);
    if (dealsByName(assignment.lesson()) && identityOfStudent(student).isEmpty()) {
        grade.detail = "it has no student's name, on which the heap depends";
        return;
    }
    const Worksheet sheet = Worksheet::of(assignment, dealFor(assignment.lesson(), student));
    const std::vector<const Worksheet::Cell*> wrong = sheet.wrongCells(normalised(solution.answers));
    grade.verdict = wrong.empty() ? Verdict::Correct : Verdict::Wrong;
    grade.outOf = std::ssize(sheet.cells);
    grade.score = grade.outOf - std::ssize(wrong);
    grade.detail = wrong.empty() ? "" : "first wrong cell: " + explain(*wrong.front(), sheet).toStdString();
}

bool isForAnother(const Solution& solution, const Scenario& assignment) {
    const ScenarioText& own = assignment.source();
    const auto stem = [](const std::string& name) { return std::filesystem::path{name}.stem(); };
    return stem(solution.scenario.name) != stem(own.name) &&
           toQt(solution.scenario.text).simplified() != toQt(own.text).simplified();
}

Grade gradeOf(const std::string& path, const Scenario& assignment) {
    Grade grade;
    try {
        const std::optional<Solution> solution = Solution::read(ScenarioText::read(path));
        if (!solution) {
            throw BadInput{{}, "this is not a solution; the window's Save button makes one"};
        }
        grade.student = solution->student;
        if (const std::optional<Challenge>& challenge = assignment.lesson().challenge) {
            gradeChallenge(grade, assignment, *challenge, *solution);
        } else {
            gradeWorksheet(grade, assignment, *solution);
        }
        if (grade.verdict != Verdict::Correct && isForAnother(*solution, assignment)) {
            throw BadInput{{}, std::format("this answers another scenario, {}", solution->scenario.name)};
        }
    } catch (const BadInput& mistake) {
        const bool own =
            mistake.origin().source && *mistake.origin().source == path && mistake.origin().line > 0;
        grade = {.student = grade.student,
                 .detail = std::format("{}{}", own ? std::format("line {}: ", mistake.origin().line) : "",
                                       mistake.cause())};
    }
    return grade;
}

Grade gradeApart(const std::string& path, const Scenario& assignment, std::chrono::seconds limit) {
    const Isolated marked = Isolated::run([&] { return gradeOf(path, assignment).packed(); }, limit);
    switch (marked.ending) {
    case Isolated::Ending::Returned: return Grade::unpacked(marked.result);
    case Isolated::Ending::TimedOut:
        return {.verdict = Verdict::TimedOut,
                .detail = std::format("marking it took more than {} s", limit.count())};
    case Isolated::Ending::Crashed: break;
    }
    return {.detail = "Stillpoint failed while replaying it"};
}

} // namespace

int gradeCommand(const Arguments& arguments) {
    const Scenario assignment = Scenario::open(arguments.file);
    if (!assignment.lesson().challenge) {
        static_cast<void>(
            Worksheet::of(assignment, dealFor(assignment.lesson(), {}))); // its faults are not the students'
    }
    const std::chrono::nanoseconds within{
        arguments.within.empty()
            ? 10 * second
            : Arguments::optionValue("--within", arguments.within).nanoseconds("the time")};
    const std::string& folder = arguments.paths.front();
    if (std::error_code unused; !std::filesystem::exists(folder, unused)) {
        throw BadInput{Origin::named(folder), "there is no such folder or file"};
    }
    const std::vector<std::string> files = filesIn(folder, [&](const std::filesystem::path& path) {
        std::error_code unused;
        return std::ranges::none_of(
            std::array{arguments.file, arguments.output, arguments.report},
            [&](const std::string& own) { return std::filesystem::equivalent(path, own, unused); });
    });
    if (files.empty()) {
        throw BadInput{Origin::named(folder), "this folder holds no submission"};
    }
    std::vector<std::pair<OutputFile, std::string (*)(const std::vector<Grade>&)>> outputs;
    for (const auto& [path, format] :
         {std::pair{arguments.output, &gradesAsCsv}, {arguments.report, &gradesAsJson}}) {
        if (!path.empty()) {
            outputs.emplace_back(OutputFile{path, arguments.file}, format);
        }
    }
    std::vector<Grade> grades;
    std::map<QString, std::string> firstFiles;
    for (const std::string& path : files) {
        Grade& grade = grades.emplace_back(
            gradeApart(path, assignment, std::chrono::ceil<std::chrono::seconds>(within)));
        grade.file = path == folder ? path : std::filesystem::path{path}.lexically_relative(folder).string();
        if (const auto [first, isFirst] =
                firstFiles.try_emplace(identityOfStudent(toQt(grade.student)), grade.file);
            !isFirst && !first->first.isEmpty()) {
            grade.detail = std::format("the same name is in {}{}{}", first->second,
                                       grade.detail.empty() ? "" : "; ", grade.detail);
        }
        std::cout << describeGrade(grade) << '\n' << std::flush;
    }
    std::cout << summaryOf(grades) << '\n';
    for (auto& [output, format] : outputs) {
        output.commit(format(grades));
    }
    return 0;
}

} // namespace stillpoint
