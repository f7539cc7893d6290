#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace muster {

// The scenarios and recordings that the instructor's page may open. A client's word is only ever compared with what
// these list, and links in the data folder are not followed, so no path leads out of it.
struct Library {
    struct Scenario {
        std::string id;
        std::string origin;  // given, own or shipped
        std::filesystem::path path;
    };

    std::filesystem::path data;
    std::filesystem::path shipped;          // the folder of the scenarios that come with Muster
    std::filesystem::path given_scenario;   // on the command line, if one was
    std::filesystem::path given_recording;  // likewise

    std::vector<Scenario> scenarios() const;
    std::vector<std::filesystem::path> recordings() const;  // the newest first
    std::optional<std::filesystem::path> recording(const std::string& name) const;

    // Stores a scenario under a plain form of this name, beside any other of that name. Returns its id.
    // Throws Failure if it cannot.
    std::string keep_scenario(const std::string& name, const std::string& text) const;

    // What the editor holds of a scenario and has not saved. It outlasts the page and the server.
    std::optional<std::string> draft(const Scenario& scenario) const;
    void keep_draft(const Scenario& scenario, const std::string& text) const;
    void drop_draft(const Scenario& scenario) const;
};

}  // namespace muster
