#include "sim/scenario/text.hpp"

namespace stillpoint {

Text textAt(const Json& parent, std::string_view key, const std::string& otherwise) {
    const Json* json = parent.find(key);
    if (json == nullptr || json->kind != Json::Kind::Object) {
        return Text::plain(json != nullptr ? json->string(std::format("\"{}\"", key)).text : otherwise);
    }
    json->expectKeys("a text", {"en", "zh"});
    const Json* chinese = json->find("zh");
    const Json& english =
        chinese != nullptr && json->find("en") == nullptr ? *chinese : json->require("en", "a text");
    return {english.string("a text").text, (chinese != nullptr ? *chinese : english).string("a text").text};
}

} // namespace stillpoint
