#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <nlohmann/json.hpp>
#include <thread>
#include <utility>

#include "cli/desktop.hpp"
#include "cli/interrupt.hpp"
#include "cli/invitation.hpp"
#include "cli/linking.hpp"
#include "cli/load.hpp"
#include "cli/subcommands.hpp"
#include "federation/guest_site.hpp"
#include "federation/host_site.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "schema/text.hpp"
#include "server/host.hpp"
#include "server/network.hpp"
#include "server/secrets.hpp"

namespace muster::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uint16_t usual_port = 8642;

std::string instructor_token() {
    std::string token = environment("MUSTER_TOKEN");
    if (!std::ranges::all_of(token, [](char c) { return c > ' ' && c <= '~'; })) {
        throw BadInput("MUSTER_TOKEN", "holds a character that an HTTP header cannot carry",
                       "use only ASCII letters, digits and punctuation, with no spaces");
    }
    return token.empty() ? random_token() : token;
}

Reach reach_of(const ServeOptions& options) {
    if (!options.address.empty() && !is_ipv4_address(options.address))
        throw BadInput("--address", "is not an IPv4 address", "give one of this computer's, such as 192.168.1.20");
    Reach reach{.lan = options.lan, .address = options.address, .https_only = options.https_only};
    if (reach.address == "0.0.0.0") reach.address.clear();
    for (const std::string& name : options.names) {
        if (!is_host_name(name))
            throw BadInput("--name", "is not a host name or an IPv4 address", "give it without http:// or a port");
        reach.names.push_back(schema::lower_case(name));
    }
    if (const std::string name = computer_name(); options.lan && !name.empty()) reach.aliases = {name, name + ".local"};
    return reach;
}

void set_up_https(Transport& transport, const ServeOptions& options, const fs::path& folder, Reach& reach) {
    Certificate certificate;
    if (!options.certificate.empty()) {
        certificate = read_certificate(options.certificate, options.key);
        std::ranges::copy(certificate.names, std::back_inserter(reach.certified));
    } else if (options.lan || options.https_only) {
        std::vector<std::string> hosts{"localhost", "127.0.0.1"};
        for (const auto* names : {&reach.names, &reach.aliases})
            hosts.insert(hosts.end(), names->begin(), names->end());
        if (!reach.address.empty()) hosts.push_back(reach.address);
        if (options.lan && reach.address.empty()) {
            for (const Interface& interface : network_interfaces()) hosts.push_back(interface.address);
        }
        certificate = own_certificate(folder / "https", hosts);
    } else {
        return;
    }
    transport.use(certificate);
    reach.fingerprint = certificate.fingerprint;
}

void listen(Transport& transport, std::optional<std::uint16_t> port, Reach& reach) {
    std::vector<std::string> addresses{reach.lan && reach.address.empty() ? "0.0.0.0" : "127.0.0.1"};
    if (!reach.address.empty() && reach.address != addresses.front()) addresses.push_back(reach.address);
    std::error_code error = transport.listen(addresses, port.value_or(usual_port));
    if (error && !port) error = transport.listen(addresses, 0);
    if (error == std::errc::address_not_available)
        throw BadInput("--address", "is not an address of this computer", "leave it out to listen on all of them");
    if (error) {
        throw Failure(
            fmt::format("port {}", port.value_or(usual_port)),
            error == std::errc::address_in_use ? "is in use by another program" : "cannot be used: " + error.message(),
            "name another with --port, or give --port 0 for any free one");
    }
    reach.port = transport.port();
}

void listen_to_tracker(Rig& rig, Rig::Protocol protocol, const char* flag, const std::string& given) {
    if (given.empty()) return;
    const std::optional<links::Endpoint> endpoint = links::read_endpoint(given);
    if (!endpoint) throw BadInput(flag, "is no port", "give 5000, or with this computer's address, 192.168.0.2:5000");
    try {
        rig.listen(protocol, *endpoint);
    } catch (const std::system_error& error) {
        throw Failure(flag, fmt::format("cannot listen on {}: {}", endpoint->text(), error.code().message()),
                      "give a free port, on an address of this computer");
    }
}

