#include "convert/gatherer.hpp"

#include <gmock/gmock.h>

#include "mesh/glb.hpp"

namespace muster::convert {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;

std::optional<Picture> noise(const std::string& /*reference*/) {
    Picture picture{512, 512};
    for (std::uint32_t i = 0, state = 1; i < 4 * 512 * 512; ++i, state = state * 1'664'525 + 1'013'904'223)
        picture.rgba.push_back(i % 4 == 3 ? 255 : state >> 24U);
    return picture;
}

auto says(const std::string& words) { return Contains(Field(&Gatherer::Note::text, HasSubstr(words))); }

TEST(gatherer, a_large_mesh_is_made_to_fit_and_keeps_its_shape) {
    constexpr std::size_t most_bytes = 100'000;
    constexpr double east = 5e6;
    Gatherer gatherer(most_bytes);
    gatherer.begin_part("ground", {.texture = "grass"});
    const auto at = [](int x, int y) { return Corner{{east + 0.1 * x, 0.1 * y, 0}, Vec2(x, y) / 100.0F}; };
    for (int x = 0; x < 100; ++x) {
        for (int y = 0; y < 100; ++y) {
            gatherer.add({at(x, y), at(x + 1, y), at(x, y + 1)});
            gatherer.add({at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)});
        }
    }
    const mesh::Conversion made = gatherer.finish(noise);
    EXPECT_LE(write_glb(made.mesh).size(), most_bytes);
    EXPECT_GT(count_triangles(made.mesh), 500U);
    double area = 0;
    for_triangles(made.mesh.parts.at(0), [&](const mesh::Triangle& t) { area += mesh::area_of(t); });
    EXPECT_NEAR(area, 100, 10);
    EXPECT_EQ(made.origin.x, east);
    EXPECT_EQ(decode_picture(made.mesh.pictures.at(0)).value().width, 256);
    EXPECT_THAT(made.notes, testing::AllOf(says("20000 triangles are simplified"), says("beyond 256 pixels")));
}

TEST(gatherer, mends_names_and_leaves_out_what_is_not_finite) {
    Gatherer gatherer(100'000);
    for (int i = 0; i < 100; ++i) {
        gatherer.begin_part("T\xfcr\n" + std::to_string(i), {});
        gatherer.add({{{{i, 0, 0}}, {{i, 1, 0}}, {{i, 0, 1}}}});
    }
    gatherer.add({{{{0, 0, std::nan("")}}}});
    const mesh::Conversion made = gatherer.finish(noise);
    EXPECT_EQ(count_triangles(made.mesh), 100U);
    EXPECT_EQ(bounds_of(made.mesh).size(), Point3(99, 1, 1));
    EXPECT_EQ(made.mesh.parts.at(0).name, "Tür0");
    EXPECT_THAT(made.notes, testing::AllOf(says("not finite: 1"), says("smallest parts")));
}

}  // namespace
}  // namespace muster::convert
