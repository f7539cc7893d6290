#include "links/hla_adapter.hpp"

#include <RTI/NullFederateAmbassador.h>
#include <RTI/RTI1516.h>
#include <RTI/time/HLAfloat64Interval.h>
#include <RTI/time/HLAfloat64Time.h>

#include <codecvt>
#include <locale>
#include <map>

namespace muster {
namespace links {
namespace {

using namespace rti1516e;
using Kind = RtiMessage::Kind;
using Converter = std::wstring_convert<std::codecvt_utf8<wchar_t>>;

std::wstring wide(const std::string& text) { return Converter("?", L"?").from_bytes(text); }
std::string narrow(const std::wstring& text) { return Converter("?", L"?").to_bytes(text); }

RtiMessage message_of(Kind kind, std::string name = "", std::uint32_t object = 0, double time = RtiMessage::untimed) {
    return {kind, std::move(name), {}, object, time};
}

// A class, with those of its attributes or parameters that have been named.
template <class Handle, class Member>
struct Class {
    std::string name;
    Handle handle;
    std::map<std::string, Member> members;

    std::map<Member, VariableLengthData> encoded(const Values& values) const {
        std::map<Member, VariableLengthData> map;
        for (const auto& value : values) map[members.at(value.first)].setData(value.second.data(), value.second.size());
        return map;
    }
    Values decoded(const std::map<Member, VariableLengthData>& map) const {
        Values values;
        for (const auto& member : members) {
            const auto found = map.find(member.second);
            if (found == map.end()) continue;
            const char* bytes = static_cast<const char*>(found->second.data());
            values.emplace_back(member.first, std::string(bytes, bytes + found->second.size()));
        }
        return values;
    }
};
using ObjectClass = Class<ObjectClassHandle, AttributeHandle>;
using InteractionClass = Class<InteractionClassHandle, ParameterHandle>;

template <class Known, class Handle>
const Known* with_handle(const std::map<std::string, Known>& classes, const Handle& handle) {
    for (const auto& entry : classes) {
        if (entry.second.handle == handle) return &entry.second;
    }
    return nullptr;
}

AttributeHandleSet attributes_of(const ObjectClass& known) {
    AttributeHandleSet all;
    for (const auto& member : known.members) all.insert(member.second);
    return all;
}

}  // namespace

class HlaAdapter::Federate final : public NullFederateAmbassador {
public:
    explicit Federate(std::function<void(const RtiMessage&)> tell) : tell_(std::move(tell)) {}

    template <class Work>
    void guarded(Work work) {
        try {
            work();
        } catch (const ObjectInstanceNotKnown&) {  // NOLINT(bugprone-empty-catch): it went while we asked for it
        } catch (const SynchronizationPointLabelNotAnnounced&) {  // NOLINT(bugprone-empty-catch): likewise
        } catch (const Exception& error) {
            tell_(message_of(Kind::failed, narrow(error.what())));
        }
    }

    void call(const RtiMessage& message) {
        if (message.kind == Kind::join) return join(message);
        if (federation_.empty()) return;
        switch (message.kind) {
            case Kind::publish_class:
            case Kind::subscribe_class:
                return declare_class(message);
            case Kind::publish_interaction:
                return rti_->publishInteractionClass(interaction_class(message).handle);
            case Kind::subscribe_interaction:
                return rti_->subscribeInteractionClass(interaction_class(message).handle);
            case Kind::add:
            case Kind::update:
            case Kind::remove:
                return change_object(message);
            case Kind::provide:
                return ask_for(message.object);
            case Kind::interaction:
                return send_interaction(message);
            case Kind::synchronise:
                return rti_->registerFederationSynchronizationPoint(wide(message.name), {});
            case Kind::achieve:
                return rti_->synchronizationPointAchieved(wide(message.name));
            case Kind::keep_time:
                return rti_->enableTimeRegulation(HLAfloat64Interval(message.time));
            case Kind::advance:
                return rti_->timeAdvanceRequest(HLAfloat64Time(message.time));
            case Kind::resign:
                return resign();
            default:
                return;
        }
    }

    bool listen(double longest_s) {
        constexpr int batch = 2000;
        if (federation_.empty()) return false;
        for (int i = 0; i < batch && rti_->evokeCallback(i == 0 ? longest_s : 0); ++i) continue;
        if (std::exchange(regulating_anew_, false)) {  // no service may be called from a callback
            rti_->enableAsynchronousDelivery();
            rti_->enableTimeConstrained();
        }
        return true;
    }

private:
    struct Object {
        ObjectInstanceHandle handle;
        const ObjectClass* known;
    };

