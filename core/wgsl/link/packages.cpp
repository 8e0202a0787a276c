#include "core/wgsl/link/packages.h"

#include "core/base/ascii.h"
#include "core/wgsl/link/paths.h"

#include <fmt/format.h>

namespace shaderscope::wgsl {
namespace {

std::string below(std::string folder, std::span<const std::string_view> segments) {
    for (const std::string_view segment : segments) folder = joinPath(folder, segment);
    return folder;
}

std::string_view declaredImportPath(std::string_view text) {
    constexpr std::string_view kDirective = "#define_import_path";
    for (std::size_t at = text.find(kDirective); at != std::string_view::npos; at = text.find(kDirective, at + 1)) {
        const std::size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
        if (before != std::string_view::npos && text[before] != '\n' && text[before] != '\r') continue;
        const std::size_t start = std::min(text.find_first_not_of(" \t", at + kDirective.size()), text.size());
        return text.substr(start, text.find_first_of(" \t\r\n;/", start) - start);
    }
    return {};
}

}  // namespace

Packages::Packages(SourceFiles& files, const std::vector<std::string>& includeFolders) : m_files(files) {
    for (const std::string& given : includeFolders) {
        const auto nameEnd = std::ranges::find_if_not(given, isWordCharacter);
        const bool isNamed = nameEnd != given.begin() && nameEnd != given.end() && *nameEnd == '=';
        m_includeFolders.push_back(files.canonical(isNamed ? std::string(nameEnd + 1, given.end()) : given));
        m_namedFolders.try_emplace(isNamed ? std::string(given.begin(), nameEnd) : lastPartOf(m_includeFolders.back()),
                                   m_includeFolders.back());
    }
}

Package* Packages::packageIn(const std::string& folder) {
    const auto [entry, isNew] = m_packages.try_emplace(folder);
    Package& package = entry->second;
    if (!isNew) return &package;
    if (const FileSource::Content* manifest = m_files.read(joinPath(folder, "wesl.toml"))) {
        package.manifestFolder = folder;
        package.manifest =
            manifest->failure.empty() ? readManifest(manifest->text) : Manifest{.problem = manifest->failure};
        package.roots = {m_files.canonical(joinPath(folder, package.manifest.root))};
    } else {
        package.roots = {folder, joinPath(folder, "src"), joinPath(folder, "shaders"), joinPath(folder, "src/shaders")};
    }
    return &package;
}

// With no wesl.toml above it, the main file's package can start in any folder that holds the file.
Package& Packages::mainPackage() {
    if (m_main != nullptr) return *m_main;
    const std::vector<std::string> folders = ancestorsOf(parentOf(m_files.mainPath()));
    for (const std::string& folder : folders) {
        if (m_files.read(joinPath(folder, "wesl.toml")) != nullptr) return *(m_main = packageIn(folder));
    }
    m_main = &m_packages[""];
    m_main->roots = folders;
    return *m_main;
}

Packages::Found Packages::findModule(const Unit& from, const Path& module) {
    // Bevy's quoted paths start from the assets folder, which is somewhere above the shader.
    if (!module.file.empty()) return findFile(from, ancestorsOf(parentOf(from.path)), module.file);
    const std::string spelling = fmt::format("{}", fmt::join(module.segments, "::"));
    if (module.isDirective) {
        if (std::string file = declaredModule(spelling); !file.empty()) return {std::move(file), from.package};
    }
    const std::span<const std::string_view> segments = module.segments;
    if (segments[0] == "super") return findAbove(from, segments, spelling);
    if (segments[0] == "package") return findInPackage(*from.package, segments.subspan(1), spelling);

    const std::string_view name = segments[0];
    std::vector<std::string> folders;
    std::string installedName(name);
    if (const auto listed = from.package->manifest.dependencies.find(name);
        listed != from.package->manifest.dependencies.end()) {
        installedName = listed->second.package;
        if (!listed->second.path.empty())
            folders.push_back(m_files.canonical(joinPath(from.package->manifestFolder, listed->second.path)));
    }
    for (const std::string_view key : {name, std::string_view(installedName)}) {
        if (const auto named = m_namedFolders.find(key); named != m_namedFolders.end())
            folders.push_back(named->second);
    }
    const bool isPlaced = !folders.empty();
    for (const std::string& folder : m_includeFolders) folders.push_back(joinPath(folder, installedName));
    for (const std::string& folder : ancestorsOf(parentOf(from.path))) {
        for (const std::string_view store : {"node_modules", "crates"})
            folders.push_back(joinPath(joinPath(folder, store), installedName));
    }

    std::optional<Found> miss;
    for (const std::string& folder : folders) {
        Package& package = *packageIn(folder);
        Found found = findInPackage(package, segments.subspan(1), spelling);
        if (!found.file.empty()) {
            m_foundPackages.emplace(name);
            return found;
        }
        if (!miss && (isPlaced || m_foundPackages.contains(name) || !package.manifestFolder.empty()))
            miss = std::move(found);
    }
    if (miss) return *miss;
    return {.problem = fmt::format(
                "the package '{}' was not found; add the folder that holds it to the include folders (-I)", name)};
}

Packages::Found Packages::findInPackage(Package& package, std::span<const std::string_view> segments,
                                        std::string_view spelling) {
    if (!package.manifest.problem.empty()) {
        return {.problem = fmt::format("'{}' cannot be read: {}",
                                       m_files.nameOf(joinPath(package.manifestFolder, "wesl.toml")),
                                       package.manifest.problem)};
    }
    const auto stemIn = [&](const std::string& root) {
        return segments.empty() ? joinPath(root, "package") : below(root, segments);
    };
    for (const std::string& root : package.roots) {
        if (std::string file = moduleFile(stemIn(root)); !file.empty()) return {std::move(file), &package};
    }
    return missingModule(spelling, stemIn(package.roots[0]));
}

Packages::Found Packages::findAbove(const Unit& from, std::span<const std::string_view> segments,
                                    std::string_view spelling) {
    const bool isRootKnown = !from.package->manifestFolder.empty();
    // The package's own module stands for the root folder itself.
    std::string folder = lastPartOf(withoutExtension(from.path)) == "package" ? parentOf(from.path) : from.path;
    for (; !segments.empty() && segments[0] == "super"; segments = segments.subspan(1)) {
        if (isRootKnown && folder == from.package->roots[0])
            return {.problem = fmt::format("'{}' leads out of the package", spelling)};
        folder = parentOf(folder);
    }
    std::string file = moduleFile(below(folder, segments));
    if (file.empty() && segments.empty()) file = moduleFile(joinPath(folder, "package"));
    if (!file.empty()) return {std::move(file), from.package};
    return missingModule(spelling, below(folder, segments));
}

Packages::Found Packages::missingModule(std::string_view spelling, const std::string& stem) const {
    return {.problem = fmt::format("the module '{}' was not found: there is no '{}.wesl' or '.wgsl'", spelling,
                                   m_files.nameOf(stem))};
}

std::string Packages::moduleFile(const std::string& stem) {
    if (stem == withoutExtension(m_files.mainPath())) return m_files.mainPath();
    for (const std::string_view extension : {".wesl", ".wgsl", ".WESL", ".WGSL"}) {
        const std::string file = stem + std::string(extension);
        if (m_files.read(file) != nullptr) return m_files.canonical(file);
    }
    return {};
}

Packages::Found Packages::findInclude(const Unit& from, const std::string& includer, std::string_view relative) {
    return findFile(from, {parentOf(includer), parentOf(m_files.mainPath())}, relative);
}

Packages::Found Packages::findFile(const Unit& from, std::vector<std::string> folders, std::string_view relative) {
    folders.insert(folders.begin() + 1, m_includeFolders.begin(), m_includeFolders.end());
    for (const std::string& folder : folders) {
        std::string file = m_files.canonical(joinPath(folder, relative));
        if (m_files.read(file) != nullptr) return {std::move(file), from.package};
    }
    return {.problem = fmt::format("'{}' was not found beside this file or in the include folders (-I)", relative)};
}

std::string Packages::declaredModule(const std::string& spelling) {
    if (!m_declaredModules) {
        m_declaredModules.emplace();
        std::vector<std::string> folders = m_includeFolders;
        folders.insert(folders.begin(), parentOf(m_files.mainPath()));
        for (const std::string& folder : folders) {
            for (const std::string& listed : m_files.listWgsl(folder)) {
                const FileSource::Content* content = m_files.read(listed);
                const std::string_view declared = content != nullptr ? declaredImportPath(content->text) : "";
                if (!declared.empty()) m_declaredModules->try_emplace(std::string(declared), m_files.canonical(listed));
            }
        }
    }
    const auto found = m_declaredModules->find(spelling);
    if (found == m_declaredModules->end()) return {};
    m_foundPackages.emplace(spelling.substr(0, spelling.find(':')));
    return found->second;
}

}  // namespace shaderscope::wgsl
