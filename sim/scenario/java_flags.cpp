// As in HotSpot, there are two passes. The first notes the last value of each option. The second works out
// what those that depend on each other come to, and gives each of the rest to its setting as it is.
#include "sim/scenario/java_flags.hpp"

#include "sim/scenario/flag_syntax.hpp"
#include "sim/scenario/lists.hpp"
#include "sim/scenario/unmodelled_flags.hpp"

namespace stillpoint {
namespace {

constexpr std::int64_t kilobyte = 1024;
constexpr std::int64_t usualJavaHeap = 256 * kilobyte * kilobyte;

/// The options that a flag sets, if it is another way of writing them.
std::vector<std::string> optionsSetBy(const std::string& name) {
    static const std::map<std::string, std::vector<std::string>> aliases{{"-Xmx", {"MaxHeapSize"}},
                                                                         {"-Xms", {"InitialHeapSize"}},
                                                                         {"-Xmn", {"NewSize", "MaxNewSize"}},
                                                                         {"-Xss", {"ThreadStackSize"}},
                                                                         {"-Xint", {"-Xmixed"}},
                                                                         {"-Xcomp", {"-Xmixed"}},
                                                                         {"-da", {"-ea"}}};
    const auto found = aliases.find(name);
    return found != aliases.end() ? found->second : std::vector{name};
}

/// "20M" rather than 20971520, since the window shows it.
std::string sizeAsTyped(std::int64_t bytes) {
    std::string_view unit;
    for (const std::string_view larger : {"k", "M", "G"}) {
        if (bytes == 0 || bytes % kilobyte != 0) {
            break;
        }
        bytes /= kilobyte;
        unit = larger;
    }
    return std::format("{}{}", bytes, unit);
}

class FlagReader {
public:
    void note(const Flag& flag) {
        if (flag.name == "-D") {
            noteProperty(flag);
        } else if (flag.name == "-Xlog:") {
            noteLog(flag);
        } else {
            for (const std::string& option : optionsSetBy(flag.name)) {
                options_.insert_or_assign(option, flag);
            }
        }
    }

    JavaFlags finish() {
        chooseCollector();
        sizeHeap();
        sizeStack();
        chooseTiers();
        placeLoopPolls();
        chooseLogs();
        if (const std::optional<Flag> flag = take("-ea")) {
            set(*flag, flag->name == "-ea" ? "true" : "false");
        }
        for (const auto& [name, flag] : options_) {
            flag.setting != nullptr ? passOn(flag) : judge(flag);
        }
        for (const auto& [name, list] : lists_) {
            result_.settings.push_back({{std::string{name}, list.origin}, list});
        }
        result_.asksForLog = std::ranges::any_of(result_.settings, [](const Assignment& one) {
            return one.key.text == "log" ||
                   (one.value.text == "true" &&
                    (one.key.text.starts_with("print") || one.key.text == "safepointTimeout"));
        });
        return std::move(result_);
    }

private:
    std::optional<Flag> take(const std::string& option) {
        auto node = options_.extract(option);
        return node ? std::optional{std::move(node.mapped())} : std::nullopt;
    }

    void set(const Flag& flag, std::string value) { set(flag, flag.setting->name, std::move(value)); }
    void set(const Flag& flag, std::string_view setting, std::string value) {
        result_.settings.push_back(
            {{std::string{setting}, flag.word.origin}, {std::move(value), flag.word.origin}});
    }

    void addItem(const Flag& flag, std::string_view item) {
        Token& list = lists_[flag.setting->name];
        list = {list.text + (list.text.empty() ? addsToList : ',') + escapeItem(item), flag.word.origin};
    }

    void warn(const Flag& flag, std::string_view remark) {
        result_.warnings.push_back(std::format("{}: {}", flag.word.text, remark));
    }

    void noteProperty(const Flag& flag) {
        if (flag.value.empty() || flag.value.starts_with('=')) {
            flag.word.reject("a property needs a name, as in -Dname=value");
        }
        addItem(flag, flag.value.contains('=') ? flag.value : flag.value + "=");
    }

    void noteLog(const Flag& flag) {
        const std::string option = flag.value.empty() ? "all" : flag.value;
        for (const std::string& remark : LogOptions{}.configure({option, flag.word.origin})) {
            warn(flag, remark);
        }
        addItem(flag, option);
    }

    void chooseCollector() {
        if (const std::optional<Flag> serial = take("UseSerialGC")) {
            if (!serial->isOn()) {
                serial->word.reject(
                    "HotSpot would choose another collector, and only Serial is modelled; leave "
                    "out -XX:-UseSerialGC");
            }
            set(*serial, "generational");
        }
    }

    // Our heap has one size, which is the most that HotSpot's could grow to.
    void sizeHeap() {
        const std::optional<Flag> initial = take("InitialHeapSize");
        const std::optional<Flag> most = take("MaxHeapSize");
        const auto rounded = [](const Flag& flag) {
            const auto bytes = static_cast<Address>(flag.number());
            return static_cast<std::int64_t>(bytes < hotSpotHeapUnit ? bytes
                                                                     : alignUp(bytes, hotSpotHeapUnit));
        };
        std::int64_t heap = 0;
        if (most) {
            heap = rounded(*most);
            set(*most, sizeAsTyped(heap));
        } else if (initial) {
            heap = std::max(rounded(*initial), usualJavaHeap);
            set(*initial, sizeAsTyped(heap));
        }
        if (initial && most && initial->number() > most->number()) {
            initial->word.reject(std::format(
                "the initial heap is larger than the maximum, {}; make the two equal", most->word.text));
        }
        const bool grows = initial && initial->number() > 0 && rounded(*initial) < heap;
        if (grows) {
            warn(*initial,
                 std::format("a heap that grows is not modelled, so it is {} from the start; -Xmx sets that",
                             sizeAsTyped(heap)));
        }
        const std::optional<Flag> young = take("NewSize");
        if (const std::optional<Flag> grown = take("MaxNewSize");
            grown && (!young || (grows && grown->number() > young->number()))) {
            sizeYoung(*grown, heap);
        } else if (young) {
            sizeYoung(*young, heap);
        } else if (const auto ratio = options_.find("NewRatio"); ratio != options_.end()) {
            set(ratio->second, "newSize", "0"); // or a scenario's own would overrule the flag
        }
    }

