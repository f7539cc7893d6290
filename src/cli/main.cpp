// The only file that includes CLI11, which is slow to compile.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>
#include <iostream>
#include <limits>

#include "cli/describe.hpp"
#include "cli/interrupt.hpp"
#include "cli/linking.hpp"
#include "cli/subcommands.hpp"
#include "core/diagnostics.hpp"
#include "core/limits.hpp"
#include "record/failure.hpp"
#include "study/limits.hpp"

namespace muster::cli {
namespace {

constexpr std::uint64_t most_threads = 1024;

// Takes plain decimal digits alone. CLI11's own reader would wrap "-1" around and take "010" for 8.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, std::uint64_t most,
                        const std::string& help, std::uint64_t least = 0) {
    const auto read = [&target, name, least, most](const CLI::results_t& words) {
        const std::string& text = words.front();
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
            throw BadInput(name, fmt::format("'{}' is not a whole number from {} to {}", text, least, most),
                           "give one in that range, in decimal digits");
        }
        target = static_cast<Number>(value);
        return true;
    };
    return app.add_option(name, CLI::callback_t(read), help)->type_name("N");
}

void add_seed(CLI::App& app, std::uint64_t& seed) {
    add_number<std::uint64_t>(app, "--seed", seed, std::numeric_limits<std::uint64_t>::max(),
                              "Seed of the random draws (default 1)");
}

void add_threads(CLI::App& app, int& threads) {
    add_number<int>(app, "--threads", threads, most_threads, "Threads to use (default 0: one for each core)");
}

void add_results(CLI::App& app, std::string& out, bool& trajectories) {
    app.add_option("--out", out, "Folder for the result files")->type_name("DIR")->required();
    app.add_flag("--trajectories", trajectories, "Write trajectories.txt too");
}

void add_input(CLI::App& app, const std::string& name, std::string& path, const std::string& help) {
    app.add_option(name, path, help)->type_name("")->required();
}

void add_links(CLI::App& app, LinkOptions& options) {
    CLI::Option* rti =
        app.add_option("--rti", options.rti, "Join an HLA federation through this RTI")->type_name("URL");
    rti->needs(
        app.add_option("--federation", options.federation, "The federation's name")->type_name("NAME")->needs(rti));
    rti->needs(app.add_option("--site", options.site, "This site's name in it")->type_name("NAME")->needs(rti));
    app.add_option("--rpr", options.rpr, "Create it with the RPR FOM 2.0's modules from this folder")
        ->type_name("DIR")
        ->needs(rti);
    app.add_flag("--time-managed", options.time_managed, "Run on the federation's logical time, without trainees")
        ->needs(rti);
    CLI::Option* dis = app.add_option("--dis", options.dis, "Send DIS packets there")->type_name("HOST:PORT");
    app.add_flag("--dis-broadcast", options.dis_broadcast, "Let that be a broadcast or multicast address")->needs(dis);
    app.add_option("--dis-listen", options.dis_listen, "Take DIS packets on this UDP port")->type_name("[IP:]PORT");
    add_number<std::uint8_t>(app, "--dis-exercise", options.dis_exercise, 255, "DIS exercise id (default 1)", 1);
    add_number<std::uint16_t>(app, "--dis-site", options.dis_site, 65'534, "Site number in entities' ids (default 1)",
                              1);
}

void add_serve(CLI::App& app, ServeOptions& options) {
    app.add_option("SCENARIO", options.scenario, "Scenario file (default: the demo drill), or a recording to debrief")
        ->type_name("");
    add_number<std::uint16_t>(app, "--port", options.port, std::numeric_limits<std::uint16_t>::max(),
                              "Port to listen on; 0 picks a free one");
    app.add_option("--data", options.data, "Folder for recordings (default ~/.local/share/muster)")->type_name("DIR");
    add_seed(app, options.seed);
    app.add_flag("--no-browser", options.no_browser, "Do not open the instructor's link");
    app.add_flag("--resume", options.resume, "Go on from the end of the recording that is given");
    CLI::Option* lan = app.add_flag("--lan", options.lan, "Let other computers and phones join");
    app.add_option("--address", options.address, "With --lan: only on this address")->type_name("IP")->needs(lan);
    app.add_option("--name", options.names, "With --lan: another name or address by which they reach this computer")
        ->type_name("HOST")
        ->allow_extra_args(false)
        ->needs(lan);
    app.add_flag("--https-only", options.https_only, "Require HTTPS of everyone");
    CLI::Option* certificate =
        app.add_option("--cert", options.certificate, "Your own certificate for HTTPS, as PEM")->type_name("FILE");
    certificate->needs(app.add_option("--key", options.key, "Its key")->type_name("FILE")->needs(certificate));
    app.add_option("--dtrack", options.dtrack, "Take ART DTrack's packets on this UDP port")->type_name("[IP:]PORT");
    app.add_option("--opentrack", options.opentrack, "Take OpenTrack's packets on this UDP port")
        ->type_name("[IP:]PORT");
    add_links(app, options.links);
}

