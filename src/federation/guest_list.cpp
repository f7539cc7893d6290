#include "federation/guest_list.hpp"

#include <utility>

namespace muster {
namespace {

using links::value_of;

constexpr std::size_t most_pages = 2000;

}  // namespace

void GuestList::Page::send(Message message) {
    if (!shut)
        list.notices_->push_back(fom::page_message(fom::notice, key.first, key.second, fom::Turn::says, *message));
}

void GuestList::Page::close() {
    if (!std::exchange(shut, true))
        list.notices_->push_back(fom::page_message(fom::notice, key.first, key.second, fom::Turn::closes));
}

void GuestList::take(const links::RtiMessage& message) {
    if (message.name == fom::call) return take_call(message);
    const Key key{value_of(message.values, "Site"), fom::number_in<std::uint32_t>(message, "Page")};
    const auto turn = fom::number_in<fom::Turn>(message, "Turn");
    std::string_view body = value_of(message.values, message.name == fom::avatar ? "Pose" : "Body");
    if (turn == fom::Turn::closes) return drop_if([&](const Page& page) { return page.key == key; });
    if (turn == fom::Turn::opens) {
        if (body.empty() || pages_.contains(key)) return;
        if (pages_.size() >= most_pages) return Page(*this, key).close();
        host_.opened_elsewhere(pages_.try_emplace(key, *this, key).first->second, static_cast<Admission>(body.front()));
        body.remove_prefix(1);
    }
    if (const auto page = pages_.find(key); page != pages_.end() && !page->second.shut)
        host_.received(page->second, body);
}

void GuestList::take_call(const links::RtiMessage& message) {
    const Request request{.method = value_of(message.values, "Method"),
                          .path = value_of(message.values, "Path"),
                          .body = value_of(message.values, "Body")};
    if (!fom::is_for_the_host(request.path)) return;
    host_.answer(request, [notices = notices_, site = value_of(message.values, "Site"),
                           number = value_of(message.values, "Number")](Response response) {
        notices->push_back({links::RtiMessage::Kind::interaction,
                            fom::answer,
                            {{"Site", site},
                             {"Number", number},
                             {"Status", links::bytes_of<std::uint16_t>(response.status)},
                             {"Body", std::move(response.body)}}});
    });
}

void GuestList::drop_if(const std::function<bool(const Page&)>& goes) {
    for (auto entry = pages_.begin(); entry != pages_.end();) {
        const bool dropped = goes(entry->second);
        if (dropped) host_.closed(entry->second);
        entry = dropped ? pages_.erase(entry) : std::next(entry);
    }
}

void GuestList::drop_unless(const std::function<bool(const std::string& site)>& stays) {
    drop_if([&](const Page& page) { return page.shut || !stays(page.key.first); });
}

void GuestList::send_notices() {
    for (const links::RtiMessage& notice : std::exchange(*notices_, {})) membership_.send(notice);
}

std::set<PersonId> GuestList::bodies() {
    std::set<PersonId> bodies;
    for (auto& [key, page] : pages_) {
        if (const std::optional<PersonId> body = host_.body_of(page)) bodies.insert(*body);
    }
    return bodies;
}

}  // namespace muster
