#pragma once

#include <map>
#include <set>

#include "federation/membership.hpp"
#include "server/host.hpp"

namespace muster {

// The pages at other sites, which are clients of the host like its own.
class GuestList {
public:
    GuestList(Host& host, Membership& membership) : host_(host), membership_(membership) {}
    GuestList(const GuestList&) = delete;
    GuestList& operator=(const GuestList&) = delete;
    ~GuestList() {
        drop_unless([](const std::string& /*site*/) { return false; });
    }

    void take(const links::RtiMessage& message);  // an action, an avatar's update or a call
    void drop_unless(const std::function<bool(const std::string& site)>& stays);

    bool has_notices() const { return !notices_->empty(); }
    void send_notices();  // after the pictures that they belong to
    std::set<PersonId> bodies();

private:
    using Notices = std::vector<links::RtiMessage>;
    using Key = std::pair<std::string, std::uint32_t>;  // a site, and its number for the page

    struct Page final : Peer {
        Page(GuestList& owner, Key own) : list(owner), key(std::move(own)) {}
        void send(Message message) override;
        bool busy() const override { return list.membership_.is_behind(); }
        void close() override;
        void trust() override {}
        void widen() override {}

        GuestList& list;
        Key key;
        bool shut = false;
    };

    void take_call(const links::RtiMessage& message);
    void drop_if(const std::function<bool(const Page&)>& goes);

    Host& host_;
    Membership& membership_;
    std::map<Key, Page> pages_;
    std::shared_ptr<Notices> notices_ = std::make_shared<Notices>();  // a call's answer may outlive the list
};

}  // namespace muster