// SUMO is only a recommendation of the package.
std::optional<LoadedScenario> load_demo(const Library& library, std::uint64_t seed) {
    Diagnostics diagnostics;
    const fs::path demo = library.shipped / "incident.yaml";
    if (auto loaded = load_scenario(read_file(demo), seed, diagnostics, files_beside(demo))) return loaded;
    std::cerr << describe(demo.string(), diagnostics.errors, "warning: ")
              << "The first drill opens in place of the demo.\n";
    return load_scenario_file(library.shipped / "first-drill.yaml", seed);
}

// A recording's own scenario stands behind its debrief.
std::optional<LoadedScenario> load_given(const ServeOptions& options, Library& library) {
    const fs::path given = options.scenario;
    if (given.extension() != ".muster") {
        if (options.resume)
            throw BadInput("--resume", "needs a recording", "name a .muster file in place of the scenario");
        if (!given.empty()) library.given_scenario = fs::absolute(given);
        return given.empty() ? load_demo(library, options.seed) : load_scenario_file(given, options.seed);
    }
    const Premise premise = Recording(given).log().premise;
    library.given_recording = fs::canonical(given);
    Diagnostics diagnostics;
    std::optional<LoadedScenario> loaded = load_scenario(premise.scenario, premise.seed, diagnostics);
    if (!loaded) print_diagnostics(options.scenario + ", its scenario", diagnostics);
    return loaded;
}

// By the same call as the instructor's page makes, and before any client is heard.
void take_up_recording(Host& host, const fs::path& recording, bool resume) {
    const std::string name = recording.filename().string();
    Request request{.method = "POST", .path = "/api/debrief", .body = nlohmann::json{{"drill", name}}.dump()};
    if (resume) {
        request = {.method = "POST", .path = "/api/drills/"};
        for (const char c : name) request.path += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        request.path += "/branch";
    }
    const auto answer = std::make_shared<std::optional<Response>>();
    host.answer(request, [answer](Response response) { *answer = std::move(response); });
    for (; !*answer; throw_if_interrupted()) std::this_thread::sleep_until(host.work(Clock::now()));
    if ((*answer)->status == 200) return;
    throw BadInput(recording.string(), resume ? "cannot be resumed" : "cannot be shown",
                   nlohmann::json::parse((*answer)->body).value("error", ""));
}

// The drill goes on whether or not anyone still reads our output, so no write to it may throw.
void announce(const Guard& guard, const fs::path& web_folder, bool open_browser) {
    std::cout << invitation(guard, isatty(STDOUT_FILENO) == 1) << std::flush;
    if (guard.reach().lan && guard.doors().front().interface == "lo")
        std::cerr << "--lan: warning: this computer is on no network\n  fix: connect it to the trainees' Wi-Fi\n";
    if (!fs::exists(web_folder / "index.html")) {
        std::cerr << web_folder.string() << ": warning: the browser client is missing\n  fix: run scripts/build\n";
    }
    if (open_browser && !open_in_browser(guard.instructor_link())) {
        std::cerr << "Open the instructor's link in a browser. Ctrl-C stops the server.\n";
    }
}

// Keeps the terminal told of each recording that begins, and of each that fails.
class Commentary {
public:
    void update(const Classroom& classroom) {
        const LiveDrill& drill = classroom.drill();
        if (drill.state() != LiveState::ready && drill.recording() != recording_) {
            recording_ = drill.recording();
            std::cerr << "Recording to " << recording_.string() << '\n';
        }
        for (; problems_ < classroom.problems().size(); ++problems_)
            std::cerr << classroom.problems()[problems_] << '\n';
    }

private:
    fs::path recording_;
    std::size_t problems_ = 0;
};

void set_up_trackers(Rig& rig, const ServeOptions& options, const fs::path& data) {
    listen_to_tracker(rig, Rig::Protocol::dtrack, "--dtrack", options.dtrack);
    listen_to_tracker(rig, Rig::Protocol::opentrack, "--opentrack", options.opentrack);
    rig.keep_in(data / "trackers.json");
}

