#include <gmock/gmock.h>

#include "air/dose.hpp"
#include "air/keys.hpp"

namespace muster::air {
namespace {

using testing::HasSubstr;

// Returns the messages.
template <class T>
std::string read(const schema::Codec<T>& codec, std::string_view yaml, T& value) {
    Diagnostics diagnostics;
    schema::Reader::read(yaml, {}, diagnostics,
                         [&](schema::Reader& reader, schema::Node root) { codec.read(reader, root, value); });
    return describe("s", diagnostics.errors) + describe("s", diagnostics.warnings);
}

template <class T>
std::string messages(const schema::Codec<T>& codec, std::string_view yaml) {
    T value;
    return read(codec, yaml, value);
}

template <class T>
void expect_written_back(const schema::Codec<T>& codec, std::string_view json) {
    T value;
    EXPECT_EQ(read(codec, json, value), "");
    EXPECT_EQ(schema::to_json(codec.write(value)), json);
}

TEST(air_keys, are_written_as_they_were_read) {
    expect_written_back(atmosphere_codec(), R"({"temperature": [[0, 20], [60, 150]], "extinction": 1.5})");
    expect_written_back(detectors_codec(), R"([{"rooms": ["a"], "at": [[1, 2]], "type": "heat", "rti": 30}, {}])");
    expect_written_back(sprinklers_codec(), R"([{"id": "s", "floors": ["g"], "spacing": 3, "density": 7.5}])");
    expect_written_back(fans_codec(), R"([{"room": "a", "type": "supply", "flow": 2, "start": 30}])");
    expect_written_back(fds_codec(), R"({"file": "f", "rooms": [{"room": "a", "co": "CO", "visibility": "V"}]})");
}

TEST(air_keys, name_what_is_wrong) {
    EXPECT_THAT(messages(atmosphere_codec(), "co: 1\ntemperature: [[9, 20], [5, 30]]"),
                HasSubstr("s:2: 'temperature' of the atmosphere has 5 where it needs a time after 9 s"));
    EXPECT_THAT(messages(atmosphere_codec(), "o2: 0.18"), HasSubstr("looks like a fraction"));
    EXPECT_THAT(messages(atmosphere_codec(), "temperature: [[0, 293], [9, 400]]"), HasSubstr("looks like kelvin"));
    EXPECT_THAT(messages(atmosphere_codec(), "lower_temperature: 30"), HasSubstr("add 'layer_height'"));
    EXPECT_THAT(messages(detectors_codec(), "- {temperature: 60}"), HasSubstr("write 'type: heat'"));
    EXPECT_THAT(messages(sprinklers_codec(), "- {at: [1, 2]}"), HasSubstr("not in exactly one room"));
    EXPECT_THAT(messages(fans_codec(), "- {room: a, flow: 1, start: soon}"), HasSubstr("a time, alarm or manual"));
    EXPECT_THAT(messages(fds_codec(), "{file: f, rooms: [{room: a}]}"), HasSubstr("no column is mapped"));
}

std::string read_devices(std::string_view csv, Atmosphere& atmosphere) {
    DeviceFilePlan plan;
    read(fds_codec(), "file: run_devc.csv\nrooms:\n- {room: a, temperature: T, co: CO, visibility: 'V, 2 m'}", plan);
    Diagnostics diagnostics;
    for (const RoomAtmosphere& room : read_device_file(csv, plan, diagnostics)) atmosphere = room.atmosphere;
    return describe("s", diagnostics.errors);
}

TEST(device_file, is_read_as_fds_or_a_spreadsheet_saves_it) {
    for (const std::string_view csv :
         {"s,C,mol/mol,m\nTime,\"T\",\"CO\",\"V, 2 m\"\n 0.0E+000, 2.0E+001,-1.0E-012, 3.0E+001\n 1.0E+001, 6.05E+001, "
          "1.0E-003, 2.0E+000\n",
          "\xef\xbb\xbfRun 3;;;\r\ns;K;ppm;m\r\nTime;T;CO;V, 2 m\r\n0;293,15;0;30\r\n;;;\r\n10;333,65;1000;2;\r\n"}) {
        Atmosphere atmosphere;
        EXPECT_EQ(read_devices(csv, atmosphere), "");
        const Gas gas = prescribed_gas(atmosphere, 5, 20);
        EXPECT_NEAR(gas.temperature_c, 40.25, 1e-9);
        EXPECT_NEAR(gas.co_ppm, 500, 1e-9);
        EXPECT_NEAR(gas.extinction_per_m, (0.1 + 1.5) / 2, 1e-9);
    }
}

TEST(device_file, names_the_line_that_is_wrong) {
    const std::string head = "s,C,ppm,m\nTime,T,CO,\"V, 2 m\"\n";
    for (const auto& [csv, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "no row has 'Time'"},
             {head, "run_devc.csv:2: there are no rows"},
             {head + "0,20,0,30\n1,20", "run_devc.csv:4: the row has 2 cells"},
             {head + "0,NaN,0,30", "run_devc.csv:3: 'T' has 'NaN'"},
             {head + "5,20,0,30\n1,20,0,30", "run_devc.csv:4: time goes back"},
             {head + "0,9000,0,30", "no 'temperature' from -90 to 1500"},
             {"s,C,kg/kg,m\nTime,T,CO,\"V, 2 m\"", "s:3: device 'CO' is in 'kg/kg'"},
             {"s,C\nTime,T1", "such as 'T1'"}}) {
        Atmosphere atmosphere;
        EXPECT_THAT(read_devices(csv, atmosphere), HasSubstr(message));
    }
}

// The figures are from FDS's verification case FED_FIC: validation/reference/fed.csv.
TEST(dose, of_gases_is_as_fds_has_it) {
    EXPECT_NEAR(100 * toxic_dose_per_s({.o2_pct = 9.772709, .co2_pct = 3.430594, .co_ppm = 3241.86}), 0.5994, 1e-4);
    const Gas all{20, 0, 0, 10.305454, 0.746276, 1660.45, 203.96, 34.17, 89.34, 0.57, 34.17, 26.07, 3.6, 1.35, 6.74};
    EXPECT_NEAR(100 * toxic_dose_per_s(all), 0.51369, 1e-4);
    EXPECT_EQ(toxic_dose_per_s({}), 0);
}

TEST(dose, of_heat_begins_above_the_body_and_the_threshold_of_radiation) {
    EXPECT_EQ(heat_dose_per_s(30, 2.4), 0);
    EXPECT_NEAR(1 / heat_dose_per_s(100, 0) / 60, 24.7, 0.1);
    EXPECT_NEAR(1 / heat_dose_per_s(20, 2.5), 44.2, 0.1);
}

}  // namespace
}  // namespace muster::air
