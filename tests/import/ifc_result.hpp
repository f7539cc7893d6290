#pragma once

#include <string>

#include "import/import.hpp"

namespace muster::test {

// An import as its user meets it: the list, and the scenario read back from its text.
class IfcResult {
public:
    explicit IfcResult(const std::string& ifc, ImportRequest request = {.people = 12});

    explicit operator bool() const { return world_.has_value(); }
    const Plan& plan() const { return plan_; }
    const Survey& survey() const { return survey_; }
    const RoomPlan& room(const std::string& id) const;
    std::vector<std::string> doors() const;  // each as its rooms in order, such as "a b", or as "a out"
    bool evacuates() const;                  // within five minutes
    std::size_t left_out(const std::string& noun) const;

    std::string said;  // errors and warnings
    std::string list;

private:
    Plan plan_;
    Survey survey_;
    std::optional<World> world_;
    std::vector<Findings::Remark> remarks_;
};

}  // namespace muster::test