void set_up_dis(std::optional<DisLink>& link, Session& session, Host& host, const DisLink::Terms& terms) {
    try {
        link.emplace(session, host, terms);
    } catch (const std::system_error& error) {
        throw Failure("--dis-listen", "cannot listen there: " + error.code().message(),
                      "give a free port, on an address of this computer");
    }
    if (link->listening()) std::cerr << "Listening for DIS on " << link->listening()->text() << '\n';
}

Status be_host(const ServeOptions& options, Transport& transport, Session& session, Membership* membership,
               const std::optional<DisLink::Terms>& dis) {
    set_up_trackers(session.rig, options, session.library.data);
    Host host(session);
    std::optional<HostSite> site;
    std::optional<DisLink> dis_link;
    Commentary commentary;
    SiteCommentary sites;
    const auto end = [&] {
        session.classroom.close();
        commentary.update(session.classroom);
    };
    try {
        if (membership != nullptr)
            site.emplace(session, host, *membership, options.links.dis_site, options.links.time_managed);
        if (dis) set_up_dis(dis_link, session, host, *dis);
        if (!session.library.given_recording.empty())
            take_up_recording(host, session.library.given_recording, options.resume);
        announce(session.guard, session.web_folder, !options.no_browser);
        while (!interrupted()) {
            const Clock::time_point now = Clock::now();
            const Clock::time_point next = site ? site->work(now) : host.work(now);
            transport.poll(host, dis_link ? std::min(next, dis_link->work(now)) : next);
            commentary.update(session.classroom);
            if (site) sites.update(*membership);
        }
    } catch (...) {
        end();
        throw;
    }
    end();
    return session.classroom.problems().empty() ? Status::done : Status::failed;
}

Status be_guest(const ServeOptions& options, Transport& transport, Guard guard, const fs::path& data,
                Membership& membership) {
    const LinkOptions& links = options.links;
    if (!options.scenario.empty())
        std::cerr << options.scenario << ": warning: it is not used, since another site hosts\n";
    if (!links.dis.empty() || !links.dis_listen.empty() || links.time_managed)
        std::cerr << "warning: DIS and time management are off, since only the host has them\n";
    Rig rig;
    set_up_trackers(rig, options, data);
    const fs::path web_folder = shared_folder() / "web";
    GuestSite site({guard, rig, web_folder, data / "federations" / (links.federation + ".yaml")}, membership);
    SiteCommentary sites;
    for (bool announced = false; !interrupted(); sites.update(membership)) {
        transport.poll(site, site.work(Clock::now()));
        if ((site.has_drill() || site.ties().federation->host_lost) && !std::exchange(announced, true))
            announce(guard, web_folder, !options.no_browser);
    }
    return Status::done;
}

}  // namespace

Status serve(const ServeOptions& options) {
    std::string token = instructor_token();
    Reach reach = reach_of(options);
    const std::optional<DisLink::Terms> dis = dis_terms(options.links);
    const std::optional<Membership::Terms> federation = federation_terms(options.links);
    Library library{.shipped = shared_folder() / "content" / "scenarios"};
    std::optional<LoadedScenario> loaded = load_given(options, library);
    if (!loaded) return Status::bad_input;

    Transport transport;
    listen(transport, options.port, reach);
    library.data = options.data.empty() ? user_data_folder() : fs::absolute(options.data);
    make_folder(library.data);
    library.data = fs::canonical(library.data);
    set_up_https(transport, options, library.data, reach);

    catch_interrupts();
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    Guard guard(std::move(token), std::move(reach));
    const std::unique_ptr<Membership> membership = federation ? join_federation(*federation) : nullptr;
    if (membership && membership->part() == fom::Part::guest) {
        loaded.reset();
        return be_guest(options, transport, std::move(guard), library.data, *membership);
    }
    Session session{std::move(guard), library, shared_folder() / "web", options.seed,
                    Classroom(std::make_shared<const LiveSetup>(LiveSetup{std::move(*loaded), library.data}))};
    return be_host(options, transport, session, membership.get(), dis);
}

}  // namespace muster::cli
