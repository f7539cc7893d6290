#pragma once

#include <memory>
#include <vector>

#include "runner/live.hpp"
#include "server/http.hpp"

namespace muster {

// Tells laboratory equipment of each event, each change of a signal and each driver's tick, as lines of JSON.
class LogStream {
public:
    void add(std::shared_ptr<Outlet> outlet, const LiveDrill& drill);
    void pour(const LiveDrill& drill);  // what has happened since the last call

private:
    std::vector<std::shared_ptr<Outlet>> outlets_;
    std::uint32_t serial_ = 0;
    std::size_t events_ = 0;
    Tick tick_ = 0;
};

}  // namespace muster
