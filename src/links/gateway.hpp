#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "links/rti_message.hpp"

namespace muster::links {

// One federate's way to an RTI. No call waits.
class Rti {
public:
    virtual ~Rti() = default;

    virtual void send(const RtiMessage& message) = 0;
    virtual void flush() = 0;  // `receive` does so too
    virtual std::optional<RtiMessage> receive() = 0;
    virtual bool is_behind() const = 0;  // with what it was sent
};

inline constexpr const char* gateway_program = "muster-hla";

// That program, in a process that lives as long as the result. After `resign`, it is given a moment to finish.
std::unique_ptr<Rti> start_gateway();

std::string pack(const RtiMessage& message);
RtiMessage unpack_rti_message(std::string_view bytes);

}  // namespace muster::links
