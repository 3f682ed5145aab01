#include <sprite3d/formats/read_model.h>

#include "formats/model/vertex_view.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

constexpr std::string_view squareCorners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

ModelData readObj(const std::string& text) {
    return readModel(bytesOf(text), "shape.obj");
}

ModelData readFaces(std::string_view statements) {
    return readObj(std::string(squareCorners).append(statements));
}

/// An attribute at each corner of each triangle.
template <typename Vector = glm::vec3>
std::vector<Vector> cornersOf(const ModelData& model, Attribute attribute = Attribute::Position) {
    const MeshData& mesh = model.meshes.at(0);
    REQUIRE(mesh.offsetOf(attribute));
    const detail::VertexView<Vector> view(mesh, attribute);
    std::vector<Vector> corners;
    for (const MeshPartData& part : mesh.parts) {
        for (const std::uint32_t index : part.indices) corners.push_back(view[index]);
    }
    return corners;
}

}  // namespace

TEST_CASE("OBJ indices count from 1, or back from the end") {
    const std::vector<glm::vec3> expected{{1, 0, 0}, {1, 1, 0}, {0, 1, 0}};

    CHECK(cornersOf(readFaces("f 2 3 4")) == expected);
    CHECK(cornersOf(readFaces("f -3 -2 -1\nv 9 9 9")) == expected);
    CHECK(cornersOf(readObj("f 2 3 4\n" + std::string(squareCorners))) == expected);
}

TEST_CASE("one OBJ file may mix all forms of face") {
    const ModelData model =
        readFaces("vt 0.25 1\nvn 1 0 0\nf 1 2 3\nf 1/1 2/1 3/1\nf 1//1 2//1 3//1\nf 1/1/1 2/1/1 3/1/1");
    const std::vector normals = cornersOf(model, Attribute::Normal);
    const std::vector uvs = cornersOf<glm::vec2>(model, Attribute::TexCoord0);

    REQUIRE(normals.size() == 12);
    CHECK(normals[0] == near({0, 0, 1}));
    CHECK(normals[3] == near({0, 0, 1}));
    CHECK(normals[6] == near({1, 0, 0}));
    CHECK(uvs[3] == glm::vec2(0.25f, 0));
    CHECK(uvs[9] == glm::vec2(0.25f, 0));
}

TEST_CASE("OBJ corners that agree share a vertex") {
    CHECK(readFaces("vn 0 0 1\nf 1//1 2//1 3//1\nf 1//1 3//1 4//1").meshes.at(0).vertexCount() == 4);
}

TEST_CASE("a concave OBJ face is filled exactly, wherever it starts") {
    const std::string comb = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf";
    const int start = GENERATE(range(0, 8));
    std::string face;
    for (int i = 0; i < 8; ++i) face += " " + std::to_string(1 + ((start + i) % 8));

    const std::vector corners = cornersOf(readObj(comb + face));

    REQUIRE(corners.size() == 18);
    float area = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const float twice = glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]).z;
        CHECK(twice >= 0);
        area += twice / 2;
    }
    CHECK(area == 7);
}

TEST_CASE("OBJ faces are smooth within a smoothing group only") {
    const auto normalOnTheFold = [](const std::string& first, const std::string& second) {
        return cornersOf(readFaces("v 0 0 1\n" + first + "\nf 1 2 4\n" + second + "\nf 1 4 5"), Attribute::Normal)[0];
    };

    CHECK(normalOnTheFold("s 1", "s 1") == near(glm::normalize(glm::vec3(1, 0, 1))));
    CHECK(normalOnTheFold("s 1", "s 2") == near({0, 0, 1}));
    CHECK(normalOnTheFold("s off", "") == near({0, 0, 1}));
}

TEST_CASE("OBJ vertex colours are read from 0 to 1, as bytes, and as polypaint") {
    const std::string text =
        GENERATE("v 0 0 0 1 0.2 0\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\n", "v 0 0 0 255 51 0\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\n",
                 "v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB ffff3300ff000000ff000000\n");

    CHECK(cornersOf(readObj(text + "f 1 2 3"), Attribute::Color)[0] == near({1, 0.2f, 0}));
}