    void sizeYoung(const Flag& flag, std::int64_t heap) {
        std::int64_t bytes = flag.number();
        if (std::cmp_greater_equal(heap, hotSpotHeapUnit) && bytes >= heap) {
            bytes = heap - static_cast<std::int64_t>(hotSpotSpaceUnit);
            warn(flag,
                 std::format("that leaves no old generation, so the young one is {}", sizeAsTyped(bytes)));
        }
        set(flag, sizeAsTyped(bytes));
    }

    void sizeStack() {
        if (const std::optional<Flag> flag = take("ThreadStackSize")) {
            const std::int64_t bytes = flag->number() * (flag->name == "-Xss" ? 1 : kilobyte);
            set(*flag, bytes == 0 ? std::string{flag->setting->defaultValue} : sizeAsTyped(bytes));
        }
    }

    void chooseTiers() {
        Tier highest = Tier::C2;
        if (const std::optional<Flag> level = take("TieredStopAtLevel")) {
            // Levels 1 to 3 are C1, with more or less profiling.
            static constexpr std::array tiers{Tier::Interpreter, Tier::C1, Tier::C1, Tier::C1, Tier::C2};
            highest = tiers[Token{level->value, level->word.origin}.integer(level->name, 0, 4)];
            set(*level, std::string{nameOf(tierNames, highest)});
        }
        if (const std::optional<Flag> mode = take("-Xmixed")) {
            const Tier fixed = mode->name == "-Xint" ? Tier::Interpreter : highest;
            set(*mode, std::string{nameOf(tierNames, mode->name == "-Xmixed" ? Tier::Tiered : fixed)});
        }
    }

    // Under Serial, a strip is one iteration unless it is said to be longer.
    void placeLoopPolls() {
        const std::optional<Flag> polls = take("UseCountedLoopSafepoints");
        const std::optional<Flag> strip = take("LoopStripMiningIter");
        const bool on = polls && polls->isOn();
        const std::int64_t length = strip ? strip->number() : 0;
        if (polls) {
            const char* const whenOn = length > 1 ? "strip-mined" : "every";
            set(*polls, on ? whenOn : "none");
        }
        if (strip && length > 0) {
            set(*strip, std::to_string(length));
            if (!on) {
                warn(*strip, "it takes effect only with -XX:+UseCountedLoopSafepoints");
            }
        }
    }

    // -verbose:gc is -Xlog:gc, unless other flags show that JDK 8 is meant.
    void chooseLogs() {
        const std::optional<Flag> file = take("-Xloggc:");
        if (file) {
            set(*file, LogTarget::file({file->value, file->word.origin}).path);
            set(*file, "printGc", "true");
            set(*file, "printTimeStamps", "true");
        }
        const bool jdk8 = file || std::ranges::any_of(options_ | std::views::values, [](const Flag& flag) {
                              return flag.setting != nullptr && flag.name.starts_with("Print") && flag.isOn();
                          });
        if (const std::optional<Flag> verbose = take("-verbose:gc"); verbose && jdk8) {
            set(*verbose, "printGc", "true");
        } else if (verbose) {
            // First, so that the decorators of an -Xlog hold.
            set(*verbose, addsToList + std::string{"gc"});
        }
    }

    void passOn(const Flag& flag) {
        if (flag.placeholder.empty()) {
            set(flag, flag.value);
        } else if (flag.placeholder == "SIZE") {
            set(flag, sizeAsTyped(flag.number()));
        } else {
            set(flag,
                std::to_string(flag.number()) + (flag.placeholder == "MS" && flag.number() > 0 ? "ms" : ""));
        }
    }

    void judge(const Flag& flag) {
        using enum UnmodelledFlag::Verdict;
        const UnmodelledFlag& known = *findUnmodelled(flag.name);
        if (known.verdict == Harmless) {
            warn(flag, "this flag is not modelled, and has no effect");
            result_.unmodelled.push_back(flag.word.text);
        } else if (known.verdict != (flag.isOn() ? AlwaysOn : AlwaysOff)) {
            flag.word.reject(std::format("{} is not modelled, and would change the result; {}",
                                         flag.word.text, known.advice));
        }
    }

    std::map<std::string, Flag> options_;
    std::map<std::string_view, Token> lists_;
    JavaFlags result_;
};

} // namespace

JavaFlags JavaFlags::read(std::span<const Token> flags) {
    FlagReader reader;
    for (const Token& word : flags) {
        reader.note(Flag::parse(word));
    }
    return reader.finish();
}

bool isJavaFlag(std::string_view word) {
    static constexpr std::array<std::string_view, 8> starts{
        "-X", "-x", "-D", "-verbose", "-ea", "-da", "-enableassertions", "-disableassertions"};
    return std::ranges::any_of(starts, [word](std::string_view start) { return word.starts_with(start); }) ||
           (word.starts_with('-') && findUnmodelled(word) != nullptr);
}

} // namespace stillpoint
