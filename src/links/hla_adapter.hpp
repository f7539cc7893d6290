#pragma once

#include <functional>
#include <memory>

#include "links/rti_message.hpp"

// C++14, since the standard's own headers do not compile as anything later.
namespace muster {
namespace links {

// A federate, over the C++ API of IEEE 1516.1-2010. What the RTI throws becomes a `failed` message.
class HlaAdapter {
public:
    explicit HlaAdapter(std::function<void(const RtiMessage&)> tell);
    ~HlaAdapter();
    HlaAdapter(const HlaAdapter&) = delete;
    HlaAdapter& operator=(const HlaAdapter&) = delete;

    void call(const RtiMessage& message);
    bool listen(double longest_s);  // for a batch of callbacks. False, at once, while it is in no federation

private:
    class Federate;
    std::unique_ptr<Federate> federate_;
};

}  // namespace links
}  // namespace muster
