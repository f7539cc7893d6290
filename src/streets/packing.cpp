#include "streets/packing.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>

#include "core/base64.hpp"
#include "core/limits.hpp"

namespace muster::streets {
namespace {

constexpr std::string_view prefix = "data:application/gzip;base64,";
constexpr int gzip_window = 15 + 16;

// Returns zlib's last status.
template <class Work>
int pour(z_stream& stream, std::string_view from, std::string& to, Work work) {
    stream.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream.avail_in = static_cast<uInt>(from.size());
    std::array<char, 1 << 16> piece{};
    int status = Z_OK;
    while (status == Z_OK && to.size() <= limits::network_bytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = work();
        to.append(piece.data(), piece.size() - stream.avail_out);
    }
    return status;
}

}  // namespace

bool is_packed(std::string_view network) { return network.starts_with(prefix); }

std::string packed(std::string_view xml) {
    z_stream stream{};
    std::string bytes;
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY);
    pour(stream, xml, bytes, [&] { return deflate(&stream, Z_FINISH); });
    deflateEnd(&stream);
    return std::string(prefix) + to_base64(bytes);
}

std::optional<std::string> unpacked(std::string_view url) {
    std::optional<std::string> bytes = from_base64(url.substr(prefix.size()));
    return bytes ? gunzipped(std::move(*bytes)) : std::nullopt;
}

std::optional<std::string> gunzipped(std::string bytes) {
    if (!bytes.starts_with("\x1f\x8b")) return bytes;
    z_stream stream{};
    std::string plain;
    inflateInit2(&stream, gzip_window);
    const int status = pour(stream, bytes, plain, [&] { return inflate(&stream, Z_NO_FLUSH); });
    inflateEnd(&stream);
    return status == Z_STREAM_END ? std::optional(std::move(plain)) : std::nullopt;
}

}  // namespace muster::streets
