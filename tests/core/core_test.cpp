#include "support/files.hpp"
#include "xylos/core/image.hpp"
#include "xylos/core/random.hpp"
#include "xylos/core/strings.hpp"
#include "xylos/core/text.hpp"

#include <gmock/gmock.h>

namespace xylos::core {
namespace {

using test::error_of;
using testing::HasSubstr;

TEST(Trigonometry, AgreesWithTheCLibrary) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const double a = random.between(-100, 100);
        const double b = random.between(-100, 100);
        ASSERT_NEAR(core::sin(a), std::sin(a), 1e-9);
        ASSERT_NEAR(core::cos(a), std::cos(a), 1e-9);
        ASSERT_NEAR(core::atan2(a, b), std::atan2(a, b), 1e-9);
    }
}

TEST(Frame, TurnsAnticlockwiseSeenFromAbove) {
    const Frame frame{{1, 2, 3}, radians(90)};
    EXPECT_LT(glm::distance(frame.to_world({0, 0, 1}), {2, 2, 3}), 1e-6);
    EXPECT_LT(glm::distance(frame.to_local({2, 2, 3}), {0, 0, 1}), 1e-6);
}

TEST(Text, ReadsVectorsAsPeopleTypeThem) {
    for (const char* text : {"1 2.5 -3", "1,2.5,-3", " 1, 2.5,  -3 ", "+1\t2.50\n-3e0"}) {
        EXPECT_EQ(parse_vector(text), Vec3(1, 2.5, -3)) << text;
    }
    for (const char* text : {"1 2", "1 2 3 4", "1,5 2", "1 2 nan", "1 2 1e99", "1 2 3m", ""}) {
        EXPECT_FALSE(parse_vector(text)) << text;
    }
}

TEST(Text, SuggestsOnlyWhatIsClose) {
    constexpr std::array<std::string_view, 2> words{"button", "lever"};
    EXPECT_EQ(near_miss("buton", words), "button");
    EXPECT_FALSE(near_miss("statue", words));
}

TEST(Strings, FillOnlyTheirOwnBlanks) {
    const test::Scratch folder;
    StringTable strings;
    strings.load(folder.write("en.xml", R"(<strings version="1"><string key="a">Hold {key}</string></strings>)"));
    EXPECT_EQ(strings.text("a", "{R} %s"), "Hold {R} %s");
    EXPECT_EQ(strings.text("100%s {key} <b>", "R"), "100%s {key} <b>");
}

TEST(Strings, FallBackOnTheFirstLanguage) {
    const test::Scratch folder;
    StringTable strings;
    strings.load(folder.write(
        "en.xml", R"(<strings version="1"><string key="a">Yes</string><string key="b">No</string></strings>)"));
    strings.load(
        folder.write("sv.xml", "\xEF\xBB\xBF<strings version=\"1\">\r\n<string key=\"a\">Ja</string></strings>"));
    EXPECT_EQ(strings.text("a"), "Ja");
    EXPECT_EQ(strings.text("b"), "No");
}

TEST(Files, SayWhichAndWhy) {
    const test::Scratch folder;
    EXPECT_THAT(error_of([&] { read_file(folder / "absent.txt"); }), HasSubstr("absent.txt"));
    EXPECT_THAT(error_of([&] { read_file(folder.write("big.txt", std::string(2 * megabyte, 'x')), megabyte); }),
                HasSubstr("big.txt"));
}

TEST(Files, AreReplacedWholeWithNothingLeftBeside) {
    const test::Scratch folder;
    const Path file = folder.write("a.txt", "the longer first text");
    write_file(file, "second");
    EXPECT_EQ(read_file(file), "second");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(file.parent_path())), 1);
}

TEST(Files, CannotLeaveAFolderByDotsOrLinks) {
    const test::Scratch folder;
    const Path inside = folder.write("level/a.txt", "");
    if (!test::make_link(folder.write("secret.txt", ""), folder / "level/link.txt")) {
        GTEST_SKIP();
    }
    EXPECT_TRUE(is_within(inside, folder / "level"));
    EXPECT_FALSE(is_within(folder / "level/../secret.txt", folder / "level"));
    EXPECT_FALSE(is_within(folder / "level/link.txt", folder / "level"));
}

TEST(Image, SurvivesPng) {
    const Image image{2, 1, {1, 2, 3, 255, 250, 251, 252, 128}};
    EXPECT_EQ(decode_image(encode_png(image)).rgba, image.rgba);
    EXPECT_NE(error_of([] { decode_image("not a picture"); }), "");
}

} // namespace
} // namespace xylos::core
