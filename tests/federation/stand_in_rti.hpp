#pragma once

#include <deque>
#include <map>
#include <set>

#include "links/gateway.hpp"

namespace muster {

// Stands in for an RTI and the gateways to it: it hands each call to the other federates of this process at once.
class StandInRti {
public:
    class Federate final : public links::Rti {
    public:
        explicit Federate(StandInRti& rti) : rti_(rti) {}
        Federate(const Federate&) = delete;
        Federate& operator=(const Federate&) = delete;
        ~Federate() override { rti_.leave(*this); }

        void send(const links::RtiMessage& message) override {
            rti_.take(*this, links::unpack_rti_message(pack(message)));
        }
        void flush() override {}
        std::optional<links::RtiMessage> receive() override;
        bool is_behind() const override { return false; }

    private:
        friend StandInRti;
        StandInRti& rti_;
        std::deque<links::RtiMessage> inbox_;
        std::set<std::string> published_;
        std::set<std::string> subscribed_;
    };

    std::unique_ptr<links::Rti> connect() { return std::make_unique<Federate>(*this); }
    void die();  // and tells nobody

    bool alive = true;
    bool exists = false;     // the federation
    double granted_s = 1e9;  // the latest time to which anyone may advance

private:
    struct Object {
        Federate* owner;
        std::uint32_t number;  // the owner's
        std::string name;
    };

    void take(Federate& from, links::RtiMessage message);
    void join(Federate& federate, const links::RtiMessage& message);
    void leave(Federate& federate);
    void tell_others(const Federate& from, const links::RtiMessage& message);

    std::set<Federate*> joined_;
    std::map<std::uint32_t, Object> objects_;
    std::map<std::pair<Federate*, std::uint32_t>, std::uint32_t> handles_;
    std::uint32_t issued_ = 0;
    std::map<std::string, std::set<Federate*>> points_;  // and who has yet to achieve each
    std::map<Federate*, double> advancing_;
};

}  // namespace muster