    void join(const RtiMessage& order) {
        std::vector<std::wstring> modules;
        for (const auto& value : order.values) {
            if (value.first == "module") modules.push_back(wide(value.second));
        }
        const std::wstring federation = wide(order.name);
        rti_.reset(RTIambassadorFactory().createRTIambassador().release());
        rti_->connect(*this, HLA_EVOKED, wide(value_of(order.values, "url")));
        try {
            if (!modules.empty()) {
                rti_->createFederationExecution(federation, modules, L"HLAfloat64Time");
                tell_(message_of(Kind::created));
            }
            modules.clear();
        } catch (const FederationExecutionAlreadyExists&) {
            modules.erase(modules.begin(), modules.end() - 1);
        }
        rti_->joinFederationExecution(wide(value_of(order.values, "federate")), L"Muster", federation, modules);
        federation_ = federation;
        tell_(message_of(Kind::joined));
    }

    void resign() {
        const std::wstring federation = std::exchange(federation_, L"");
        rti_->resignFederationExecution(CANCEL_THEN_DELETE_THEN_DIVEST);
        try {
            rti_->destroyFederationExecution(federation);
        } catch (const FederatesCurrentlyJoined&) {         // NOLINT(bugprone-empty-catch): the last of them will
        } catch (const FederationExecutionDoesNotExist&) {  // NOLINT(bugprone-empty-catch): another just has
        }
        rti_->disconnect();
    }

    void declare_class(const RtiMessage& order) {
        ObjectClass& known = classes_[order.name];
        known.name = order.name;
        known.handle = rti_->getObjectClassHandle(L"HLAobjectRoot." + wide(order.name));
        for (const auto& value : order.values)
            known.members[value.first] = rti_->getAttributeHandle(known.handle, wide(value.first));
        if (order.kind == Kind::publish_class)
            return rti_->publishObjectClassAttributes(known.handle, attributes_of(known));
        rti_->subscribeObjectClassAttributes(known.handle, attributes_of(known));
    }

    const InteractionClass& interaction_class(const RtiMessage& order) {
        InteractionClass& known = interactions_[order.name];
        known.name = order.name;
        known.handle = rti_->getInteractionClassHandle(L"HLAinteractionRoot." + wide(order.name));
        for (const auto& value : order.values)
            known.members[value.first] = rti_->getParameterHandle(known.handle, wide(value.first));
        return known;
    }

    void change_object(const RtiMessage& order) {
        if (order.kind == Kind::add) {
            const ObjectClass& known = classes_.at(order.name);
            const Object& added = own_[order.object] = {rti_->registerObjectInstance(known.handle), &known};
            numbers_[added.handle] = order.object;
            return;
        }
        const Object object = own_.at(order.object);
        if (order.kind == Kind::remove) {
            own_.erase(order.object);
            numbers_.erase(object.handle);
            rti_->deleteObjectInstance(object.handle, {});
        } else if (order.time == RtiMessage::untimed) {
            rti_->updateAttributeValues(object.handle, object.known->encoded(order.values), {});
        } else {
            rti_->updateAttributeValues(object.handle, object.known->encoded(order.values), {},
                                        HLAfloat64Time(order.time));
        }
    }

    void ask_for(std::uint32_t number) {
        const auto object = others_.find(number);
        if (object != others_.end())
            rti_->requestAttributeValueUpdate(object->second.handle, attributes_of(*object->second.known), {});
    }

    void send_interaction(const RtiMessage& order) {
        const InteractionClass& known = interactions_.at(order.name);
        if (order.time == RtiMessage::untimed)
            return rti_->sendInteraction(known.handle, known.encoded(order.values), {});
        rti_->sendInteraction(known.handle, known.encoded(order.values), {}, HLAfloat64Time(order.time));
    }

    void reflect(const ObjectInstanceHandle& handle, const AttributeHandleValueMap& map) {
        const auto number = numbers_.find(handle);
        if (number == numbers_.end()) return;
        const ObjectClass& known = *others_.at(number->second).known;
        tell_({Kind::update, known.name, known.decoded(map), number->second});
    }

    void forget(const ObjectInstanceHandle& handle) {
        const auto number = numbers_.find(handle);
        const auto object = number == numbers_.end() ? others_.end() : others_.find(number->second);
        if (object == others_.end()) return;
        tell_(message_of(Kind::remove, object->second.known->name, object->first));
        others_.erase(object);
        numbers_.erase(number);
    }

    void hear(const InteractionClassHandle& handle, const ParameterHandleValueMap& map) {
        if (const InteractionClass* known = with_handle(interactions_, handle))
            tell_({Kind::interaction, known->name, known->decoded(map)});
    }

    void grant(const LogicalTime& time) { tell_(message_of(Kind::granted, "", 0, HLAfloat64Time(time).getTime())); }

    using Tag = const VariableLengthData&;
    using Time = const LogicalTime&;

