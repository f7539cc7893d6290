#include "schema/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <exception>

#include "schema/text.hpp"

namespace muster::schema {
namespace {

struct Refused : std::exception {};

std::string with_thousands(std::size_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", with_thousands(number / 1000), number % 1000);
}

std::string shown(Node value) {
    if (value.is_mapping()) return "a mapping of keys";
    if (value.is_list()) return fmt::format("a list of {}", value.size());
    if (value.text().empty()) return "nothing";
    return value.text().size() < 30 && parse_decimal(value.text()) ? std::string(value.text()) : quoted(value.text());
}

}  // namespace

void Reader::read(std::string_view bytes, const InputError& if_empty, Diagnostics& diagnostics,
                  const std::function<void(Reader&, Node)>& read) {
    const std::optional<Document> document = parse_document(bytes, diagnostics);
    if (!document) return;
    if (document->empty()) {
        diagnostics.errors.push_back(if_empty);
        return;
    }
    Reader reader(diagnostics);
    try {
        read(reader, document->root());
    } catch (const Refused&) {
        return;  // the reason is in `diagnostics`
    }
}

std::string Reader::subject() const {
    return place.id.empty() ? fmt::format("the {}", place.noun) : fmt::format("{} {}", place.noun, quoted(place.id));
}

void Reader::error(Origin origin, std::string cause, std::string fix) {
    if (++errors_ > most_reports) {
        refuse(origin, fmt::format("stopped reading here after {} errors", most_reports),
               "correct those, then check the file again");
    }
    diagnostics_->error(origin, std::move(cause), std::move(fix));
}

void Reader::warn(Origin origin, std::string cause, std::string fix) {
    if (++warnings_ <= most_reports) diagnostics_->warn(origin, std::move(cause), std::move(fix));
    if (warnings_ == most_reports + 1) {
        diagnostics_->warn(origin, fmt::format("warnings after the first {} are not shown", most_reports),
                           "correct those, then check the file again");
    }
}

void Reader::refuse(Origin origin, std::string cause, std::string fix) {
    diagnostics_->error(origin, std::move(cause), std::move(fix));
    throw Refused();
}

bool Reader::reject(Node value, std::string_view needs, std::string fix) {
    error(value.origin(), fmt::format("'{}' of {} has {} where it needs {}", place.key, subject(), shown(value), needs),
          std::move(fix));
    return false;
}

void Reader::count(Origin origin, std::string_view things, double amount, std::size_t limit) {
    double& total = totals_[things];
    total += amount;
    if (total <= static_cast<double>(limit)) return;
    refuse(origin, fmt::format("there are more {} than the limit of {}", things, with_thousands(limit)),
           fmt::format("use fewer {}, or split the site into several scenarios", things));
}

void Reader::claim(std::string& id, std::string_view family, Origin origin) {
    // The ids of a family that begins with '#' name kinds of thing. No result shows them, so others may share them.
    const std::string scope(family.starts_with('#') ? family : "");
    if (id.empty()) {
        id = fmt::format("(line {})", origin.line);
    } else if (const std::vector<Owner>& owners = owners_[scope + id]; !owners.empty()) {
        const auto rival = std::ranges::find(owners, family, &Owner::family);
        const Owner& other = rival != owners.end() ? *rival : owners.front();
        std::string cause = fmt::format("duplicate id: {} has the same id as the {} on line {}", subject(), other.noun,
                                        other.origin.line);
        if (rival == owners.end()) {
            warn(origin, std::move(cause), "give one of them another id, so that results cannot be misread");
        } else {
            error(origin, std::move(cause), "give one of them another id");
            id += fmt::format(" (line {})", origin.line);
        }
    }
    while (std::ranges::count(owners_[scope + id], family, &Owner::family) > 0) id += '+';
    owners_[scope + id].push_back({place.noun, family, origin});
}

}  // namespace muster::schema
