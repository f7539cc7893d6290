// A simulator that knows only the RPR FOM, and shares no code with Muster: it decodes with the RTI's own helpers.
//
// hla_foreigner URL FEDERATION obeys the lines of its input, and prints what it hears as lines of JSON:
//   walk X Y Z      a person of its own stands there
//   detonate X Y Z
//   regulate
//   constrain
//   advance T

#include <RTI/NullFederateAmbassador.h>
#include <RTI/RTI1516.h>
#include <RTI/encoding/BasicDataElements.h>
#include <RTI/encoding/HLAfixedRecord.h>
#include <RTI/time/HLAfloat64Interval.h>
#include <RTI/time/HLAfloat64Time.h>
#include <poll.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <sstream>

namespace {

using namespace rti1516e;

std::wstring wide(const std::string& text) { return {text.begin(), text.end()}; }

HLAfixedRecord place(const std::array<double, 3>& xyz = {}) {
    HLAfixedRecord record;
    for (const double part : xyz) record.appendElement(HLAfloat64BE(part));
    return record;
}

// An algorithm, a place, whether it is frozen, three angles and a velocity.
HLAfixedRecord spatial(const std::array<double, 3>& xyz = {}) {
    HLAfixedRecord record;
    record.appendElement(HLAoctet(2));
    record.appendElement(place(xyz));
    record.appendElement(HLAoctet());
    for (int i = 0; i < 6; ++i) record.appendElement(HLAfloat32BE());
    return record;
}

void print_place(const DataElement& element) {
    const auto part = [&](std::size_t i) {
        return dynamic_cast<const HLAfloat64BE&>(dynamic_cast<const HLAfixedRecord&>(element).get(i)).get();
    };
    std::printf("\"at\": [%.4f, %.4f, %.4f]}\n", part(0), part(1), part(2));
}

struct Foreigner final : NullFederateAmbassador {
    using Tag = const VariableLengthData&;

    Foreigner(const std::string& url, const std::string& federation) {
        rti->connect(*this, HLA_EVOKED, wide(url));
        rti->joinFederationExecution(L"foreigner", wide(federation));
        human = rti->getObjectClassHandle(L"HLAobjectRoot.BaseEntity.PhysicalEntity.Lifeform.Human");
        where = rti->getAttributeHandle(human, L"Spatial");
        marking = rti->getAttributeHandle(human, L"Marking");
        detonation = rti->getInteractionClassHandle(L"HLAinteractionRoot.MunitionDetonation");
        location = rti->getParameterHandle(detonation, L"DetonationLocation");
        rti->subscribeObjectClassAttributes(human, {where, marking});
        rti->publishObjectClassAttributes(human, {where});
        rti->subscribeInteractionClass(detonation);
        rti->publishInteractionClass(detonation);
        rti->requestAttributeValueUpdate(human, {where, marking}, {});
    }

    void obey(std::istringstream line) {
        std::string verb;
        std::array<double, 3> xyz{};
        line >> verb >> xyz[0] >> xyz[1] >> xyz[2];
        if (verb == "walk")
            rti->updateAttributeValues(rti->registerObjectInstance(human), {{where, spatial(xyz).encode()}}, {});
        if (verb == "detonate") rti->sendInteraction(detonation, {{location, place(xyz).encode()}}, {});
        if (verb == "regulate") rti->enableTimeRegulation(HLAfloat64Interval(0.01));
        if (verb == "constrain") rti->enableTimeConstrained();
        if (verb == "advance") rti->timeAdvanceRequest(HLAfloat64Time(xyz[0]));
    }

    void print(const AttributeHandleValueMap& values, double time) const {
        HLAfixedRecord record = spatial();
        record.decode(values.at(where));
        const std::chrono::duration<double> clock = std::chrono::steady_clock::now().time_since_epoch();
        std::printf(R"({"human": "%.11s", "time": %.3f, "clock": %.4f, )",
                    static_cast<const char*>(values.at(marking).data()) + 1, time, clock.count());
        print_place(record.get(1));
    }

    void reflectAttributeValues(ObjectInstanceHandle, const AttributeHandleValueMap& values, Tag, OrderType,
                                TransportationType, SupplementalReflectInfo) noexcept override {
        print(values, -1);
    }
    void reflectAttributeValues(ObjectInstanceHandle, const AttributeHandleValueMap& values, Tag, OrderType,
                                TransportationType, const LogicalTime& time, OrderType,
                                SupplementalReflectInfo) noexcept override {
        print(values, HLAfloat64Time(time).getTime());
    }
    void reflectAttributeValues(ObjectInstanceHandle, const AttributeHandleValueMap& values, Tag, OrderType,
                                TransportationType, const LogicalTime& time, OrderType, MessageRetractionHandle,
                                SupplementalReflectInfo) noexcept override {
        print(values, HLAfloat64Time(time).getTime());
    }
    void receiveInteraction(InteractionClassHandle, const ParameterHandleValueMap& values, Tag, OrderType,
                            TransportationType, SupplementalReceiveInfo) noexcept override {
        HLAfixedRecord record = place();
        record.decode(values.at(location));
        std::printf(R"({"detonation": true, )");
        print_place(record);
    }
    void timeRegulationEnabled(const LogicalTime& time) noexcept override { timeAdvanceGrant(time); }
    void timeConstrainedEnabled(const LogicalTime& time) noexcept override { timeAdvanceGrant(time); }
    void timeAdvanceGrant(const LogicalTime& time) noexcept override {
        std::printf("{\"granted\": %.3f}\n", HLAfloat64Time(time).getTime());
    }

    std::unique_ptr<RTIambassador> rti{RTIambassadorFactory().createRTIambassador().release()};
    ObjectClassHandle human;
    AttributeHandle where;
    AttributeHandle marking;
    InteractionClassHandle detonation;
    ParameterHandle location;
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) return 2;
    std::setvbuf(stdin, nullptr, _IONBF, 0);
    Foreigner foreigner(argv[1], argv[2]);
    for (std::string line;; std::fflush(stdout)) {
        for (int i = 0; i < 1000 && foreigner.rti->evokeCallback(i == 0 ? 0.005 : 0); ++i) continue;
        pollfd input{0, POLLIN, 0};
        if (poll(&input, 1, 0) <= 0) continue;
        if (!std::getline(std::cin, line)) break;
        foreigner.obey(std::istringstream(line));
    }
    foreigner.rti->resignFederationExecution(CANCEL_THEN_DELETE_THEN_DIVEST);
} catch (const Exception& error) {
    std::wcerr << error.what() << '\n';
    return 1;
}
