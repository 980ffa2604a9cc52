#include "precheck.hpp"

#include "xylos/convert/converter.hpp"
#include "xylos/core/xml.hpp"

#include <rapidjson/document.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

namespace xylos::convert {
namespace {

using Json = rapidjson::Value;

void require_shallow(const Json& value, int depth) {
    require_within_limits(0, depth);
    if (value.IsArray()) {
        std::for_each(value.Begin(), value.End(), [&](const Json& each) { require_shallow(each, depth + 1); });
    } else if (value.IsObject()) {
        for (auto member = value.MemberBegin(); member != value.MemberEnd(); ++member) {
            require_shallow(member->value, depth + 1);
        }
    }
}

std::span<const Json> array_in(const Json& object, const char* key) {
    const bool has = object.IsObject() && object.HasMember(key) && object[key].IsArray();
    return has ? std::span(object[key].Begin(), object[key].End()) : std::span<const Json>();
}

void check_gltf(std::string_view text) {
    rapidjson::Document json;
    if (json.Parse<rapidjson::kParseIterativeFlag>(text.data(), text.size()).HasParseError()) {
        throw core::Error("the file is damaged or incomplete (its JSON breaks off at byte {})", json.GetErrorOffset());
    }
    require_shallow(json, 0);
    for (const Json& accessor : array_in(json, "accessors")) {
        if (accessor.IsObject() && accessor.HasMember("count") && accessor["count"].IsNumber() &&
            accessor["count"].GetDouble() > 3.0 * limits::triangles) {
            throw core::Error("it has more than {} triangles", limits::triangles);
        }
    }
    const auto nodes = array_in(json, "nodes");
    require_within_limits(nodes.size(), 0);
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const Json& child : array_in(nodes[i], "children")) {
            if (!child.IsUint() || child.GetUint() >= nodes.size() || std::exchange(parents[child.GetUint()], i)) {
                throw core::Error("the file is damaged (node {} has a child that is missing or shared)", i);
            }
        }
    }
    for (auto ancestor : parents) {
        for (int depth = 1; ancestor; ancestor = parents[*ancestor]) {
            require_within_limits(0, ++depth);
        }
    }
}

/// Counts a Collada file's nodes as they will be once each `instance_node` has been copied in.
class ColladaCount {
public:
    explicit ColladaCount(const tinyxml2::XMLElement& root) {
        index(root);
        for (const auto* library : core::children(root)) {
            if (core::name_of(*library) == "library_visual_scenes") {
                std::ranges::for_each(core::children(*library), [this](const auto* scene) { count(*scene, 0); });
            }
        }
    }

private:
    void index(const tinyxml2::XMLElement& element) {
        for (const char* key : {"id", "name"}) {
            if (const char* value = element.Attribute(key);
                value != nullptr && (core::name_of(element) == "node" || core::name_of(element) == "visual_scene")) {
                nodes_[value].push_back(&element);
            }
        }
        std::ranges::for_each(core::children(element), [this](const auto* child) { index(*child); });
    }

    void count(const tinyxml2::XMLElement& node, int depth) {
        require_within_limits(++total_, depth);
        for (const auto* child = node.FirstChildElement("node"); child != nullptr;
             child = child->NextSiblingElement("node")) {
            count(*child, depth + 1);
        }
        for (const auto* copy = node.FirstChildElement("instance_node"); copy != nullptr;
             copy = copy->NextSiblingElement("instance_node")) {
            const std::string_view url = core::attribute(*copy, "url").value_or("");
            for (const auto* named : nodes_[url.substr(url.empty() ? 0 : 1)]) {
                count(*named, depth + 1);
            }
        }
    }

    std::map<std::string_view, std::vector<const tinyxml2::XMLElement*>> nodes_;
    std::size_t total_ = 0;
};

void check_collada(std::string_view text) {
    tinyxml2::XMLDocument document;
    const tinyxml2::XMLError error = document.Parse(text.data(), text.size());
    require_within_limits(0, error == tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED ? limits::nested_nodes + 1 : 0);
    if (error != tinyxml2::XML_SUCCESS) {
        throw core::Error("the file is damaged or incomplete (its XML goes wrong at line {})", document.ErrorLineNum());
    }
    for (const auto* root = document.RootElement(); root != nullptr; root = root->NextSiblingElement()) {
        const ColladaCount counted(*root);
    }
}

} // namespace

void require_within_limits(std::size_t nodes, int depth) {
    if (depth > limits::nested_nodes) {
        throw core::Error("its nodes are nested more than {} deep", limits::nested_nodes);
    }
    if (nodes > limits::nodes) {
        throw core::Error("it has more than {} nodes", limits::nodes);
    }
}

void precheck(const Path& file) {
    const std::string extension = core::extension_of(file);
    if (extension == ".blend") {
        throw core::Error("this is Blender's own format; export it with File > Export > glTF 2.0");
    }
    if (std::error_code ignored; is_directory(file, ignored)) {
        throw core::Error("this is a folder; name a level's file");
    }
    if (!is_scene_file(file) && extension != ".obj") {
        throw core::Error(
            "'{}' is not a format that Xylos reads; use .xml, .glb, .gltf, .fbx or .dae, or .obj for a model",
            extension);
    }
    const std::string bytes = core::read_file(file);
    if (bytes.empty()) {
        throw core::Error("the file is empty");
    }
    if (bytes.starts_with("version https://git-lfs")) {
        throw core::Error("this is a Git LFS pointer, not the file itself; run 'git lfs pull'");
    }
    // A GLB begins with its mark, version and length, and then the length and type of its JSON.
    std::array<std::uint32_t, 5> header{};
    std::memcpy(header.data(), bytes.data(), std::min(bytes.size(), sizeof(header)));
    if (bytes.starts_with("glTF") && header[2] > bytes.size()) {
        throw core::Error("the file is cut short: it has {} of its {} bytes", bytes.size(), header[2]);
    }
    if (bytes.starts_with("glTF")) {
        check_gltf(std::string_view(bytes).substr(std::min(bytes.size(), sizeof(header)), header[3]));
    } else if (extension.starts_with(".gl")) {
        check_gltf(bytes);
    } else if (extension == ".dae") {
        check_collada(bytes);
    } else if (extension == ".fbx") {
        check_fbx(bytes);
    }
}

} // namespace xylos::convert
