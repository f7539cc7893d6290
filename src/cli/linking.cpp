#include "cli/linking.hpp"

#include <fmt/core.h>

#include <iostream>
#include <thread>

#include "cli/interrupt.hpp"
#include "core/installation.hpp"
#include "core/line.hpp"
#include "links/ranks.hpp"
#include "record/failure.hpp"

namespace muster::cli {

std::string links_built() {
    const auto word = [](const char* program) { return links::has_companion(program) ? "built" : "not built"; };
    return fmt::format("(HLA gateway: {}; MPI: {})", word(links::gateway_program), word(links::ranks_program));
}

std::optional<DisLink::Terms> dis_terms(const LinkOptions& options) {
    if (options.dis.empty() && options.dis_listen.empty()) return std::nullopt;
    DisLink::Terms terms{
        .broadcasts = options.dis_broadcast, .exercise = options.dis_exercise, .site = options.dis_site};
    if (!options.dis.empty()) {
        terms.destination = links::look_up(options.dis);
        if (!terms.destination || terms.destination->port == 0)
            throw BadInput("--dis", "is no known host with a port", "give it as 192.168.0.7:3000");
        if (is_broadcast(*terms.destination) && !terms.broadcasts)
            throw BadInput("--dis", "would reach every computer of a network", "name one, or add --dis-broadcast");
    }
    if (!options.dis_listen.empty()) {
        terms.listening = links::read_endpoint(options.dis_listen);
        if (!terms.listening)
            throw BadInput("--dis-listen", "is no port", "give 3000, or for other computers too, 0.0.0.0:3000");
    }
    return terms;
}

std::optional<Membership::Terms> federation_terms(const LinkOptions& options) {
    if (options.rti.empty() && options.site.empty() && options.federation.empty()) return std::nullopt;
    for (const auto& [flag, name] : {std::pair{"--federation", &options.federation}, {"--site", &options.site}}) {
        if (!is_short_line(*name, most_site_characters) || name->find('/') != std::string::npos)
            throw BadInput(flag,
                           fmt::format("a name is one line of 1 to {} characters, with no '/'", most_site_characters),
                           "give another");
    }
    if (!links::has_companion(links::gateway_program)) {
        throw BadInput("--rti", "needs the HLA gateway, and this Muster was built without an RTI",
                       "install one for IEEE 1516-2010, set RTI_HOME to its folder, and run scripts/build");
    }
    return Membership::Terms{options.rti, options.federation, options.site,
                             fom::modules(shared_folder() / "content" / "fom", options.rpr)};
}

std::unique_ptr<Membership> join_federation(Membership::Terms terms) {
    const std::string url = terms.url;
    auto membership = std::make_unique<Membership>(std::move(terms), links::start_gateway);
    while (membership->part() == fom::Part::any && membership->failure().empty()) {
        membership->poll(Clock::now());
        membership->flush();
        throw_if_interrupted();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    if (membership->failure().empty()) return membership;
    if (!membership->news().rti_lost) throw BadInput("--site", membership->failure(), "give each site its own");
    throw Failure(url, "the federation cannot be joined: " + membership->failure(),
                  "start the RTI's server, and give its address as in rti://127.0.0.1:14321");
}

void SiteCommentary::update(const Membership& membership) {
    constexpr std::array healths{"has joined", "has gone silent", "has left"};
    FederationNews news = membership.news();
    if (told_.name.empty())
        std::cerr << fmt::format("Site {} {} the federation {}\n", news.own.name,
                                 news.own.hosts ? "hosts" : "is a guest of " + news.host + " in", news.name);
    if (news.rti_lost != told_.rti_lost)
        std::cerr << (news.rti_lost ? "The RTI is lost, and is tried again each second: " + membership.failure() + '\n'
                                    : "The RTI is back\n");
    for (const SiteNews& site : news.others) {
        const auto before = std::ranges::find(told_.others, site.name, &SiteNews::name);
        if (!news.rti_lost && (before == told_.others.end() || before->health != site.health))
            std::cerr << fmt::format("Site {} {}\n", site.name, healths.at(static_cast<std::size_t>(site.health)));
    }
    told_ = std::move(news);
}

}  // namespace muster::cli