void add_run(CLI::App& app, RunOptions& options) {
    add_input(app, "SCENARIO", options.scenario, "Scenario file");
    add_results(app, options.out, options.trajectories);
    add_seed(app, options.seed);
    add_threads(app, options.threads);
    app.add_flag("--no-record", options.no_record, "Do not write the recording, drill.muster");
}

void add_study(CLI::App& app, StudyOptions& options) {
    add_input(app, "SCENARIO", options.scenario, "Scenario file");
    add_number<std::uint32_t>(app, "--runs", options.runs, most_study_runs, "Runs of each variant, one for each seed",
                              1)
        ->required();
    app.add_option("--out", options.out, "Folder for runs.csv, summary.json and report.html")
        ->type_name("DIR")
        ->required();
    add_seed(app, options.seed);
    add_threads(app, options.threads);
    app.add_option("--vary", options.vary, "A variant for each value of one key, as in main-door.width=0.9,1.2")
        ->type_name("KEY=V1,V2,...");
    app.add_flag("--close-each-exit", options.close_each_exit, "Add a variant for each exit, with that exit closed");
}

void add_validate(CLI::App& app, ValidateOptions& options) {
    app.add_option("--out", options.out, "Folder for report.html and validation.json (default validation-report)")
        ->type_name("DIR");
    app.add_option("--only", options.only, "Run just these cases, or families of them such as rimea")
        ->type_name("NAME");
    app.add_flag("--list", options.list, "Name the cases, and run none");
    app.add_flag("--details", options.details, "Print every check and table, not only the checks that fail");
    app.add_option("--from", options.from, "Use an edited copy of the folder validation/")->type_name("DIR");
    add_seed(app, options.seed);
    add_threads(app, options.threads);
}

void add_check(CLI::App& app, CheckOptions& options) {
    add_input(app, "SCENARIO", options.scenario, "Scenario file");
    app.add_flag("--json", options.json, "Print what the scenario holds as JSON");
}

void add_import(CLI::App& app, ImportOptions& options) {
    app.add_option("FILE", options.files,
                   "Plans (IFC, DXF or WKT), meshes (3DS, OBJ, glTF or OpenFlight) and lists of occupants (CSV)")
        ->type_name("")
        ->required();
    app.add_option("-o,--output", options.output, "Scenario file to write")->type_name("SCENARIO")->required();
    app.add_option("--unit", options.unit, "The plan's unit: m, cm, mm, in, ft, or metres per unit")->type_name("U");
    app.add_option("--exit", options.exits, "An exit, in metres; may be repeated")
        ->type_name("X,Y,WIDTH")
        ->allow_extra_args(false);
    app.add_option("--layer", options.layers, "The role of a layer of a DXF drawing; may be repeated")
        ->type_name("NAME=ROLE")
        ->allow_extra_args(false);
    app.add_option("--crop", options.crops, "The part of a DXF sheet that is one floor; repeat it from the lowest up")
        ->type_name("X0,Y0,X1,Y1")
        ->allow_extra_args(false);
    app.add_option("--align", options.aligns, "Two points that the floors have in common; once for each floor")
        ->type_name("X0,Y0,X1,Y1")
        ->allow_extra_args(false);
    app.add_option("--mesh-unit", options.mesh.unit, "The meshes' unit, if it is not the plan's")->type_name("U");
    app.add_option("--up", options.mesh.up, "The meshes' axis that points up: x, y, z, or one with a minus")
        ->type_name("AXIS");
    app.add_option("--material", options.mesh.materials, "What the meshes or their parts are made of; may be repeated")
        ->type_name("[PART=]MATERIAL")
        ->allow_extra_args(false);
    app.add_option("--place", options.mesh.places, "Where a mesh stands, in metres; once for each mesh")
        ->type_name("X,Y[,FACING]")
        ->allow_extra_args(false);
    app.add_flag("--items", options.mesh.as_items, "Make each mesh an item, and not scenery");
    add_number<std::uint32_t>(app, "--people", options.people, limits::people,
                              "People to spread over the rooms that have a way out");
    app.add_option("--picture", options.picture, "Where to draw what was found (default: beside the scenario)")
        ->type_name("FILE.svg");
    app.add_flag("--json", options.json, "Print what was found, and any errors, as JSON");
    app.add_flag("--lines", options.lines, "With --json, add the main lines of each drawing");
}

void add_plan(CLI::App& app, PlanOptions& options) {
    add_input(app, "SCENARIO", options.scenario, "Scenario file");
    app.add_option("-o,--output", options.output, "Picture to write")->type_name("FILE.svg")->required();
    app.add_option("--floor", options.floor, "The floor to draw (default: all)")->type_name("ID");
}

void add_export(CLI::App& app, ExportOptions& options) {
    add_input(app, "RECORDING", options.recording, "Recording, a .muster file");
    add_results(app, options.out, options.trajectories);
}

void add_report(CLI::App& app, ReportOptions& options) {
    add_input(app, "RECORDING", options.recording, "Recording, a .muster file");
    app.add_option("-o,--output", options.output, "Page to write")->type_name("FILE.html")->required();
    app.add_option("--language", options.language, "en (the default) or de")->type_name("");
}