    void connectionLost(const std::wstring& fault) noexcept override { tell_(message_of(Kind::failed, narrow(fault))); }
    void announceSynchronizationPoint(const std::wstring& label, Tag) noexcept override {
        tell_(message_of(Kind::announced, narrow(label)));
    }
    void federationSynchronized(const std::wstring& label, const FederateHandleSet&) noexcept override {
        tell_(message_of(Kind::synchronised, narrow(label)));
    }
    void timeRegulationEnabled(Time) noexcept override { regulating_anew_ = true; }
    void timeConstrainedEnabled(Time time) noexcept override { grant(time); }
    void timeAdvanceGrant(Time time) noexcept override { grant(time); }

    void discoverObjectInstance(ObjectInstanceHandle handle, ObjectClassHandle of,
                                const std::wstring&) noexcept override {
        const ObjectClass* known = with_handle(classes_, of);
        if (known == nullptr) return;
        others_[numbers_[handle] = ++discovered_] = {handle, known};
        tell_(message_of(Kind::discovered, known->name, discovered_));
    }
    void discoverObjectInstance(ObjectInstanceHandle handle, ObjectClassHandle of, const std::wstring& name,
                                FederateHandle) noexcept override {
        discoverObjectInstance(handle, of, name);
    }
    void provideAttributeValueUpdate(ObjectInstanceHandle handle, const AttributeHandleSet&, Tag) noexcept override {
        const auto number = numbers_.find(handle);
        if (number != numbers_.end()) tell_(message_of(Kind::provide, "", number->second));
    }

    // Each of these three comes without a time, with one, and with a handle for retraction too.
    void reflectAttributeValues(ObjectInstanceHandle handle, const AttributeHandleValueMap& map, Tag, OrderType,
                                TransportationType, SupplementalReflectInfo) noexcept override {
        reflect(handle, map);
    }
    void reflectAttributeValues(ObjectInstanceHandle handle, const AttributeHandleValueMap& map, Tag, OrderType,
                                TransportationType, Time, OrderType, SupplementalReflectInfo) noexcept override {
        reflect(handle, map);
    }
    void reflectAttributeValues(ObjectInstanceHandle handle, const AttributeHandleValueMap& map, Tag, OrderType,
                                TransportationType, Time, OrderType, MessageRetractionHandle,
                                SupplementalReflectInfo) noexcept override {
        reflect(handle, map);
    }
    void receiveInteraction(InteractionClassHandle handle, const ParameterHandleValueMap& map, Tag, OrderType,
                            TransportationType, SupplementalReceiveInfo) noexcept override {
        hear(handle, map);
    }
    void receiveInteraction(InteractionClassHandle handle, const ParameterHandleValueMap& map, Tag, OrderType,
                            TransportationType, Time, OrderType, SupplementalReceiveInfo) noexcept override {
        hear(handle, map);
    }
    void receiveInteraction(InteractionClassHandle handle, const ParameterHandleValueMap& map, Tag, OrderType,
                            TransportationType, Time, OrderType, MessageRetractionHandle,
                            SupplementalReceiveInfo) noexcept override {
        hear(handle, map);
    }
    void removeObjectInstance(ObjectInstanceHandle handle, Tag, OrderType, SupplementalRemoveInfo) noexcept override {
        forget(handle);
    }
    void removeObjectInstance(ObjectInstanceHandle handle, Tag, OrderType, Time, OrderType,
                              SupplementalRemoveInfo) noexcept override {
        forget(handle);
    }
    void removeObjectInstance(ObjectInstanceHandle handle, Tag, OrderType, Time, OrderType, MessageRetractionHandle,
                              SupplementalRemoveInfo) noexcept override {
        forget(handle);
    }

    std::function<void(const RtiMessage&)> tell_;
    std::unique_ptr<RTIambassador> rti_;
    std::wstring federation_;  // while it is joined
    std::map<std::string, ObjectClass> classes_;
    std::map<std::string, InteractionClass> interactions_;
    std::map<std::uint32_t, Object> own_;
    std::map<std::uint32_t, Object> others_;
    std::map<ObjectInstanceHandle, std::uint32_t> numbers_;  // of both
    std::uint32_t discovered_ = 0;
    bool regulating_anew_ = false;
};

HlaAdapter::HlaAdapter(std::function<void(const RtiMessage&)> tell)
    : federate_(std::make_unique<Federate>(std::move(tell))) {}

HlaAdapter::~HlaAdapter() = default;

void HlaAdapter::call(const RtiMessage& message) {
    federate_->guarded([&] { federate_->call(message); });
}

bool HlaAdapter::listen(double longest_s) {
    bool joined = false;
    federate_->guarded([&] { joined = federate_->listen(longest_s); });
    return joined;
}

}  // namespace links
}  // namespace muster
