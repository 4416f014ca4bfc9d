#include "sim/exchange/grades.hpp"

#include "sim/exchange/plain_text.hpp"
#include "sim/scenario/bad_input.hpp"

#include <nlohmann/json.hpp>

#include <format>

namespace stillpoint {

namespace {

constexpr std::array<Choice<Grade::Verdict>, 4> verdictNames{{{"correct", Grade::Verdict::Correct},
                                                              {"wrong", Grade::Verdict::Wrong},
                                                              {"invalid", Grade::Verdict::Invalid},
                                                              {"timed-out", Grade::Verdict::TimedOut}}};

nlohmann::ordered_json valueOf(const Grade& grade) {
    return {
        {"file", grade.file},   {"student", grade.student}, {"verdict", nameOf(verdictNames, grade.verdict)},
        {"score", grade.score}, {"outOf", grade.outOf},     {"detail", grade.detail}};
}

std::string dumped(const nlohmann::ordered_json& value) {
    return value.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

} // namespace

std::string Grade::packed() const {
    return dumped(valueOf(*this));
}

Grade Grade::unpacked(const std::string& text) {
    const nlohmann::json value = nlohmann::json::parse(text);
    return {value.at("file"),
            value.at("student"),
            Token{value.at("verdict")}.among("verdict", verdictNames).value,
            value.at("score"),
            value.at("outOf"),
            value.at("detail")};
}

std::string gradesAsCsv(const std::vector<Grade>& grades) {
    std::string text = std::string{csvStart} + "file,student,verdict,score,outOf,detail\r\n";
    for (const Grade& grade : grades) {
        text +=
            std::format("{},{},{},{},{},{}\r\n", csvCell(grade.file), csvCell(grade.student),
                        nameOf(verdictNames, grade.verdict), grade.score, grade.outOf, csvCell(grade.detail));
    }
    return text;
}

std::string gradesAsJson(const std::vector<Grade>& grades) {
    nlohmann::ordered_json all = nlohmann::ordered_json::array();
    std::ranges::transform(grades, std::back_inserter(all), valueOf);
    return dumped({{"version", 1}, {"marks", all}});
}

std::string describeGrade(const Grade& grade) {
    return oneLine(std::format("{:<10}{:>7}  {}{}{}", nameOf(verdictNames, grade.verdict),
                               grade.outOf > 0 ? std::format("{}/{}", grade.score, grade.outOf) : "",
                               grade.file, grade.student.empty() ? "" : " (" + grade.student + ")",
                               grade.detail.empty() ? "" : ": " + grade.detail));
}

std::string summaryOf(const std::vector<Grade>& grades) {
    std::vector<std::string> counts;
    counts.reserve(verdictNames.size());
    for (const auto& [name, verdict] : verdictNames) {
        counts.push_back(std::format("{} {}", std::ranges::count(grades, verdict, &Grade::verdict), name));
    }
    return joined(counts, ", ");
}

} // namespace stillpoint