TEST_CASE("OBJ groups become nodes, with a part for each material") {
    const ModelData model = readFaces(
        "g left wing\nusemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\no tail\nf 1 2 4\no\ng left wing\nusemtl a\nf 2 3 4");

    REQUIRE(model.nodes.size() >= 2);
    CHECK(model.nodes[0].name == "left wing");
    CHECK(model.nodes[0].parts.size() == 2);
    CHECK(model.nodes[1].name == "tail");
    CHECK(model.materials.at(model.nodes[1].parts.at(0).material).id == "b");
}

TEST_CASE("an OBJ file may have more vertices than 16 bits count") {
    std::string text;
    for (int i = 0; i < 25'000; ++i) {
        for (const char* rest : {" 0 0\n", " 1 0\n", " 0 1\n"}) text += "v " + std::to_string(i) + rest;
        text += "f -3 -2 -1\n";
    }
    const ModelData model = readObj(text);

    CHECK(model.meshes.at(0).vertexCount() == 75'000);
    CHECK(cornersOf(model).back() == glm::vec3(24'999, 0, 1));
}

TEST_CASE("an OBJ file reads the same however it was saved") {
    using namespace std::string_literals;
    std::string utf16 = "\xFF\xFE";
    for (const char letter : "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"s) utf16 += {letter, '\0'};
    const std::string text = GENERATE_COPY(
        "\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n"s, "v 0 0 0\rv +1 0 0\rv 0 10e-1 0\rf 1 2 3"s,
        "# note\n\n\tv\t0 0 0 \nv 1. .0 0\nv 0 1 0 # too\nf 1 \\\n 2 3 # end"s, utf16);

    CHECK(cornersOf(readObj(text)) == std::vector<glm::vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
}

TEST_CASE("a fault in OBJ is reported with its line and cause") {
    const auto refusal = [](std::string_view statement) {
        const Error error = errorFrom([&] { readFaces(statement); });
        CHECK(error.what() == containing("shape.obj: line 5: "));
        return error.cause();
    };

    CHECK(refusal("f 1 2 5") == containing("the index 5, but there are 4 positions"));
    CHECK(refusal("f 1 2 -5") == containing("outside its list of 4"));
    CHECK(refusal("f 0 1 2") == containing("indices start at 1"));
    CHECK(refusal("f 1/3 2/3 3/3\nvt 0 0") == containing("1 texture coordinates"));
    CHECK(refusal("f 1 2 99999999999999999999") == containing("outside its list"));
    CHECK(refusal("f 1 2 x") == containing("'x' is not a corner"));
    CHECK(refusal("v 1,5 0 0") == containing("comma"));
    CHECK(refusal("v nan 0 0") == containing("not finite"));
}

TEST_CASE("what OBJ holds beside polygons is left out with a warning") {
    const ModelData model = readFaces("f 1 2 3\nl 1 2\nf 1 2\ncurv 0 1 1 2");

    CHECK(cornersOf(model).size() == 3);
    CHECK(textOf(model.warnings) == containing("line 6: lines and points"));
    CHECK(textOf(model.warnings) == containing("line 7: faces with fewer than three"));
    CHECK(textOf(model.warnings) == containing("line 8: 'curv'"));
}

TEST_CASE("an OBJ corner may name a texture coordinate or a normal that there is none of") {
    const ModelData model = readFaces(GENERATE("f 1/0/0 2/0/0 3/0/0", "f 1/1/1 2/2/2 3/3/3", "f 1/-1 2/-1 3/-1"));

    CHECK(cornersOf(model, Attribute::Normal) == std::vector(3, glm::vec3(0, 0, 1)));
    CHECK_FALSE(model.meshes[0].offsetOf(Attribute::TexCoord0));
    CHECK(textOf(model.warnings) == containing("line 5: "));
}

TEST_CASE("faces without area, or too far out for floats, get a warning") {
    CHECK(textOf(readFaces("f 1 2 2").warnings) == containing("no area"));
    CHECK(textOf(readFaces("f 1 2 2\nf 1 2 3").warnings).empty());
    CHECK(textOf(readObj("v 0 5412345.1 0\nv 3 5412345.1 0\nv 0 5412348.4 0\nf 1 2 3").warnings) ==
          containing("precision"));
    CHECK(textOf(readObj("v 0 5e6 0\nv 1e4 5e6 0\nv 0 5.01e6 0\nf 1 2 3").warnings).empty());
}

TEST_CASE("a polygon of 40,000 corners that winds like a comb keeps its area") {
    constexpr int teeth = 10'000;
    std::string text;
    const auto addCorner = [&text](int x, int y) {
        text += "v " + std::to_string(x) + ' ' + std::to_string(y) + " 0\n";
    };
    addCorner(0, -1);
    addCorner(2 * teeth, -1);
    for (int x = 2 * teeth; x > 0; x -= 2) {
        for (const glm::ivec2 step : {glm::ivec2(0, 0), {-1, 0}, {-1, 9}, {-2, 9}}) addCorner(x + step.x, step.y);
    }
    text += 'f';
    for (int corner = 1; corner <= 4 * teeth + 2; ++corner) text += ' ' + std::to_string(corner);

    const ModelData model = readObj(text);

    const std::vector corners = cornersOf<glm::vec3>(model);
    double area = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3)
        area +=
            glm::length(glm::cross(glm::dvec3(corners[i + 1] - corners[i]), glm::dvec3(corners[i + 2] - corners[i]))) /
            2;
    CHECK(area == 11 * teeth);
    CHECK(textOf(model.warnings).empty());
}

TEST_CASE("an OBJ polygon keeps the normals that it is given") {
    const ModelData model = readFaces("vn 0.6 0 0.8\nf 1//1 2//1 -2//-1 -1//-1 # a square");

    CHECK(cornersOf(model, Attribute::Normal) == std::vector(6, glm::vec3(0.6f, 0, 0.8f)));
}

TEST_CASE("an OBJ group that is taken up again stays one part") {
    const ModelData model = readFaces("g a\nf 1 2 3\ng b\nf 1 2 4\ng a\nf 1 3 4");

    REQUIRE(model.nodes.size() == 2);
    REQUIRE(model.nodes[0].parts.size() == 1);
    CHECK(model.meshes.at(0).parts.at(model.nodes[0].parts[0].part).indices.size() == 6);
}

TEST_CASE("'s on' smooths OBJ faces as a numbered group does") {
    const auto normalsWith = [](const std::string& group) {
        return cornersOf(readFaces("v 0 0 1\ns " + group + "\nf 1 2 4\nf 1 4 5"), Attribute::Normal);
    };

    CHECK(normalsWith("on") == normalsWith("7"));
    CHECK(normalsWith("on") != normalsWith("off"));
}

TEST_CASE("OBJ points get a warning, obsolete statements none, and unknown ones no more than twenty") {
    CHECK(textOf(readFaces("usemap a\nmaplib b\nmg 1\nf 1 2 3\np 4").warnings) ==
          "shape.obj: line 9: lines and points are left out\n");

    std::string statements = "f 1 2 3\n";
    for (int i = 0; i < 30; ++i) statements += "odd" + std::to_string(i) + '\n';
    CHECK(readFaces(statements).warnings.size() == 20);
}

TEST_CASE("an OBJ comment may touch a number, and does not continue after a backslash") {
    const ModelData model = readObj("# in C:\\art\\\nv 0 0 2#first\nv 1 0 0\nv 0 1 0\nf 1 2 3");

    CHECK(cornersOf(model).at(0) == glm::vec3(0, 0, 2));
}

TEST_CASE("Visual C++'s NaN in an OBJ normal is repaired, and is not read as 1") {
    const ModelData model = readFaces("vn 1.#QNAN -1.#IND00 0\nf 1//1 2//1 3//1");

    CHECK(cornersOf(model, Attribute::Normal).at(0).x == 0);
    CHECK(textOf(model.warnings) == containing("not finite"));
}

TEST_CASE("OBJ colours from 0 to 255 are scaled with their alpha") {
    const ModelData model = readObj("v 0 0 0 255 0 51 51\nv 1 0 0 0 0 0 1\nv 0 1 0 0 0 0 1\nf 1 2 3");

    CHECK(cornersOf<glm::vec4>(model, Attribute::Color).at(0) == glm::vec4(1, 0, 0.2f, 0.2f));
    CHECK(cornersOf<glm::vec4>(model, Attribute::Color).at(1).a == 1);
}

}  // namespace s3d::test
