#pragma once

#include <memory>

#include "cli/subcommands.hpp"
#include "federation/dis_link.hpp"
#include "federation/membership.hpp"

// From the flags of `muster serve` to its links. What is wrong with them throws BadInput.
namespace muster::cli {

std::string links_built();  // for --version

std::optional<DisLink::Terms> dis_terms(const LinkOptions& options);
std::optional<Membership::Terms> federation_terms(const LinkOptions& options);

// Waits until the site has its part. Throws Failure if the RTI cannot be reached.
std::unique_ptr<Membership> join_federation(Membership::Terms terms);

// Keeps the terminal told of each site's health.
class SiteCommentary {
public:
    void update(const Membership& membership);

private:
    FederationNews told_;
};

}  // namespace muster::cli