void add_erase(CLI::App& app, EraseOptions& options) {
    app.add_option("RECORDING", options.recordings, "Recordings, which are changed for good")
        ->type_name("")
        ->required();
    app.add_option("--name", options.name, "The name, in upper or lower case")->type_name("NAME")->required();
}

void add_verify(CLI::App& app, VerifyOptions& options) {
    add_input(app, "RECORDING", options.recording, "Recording, a .muster file");
    add_threads(app, options.threads);
}

template <class Options>
void add_subcommand(CLI::App& app, Status& status, const std::string& name, const std::string& help,
                    void (*declare)(CLI::App&, Options&), Status (*body)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App* subcommand = app.add_subcommand(name, help);
    declare(*subcommand, *options);
    subcommand->callback([&status, options, body] { status = body(*options); });
}

std::vector<Usage> usages_of(const CLI::App& app) {
    std::vector<Usage> usages;
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        Usage& usage = usages.emplace_back(Usage{subcommand->get_name(), subcommand->get_description()});
        for (const CLI::Option* option : subcommand->get_options()) {
            Usage::Option told{{},
                               option->get_items_expected_max() > 0 ? option->get_type_name() : "",
                               option->get_description(),
                               option->get_required()};
            for (const std::string& name : option->get_snames()) told.flags.push_back("-" + name);
            for (const std::string& name : option->get_lnames()) told.flags.push_back("--" + name);
            if (told.flags.empty()) told.value = option->get_name();
            if (option != subcommand->get_help_ptr()) usage.options.push_back(std::move(told));
        }
    }
    return usages;
}

void add_describe(CLI::App& app) {
    const auto what = std::make_shared<std::string>();
    CLI::App* subcommand =
        app.add_subcommand("describe", "Print the scenario's JSON Schema, a manual page or completion");
    subcommand->add_option("WHAT", *what, "schema, man or bash")->type_name("")->required();
    subcommand->callback([&app, what] { describe_program(*what, usages_of(app), MUSTER_VERSION); });
}

[[noreturn]] void refuse_usage(const CLI::App& app, const CLI::ParseError& error) {
    if (const auto chosen = app.get_subcommands(); !chosen.empty()) {
        const std::string command = "muster " + chosen.front()->get_name();
        throw BadInput(command, error.what(), fmt::format("see `{} --help`", command));
    }
    const std::vector<std::string> words = app.remaining();
    if (words.empty()) throw BadInput("muster", "a subcommand is needed", "see `muster --help`");
    std::vector<std::string_view> names;
    for (const CLI::App* subcommand : app.get_subcommands({})) names.emplace_back(subcommand->get_name());
    throw BadInput("muster", fmt::format("'{}' is not a subcommand", words.front()),
                   fmt::format("the nearest is '{}'; `muster --help` lists them", closest(words.front(), names)));
}

Status dispatch(int argc, char** argv) {
    CLI::App app("Muster, an open emergency-drill simulator", "muster");
    app.set_version_flag("--version", [] { return "muster " MUSTER_VERSION " " + links_built(); });
    app.require_subcommand(1);
    Status status = Status::done;
    add_subcommand(app, status, "serve", "Host a live drill for browsers", add_serve, serve);
    add_subcommand(app, status, "run", "Run a scenario without a screen, and write its results", add_run, run);
    add_subcommand(app, status, "study", "Run many seeds and variants, and write a report", add_study, study);
    add_subcommand(app, status, "validate", "Run the standard tests and laboratory comparisons", add_validate,
                   validate);
    add_subcommand(app, status, "check", "Report a scenario's errors, and what it holds", add_check, check);
    add_subcommand(app, status, "import", "Make a scenario from a floor plan", add_import, import_plan);
    add_subcommand(app, status, "plan", "Draw a scenario's escape plan", add_plan, plan);
    add_subcommand(app, status, "export", "Write a recording's result files", add_export, export_results);
    add_subcommand(app, status, "report", "Write a recording's training record, as a page", add_report, report);
    add_subcommand(app, status, "erase", "Take a trainee's name out of recordings", add_erase, erase);
    add_subcommand(app, status, "verify", "Run a recording's inputs again and compare", add_verify, verify);
    add_describe(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {  // for help or the version
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        refuse_usage(app, error);
    }
    if (std::fflush(stdout) != 0) throw Failure("standard output", "cannot be written", "check where it leads");
    return status;
}

}  // namespace
}  // namespace muster::cli

int main(int argc, char** argv) {
    using muster::cli::Status;
    // A file that outgrows the user's limit is then a write error, reported like a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return static_cast<int>(muster::cli::dispatch(argc, argv));
    } catch (const muster::cli::Interrupted& interruption) {
        std::cerr << "muster: interrupted; no results were written\n";
        static_cast<void>(std::signal(interruption.signal, SIG_DFL));
        static_cast<void>(std::raise(interruption.signal));
    } catch (const muster::BadInput& error) {
        std::cerr << error.what() << '\n';
        return static_cast<int>(Status::bad_input);
    } catch (const muster::Failure& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "muster: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "muster: " << error.what() << '\n';
    }
    return static_cast<int>(Status::failed);
}
