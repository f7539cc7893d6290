#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "import/mesh_flags.hpp"

// Each subcommand is a file of its own, and main.cpp fills its options. It returns its status, or throws BadInput for
// `bad_input` or anything else for `failed`.
namespace muster::cli {

enum class Status : std::uint8_t { done = 0, failed = 1, bad_input = 2 };

struct LinkOptions {
    std::string rti;
    std::string federation;
    std::string site;
    std::string rpr;
    bool time_managed = false;
    std::string dis;  // this and the next as typed
    std::string dis_listen;
    bool dis_broadcast = false;
    std::uint8_t dis_exercise = 1;
    std::uint16_t dis_site = 1;
};

struct ServeOptions {
    std::string scenario;  // or a recording; empty: the demo
    std::optional<std::uint16_t> port;
    std::string data;  // empty: the user's data folder
    std::uint64_t seed = 1;
    bool no_browser = false;
    bool resume = false;
    bool lan = false;
    std::string address;  // empty: all
    std::vector<std::string> names;
    bool https_only = false;
    std::string certificate;  // empty: a generated one
    std::string key;
    std::string dtrack;  // this and the next as typed
    std::string opentrack;
    LinkOptions links;
};
Status serve(const ServeOptions& options);

struct RunOptions {
    std::string scenario;
    std::string out;
    std::uint64_t seed = 1;
    int threads = 0;  // 0: one for each core
    bool trajectories = false;
    bool no_record = false;
};
Status run(const RunOptions& options);

struct StudyOptions {
    std::string scenario;
    std::string out;
    std::uint32_t runs = 0;
    std::uint64_t seed = 1;
    int threads = 0;
    std::optional<std::string> vary;  // "KEY=V1,V2,..." as typed
    bool close_each_exit = false;
};
Status study(const StudyOptions& options);

struct ValidateOptions {
    std::string out = "validation-report";
    std::vector<std::string> only;  // empty: every case
    std::string from;               // empty: the files that come with Muster
    std::uint64_t seed = 1;
    int threads = 0;
    bool list = false;
    bool details = false;
};
Status validate(const ValidateOptions& options);

struct CheckOptions {
    std::string scenario;
    bool json = false;
};
Status check(const CheckOptions& options);

struct ImportOptions {
    std::vector<std::string> files;
    std::string output;
    std::string unit;                // as typed; empty if not given
    std::vector<std::string> exits;  // each "X,Y,WIDTH" as typed
    std::uint32_t people = 0;
    std::vector<std::string> layers;
    std::vector<std::string> crops;
    std::vector<std::string> aligns;
    MeshFlags mesh;
    std::string picture;  // empty: beside the scenario
    bool json = false;
    bool lines = false;
};
Status import_plan(const ImportOptions& options);

struct PlanOptions {
    std::string scenario;
    std::string output;
    std::string floor;  // empty: all
};
Status plan(const PlanOptions& options);

struct ExportOptions {
    std::string recording;
    std::string out;
    bool trajectories = false;
};
Status export_results(const ExportOptions& options);

struct ReportOptions {
    std::string recording;
    std::string output;
    std::string language = "en";
};
Status report(const ReportOptions& options);

struct EraseOptions {
    std::vector<std::string> recordings;
    std::string name;
};
Status erase(const EraseOptions& options);

struct VerifyOptions {
    std::string recording;
    int threads = 0;
};
Status verify(const VerifyOptions& options);

}  // namespace muster::cli
