// Natives for text: the program's constants, numbers in decimal, and output.
#include "core/vm/natives/native_call.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <charconv>

namespace stillpoint {

namespace {

Slot writeDigits(const NativeCall& call) {
    std::array<char, 32> digits{};
    const auto value = call.argument<double>(0);
    const char* end =
        call.argument<bool>(1)
            ? std::to_chars(digits.begin(), digits.end(), static_cast<float>(value),
                            std::chars_format::scientific)
                  .ptr
            : std::to_chars(digits.begin(), digits.end(), value, std::chars_format::scientific).ptr;
    std::copy(digits.cbegin(), end, call.elements<char16_t>(2).begin());
    return end - digits.cbegin();
}

template <class Real> double readDigits(const std::string& digits) {
    Real value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec ==
        std::errc::result_out_of_range) {
        // Which of the two ends, a wider type can say. Past even that, the exponent's sign does.
        long double wide = digits.contains('-') ? 0 : 1;
        std::from_chars(digits.data(), digits.data() + digits.size(), wide);
        return wide >= 1 ? std::numeric_limits<double>::infinity() : 0;
    }
    return value;
}

void write(const NativeCall& call) {
    const std::span<char16_t> all = call.elements<char16_t>(1);
    const std::size_t from = std::min<std::size_t>(call.argument<std::uint32_t>(2), all.size());
    const std::string text = utf8Of(std::u16string_view{all}.substr(from, call.argument<std::uint32_t>(3)));
    for (std::string_view rest = text; !rest.empty() && !call.mutator.mustExit();) {
        call.mutator.awaitReader();
        call.mutator.events().record(event::Wrote::takeFrom(rest, call.argument<Stream>(0)));
    }
}

} // namespace

std::string utf8Of(std::u16string_view text) {
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

Slot performOnText(const NativeCall& call) {
    switch (call.which()) {
    case Native::TextLength: return call.java().texts[call.argument(0)].size();
    case Native::CopyText:
        std::ranges::copy(call.java().texts[call.argument(0)], call.elements<char16_t>(1).begin());
        return 0;
    case Native::LiteralSlot: {
        const auto found = call.java().literals.find(std::u16string_view{call.elements<char16_t>(0)});
        return found != call.java().literals.end() ? found->second : slotFor(-1);
    }
    case Native::ShortestDigits: return writeDigits(call);
    case Native::ParseDigits: {
        const std::string digits = utf8Of(std::u16string_view{call.elements<char16_t>(0)});
        return slotFor(call.argument<bool>(1) ? readDigits<float>(digits) : readDigits<double>(digits));
    }
    default: write(call); return 0;
    }
}

} // namespace stillpoint
