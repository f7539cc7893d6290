#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/vec.hpp"

// Numbers with their high byte first, as HLA and DIS have them.
namespace muster::links {

static_assert(std::endian::native == std::endian::little);

struct ByteWriter {
    std::string bytes;

    template <class Number>
    ByteWriter& put(std::type_identity_t<Number> value) {
        const auto own = std::bit_cast<std::array<char, sizeof(Number)>>(value);
        bytes.append(own.rbegin(), own.rend());
        return *this;
    }
    template <class Number>
    ByteWriter& put_three(Point3 value) {
        for (const double part : {value.x, value.y, value.z}) put<Number>(static_cast<Number>(part));
        return *this;
    }
    ByteWriter& pad(std::size_t count) {
        bytes.append(count, '\0');
        return *this;
    }
};

// Past the end it gives zeros, and is no longer sound. Nor is it after a number that is not finite.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        sound_ = sound_ && count <= rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    template <class Number>
    Number get() {
        std::array<char, sizeof(Number)> own{};
        std::ranges::reverse_copy(take(sizeof(Number)), own.begin());
        const auto value = std::bit_cast<Number>(own);
        if constexpr (std::is_floating_point_v<Number>) sound_ = sound_ && std::isfinite(value);
        return sound_ ? value : Number{};
    }
    template <class Number>
    Point3 get_three() {
        return {get<Number>(), get<Number>(), get<Number>()};
    }

    bool is_sound() const { return sound_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    bool sound_ = true;
};

template <class Number>
std::string bytes_of(std::type_identity_t<Number> value) {
    return ByteWriter().put<Number>(value).bytes;
}

}  // namespace muster::links
