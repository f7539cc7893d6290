#include "links/gateway.hpp"

#include <utility>

#include "links/bytes.hpp"
#include "links/companion.hpp"

namespace muster::links {
namespace {

using namespace std::chrono_literals;
using std::uint32_t;

class Gateway final : public Rti {
public:
    Gateway() = default;
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;
    ~Gateway() override {
        if (resigned_) program_.await_end(2s);
    }

    void send(const RtiMessage& message) override {
        resigned_ = resigned_ || message.kind == RtiMessage::Kind::resign;
        program_.mailbox().post(pack(message));
    }

    void flush() override { program_.mailbox().flush(); }

    std::optional<RtiMessage> receive() override {
        if (const std::optional<std::string> bytes = program_.mailbox().collect()) return unpack_rti_message(*bytes);
        if (program_.mailbox().is_open() || std::exchange(mourned_, true)) return std::nullopt;
        return RtiMessage{RtiMessage::Kind::failed, "the gateway's process has ended"};
    }

    bool is_behind() const override { return program_.mailbox().unsent_bytes() > (std::size_t{2} << 20U); }

private:
    Companion program_{gateway_program};
    bool resigned_ = false;
    bool mourned_ = false;
};

}  // namespace

std::unique_ptr<Rti> start_gateway() { return std::make_unique<Gateway>(); }

std::string pack(const RtiMessage& message) {
    ByteWriter writer;
    const auto put = [&](const std::string& text) { writer.put<uint32_t>(text.size()).bytes += text; };
    writer.put<RtiMessage::Kind>(message.kind).put<uint32_t>(message.object).put<double>(message.time);
    put(message.name);
    for (const auto& [name, bytes] : message.values) {
        put(name);
        put(bytes);
    }
    return std::move(writer.bytes);
}

RtiMessage unpack_rti_message(std::string_view bytes) {
    ByteReader reader(bytes);
    const auto get = [&] { return std::string(reader.take(reader.get<uint32_t>())); };
    RtiMessage message{
        .kind = reader.get<RtiMessage::Kind>(), .object = reader.get<uint32_t>(), .time = reader.get<double>()};
    message.name = get();
    while (!reader.rest().empty()) {
        std::string name = get();
        message.values.emplace_back(std::move(name), get());
    }
    return message;
}

}  // namespace muster::links
