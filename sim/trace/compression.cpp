#include "sim/trace/compression.hpp"

#include "core/platform/check.hpp"

#include <zstd.h>

#include <memory>

namespace stillpoint {

std::string compress(std::string_view bytes) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame;
    frame.resize_and_overwrite(ZSTD_compressBound(bytes.size()), [&](char* into, std::size_t room) {
        const std::size_t size = ZSTD_compress2(context.get(), into, room, bytes.data(), bytes.size());
        check(ZSTD_isError(size) == 0, "anything can be compressed");
        return size;
    });
    frame.shrink_to_fit();
    return frame;
}

std::optional<std::string> decompress(std::string_view frame, std::size_t most) {
    const std::size_t size = ZSTD_getFrameContentSize(frame.data(), frame.size()); // huge for an error
    if (size > most) {
        return std::nullopt;
    }
    std::string bytes;
    bool whole = false;
    bytes.resize_and_overwrite(size, [&](char* into, std::size_t /*room*/) {
        whole = ZSTD_decompress(into, size, frame.data(), frame.size()) == size;
        return whole ? size : 0;
    });
    return whole ? std::optional{std::move(bytes)} : std::nullopt;
}

} // namespace stillpoint
