#!/usr/bin/env bash
# Installs what Shaderscope needs on Debian 12 or later:
# packaging/setup.sh [test] [lint] [bench] [screenshots] [fuzz] [package]
#
# GCC and CMake must be there already, since Debian's are too old.
# Libraries that the system lacks, or has too old, are built from Debian's source archives into a cache that all
# checkouts share and that the CMake presets search. With nothing missing, this changes nothing and needs no network.
set -euo pipefail

readonly cache=$HOME/.cache/shaderscope
readonly prefix=$cache/prefix
readonly work=$cache/work

# The xcb plugin comes with the Qt libraries.
readonly build_packages=(
    binutils libc6-dev ninja-build qt6-base-dev qt6-svg-dev fonts-dejavu-core glslang-tools
    libfmt-dev libicu-dev nlohmann-json3-dev libtomlplusplus-dev libbenchmark-dev libgtest-dev libgmock-dev
)
readonly source_build_packages=(extra-cmake-modules perl python3 xz-utils)
readonly test_packages=(python3 python3-jsonschema xvfb xauth xdotool)
readonly lint_packages=(clang-format-22 clang-tidy-22 shellcheck git python3 flake8 mypy)

# A library is built again when its revision here changes.
readonly spirv_revision=2025.1-1
readonly highlighting_revision=5.103-2

say() { printf 'setup: %s\n' "$*" >&2; }
die() { say "$*"; exit 1; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 && return
    tail -n 40 "$work/log" >&2
    die "failed: $*"
}

require_version() {  # NAME MINIMUM COMMAND...
    local found
    found=$("${@:3}" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p) || true
    dpkg --compare-versions "${found:-0}" ge "$2" ||
        die "$1 $2 or later is needed, but the PATH has ${found:-none}; see docs/building.md"
}

# --- Debian packages ---

apt_as_root() {
    local elevate=()
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "packages are missing: run this as root, or install sudo"
        elevate=(sudo)
    fi
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@"
}

refresh_package_lists() {
    [[ -n ${lists_are_fresh:-} ]] && return
    # One unreachable third-party source fails the update, and is no reason to stop.
    apt_as_root update || say "some package lists could not be updated"
    lists_are_fresh=1
}

# Prints those of the named packages that are not installed.
missing() {
    local installed name
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for name; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $name"$'\n'* ]] || echo "$name"
    done
}

install_packages() {
    local names
    mapfile -t names < <(missing "$@")
    ((${#names[@]})) || return 0
    say "installing ${names[*]}"
    refresh_package_lists
    quietly apt_as_root install -y --no-install-recommends "${names[@]}"
}

is_installed() {  # PACKAGE MINIMUM_VERSION
    [[ -z $(missing "$1") ]] && dpkg --compare-versions "$(dpkg-query -W -f '${Version}' "$1")" ge "$2"
}

is_available() {  # PACKAGE MINIMUM_VERSION
    local candidate
    refresh_package_lists
    candidate=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
    [[ -n $candidate ]] && dpkg --compare-versions "$candidate" ge "$2"
}

# --- Libraries built from source ---

# Runs apt-get with a source list and state of our own, so that the system's stay as they are.
private_apt() {
    apt-get -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts="$work/apt/parts" \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" "$@"
}

prepare_source_lists() {
    [[ -d $work/apt ]] && return
    local mirror suite
    # shellcheck disable=SC2016 # The placeholder is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || die "apt knows no Debian mirror to take source archives from"
    mkdir -p "$work"/apt/{parts,lists/partial,cache/archives/partial}
    for suite in bookworm trixie; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done >"$work/apt/sources.list"
    quietly private_apt update
}

# unpack PACKAGE/SUITE SHA256: leaves the upstream source in $work/PACKAGE/source.
unpack() {
    local folder=$work/${1%/*} archive
    prepare_source_lists
    mkdir -p "$folder/source"
    (cd "$folder" && quietly private_apt source --download-only "$1")
    archive=$(echo "$folder"/*.orig.tar.?z)
    [[ $(sha256sum <"$archive") == "$2  -" ]] || die "the archive of $1 does not have the expected SHA-256"
    tar -xf "$archive" -C "$folder/source" --strip-components=1 --no-same-owner
}

# build PACKAGE NAME REVISION CMAKE_OPTION...: installs into $prefix/NAME, where find_package(NAME) looks.
# The folder appears by one rename, so an interrupted build leaves nothing that looks finished.
build() {
    local folder=$work/$1 name=$2 revision=$3
    shift 3
    quietly cmake -S "$folder/source" -B "$folder/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_PREFIX="$folder/install" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    quietly cmake --build "$folder/build" --target install --parallel "$(nproc)"
    echo "$revision" >"$folder/install/revision"
    mkdir -p "$prefix"
    [[ ! -e $prefix/$name ]] || mv "$prefix/$name" "$folder/outdated"
    mv "$folder/install" "$prefix/$name"
}

is_built() {  # NAME REVISION
    [[ -f $prefix/$1/revision && $(<"$prefix/$1/revision") == "$2" ]]
}

build_spirv_tools() {
    say "building SPIRV-Tools (about a minute, once)"
    unpack spirv-headers/trixie 64ea06bf123c5c063a6be01dd45adec6a30cc0862000781ca18f9104693b722c
    unpack spirv-tools/trixie 6895160d5a842552eda6412440747cbadddd47005957bc43bb03926162686777
    # Only the static core library: the optimiser and its kin take ten times as long.
    # shellcheck disable=SC2016 # The variables are CMake's.
    sed -i -E -e '/^add_subdirectory\((opt|reduce|fuzz|link|lint|diff|tools|test|examples)\)/d' \
        -e 's/(add_library\(\$\{SPIRV_TOOLS\}-shared SHARED)/\1 EXCLUDE_FROM_ALL/' \
        -e 's/(set\(SPIRV_TOOLS_TARGETS \S+) \S+-shared/\1/' \
        "$work"/spirv-tools/source/{,source/}CMakeLists.txt
    build spirv-headers SPIRV-Headers "$spirv_revision" -DSPIRV_HEADERS_ENABLE_TESTS=OFF
    build spirv-tools SPIRV-Tools "$spirv_revision" -DSPIRV-Headers_SOURCE_DIR="$work/spirv-headers/source" \
        -DSPIRV_SKIP_TESTS=ON -DSPIRV_SKIP_EXECUTABLES=ON -DSPIRV_WERROR=OFF
}

build_highlighting() {
    local source=$work/ksyntax-highlighting/source
    say "building KSyntaxHighlighting for Qt 6 (about half a minute, once)"
    unpack ksyntax-highlighting/bookworm 49198fad25183f8307ec8817f1de6444d5c00d690b210f8b5ce8c408009b3620
    # Only the library, with GLSL and the definitions that it includes.
    sed -i -E '/add_subdirectory\((examples|cli|quick)\)|^ecm_install_po_files|^generate_\w*syntax_definition/d' \
        "$source"/{,src/,data/}CMakeLists.txt
    # Nothing is downloaded, and Qt Network would add ten libraries to every start.
    sed -i -E '/^ *(definitiondownloader\.cpp|DefinitionDownloader)$/d' "$source/src/lib/CMakeLists.txt"
    find "$source/data/syntax" -name '*.xml' \
        ! -name glsl.xml ! -name comments.xml ! -name alert.xml ! -name modelines.xml ! -name spdx-comments.xml -delete
    build ksyntax-highlighting KF5SyntaxHighlighting "$highlighting_revision" \
        -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF -DNO_STANDARD_PATHS=ON -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF
}

main() {
    local packages=("${build_packages[@]}") builds=() group step
    for group; do
        case $group in
        test) packages+=("${test_packages[@]}") ;;
        lint) packages+=("${lint_packages[@]}") ;;
        bench) packages+=(time xz-utils spirv-cross libspirv-cross-c-shared-dev) ;;
        screenshots) packages+=(imagemagick) ;;
        fuzz) packages+=(clang-22 libclang-rt-22-dev) ;;
        package) packages+=(dpkg-dev file help2man) ;;
        *) die "unknown group '$group': expected test, lint, bench, screenshots, fuzz or package" ;;
        esac
    done
    if ! command -v apt-get >/dev/null; then
        say "this system has no apt; install the libraries that docs/building.md lists"
        return
    fi

    require_version GCC 16 "${CXX:-c++}" -dumpversion
    require_version CMake 4.4 cmake --version

    mkdir -p "$cache"
    exec 9>"$cache/lock"
    flock --nonblock 9 || { say "waiting for another set-up to finish"; flock 9; }
    rm -rf "$work"
    mkdir "$work"

    if ! is_built SPIRV-Tools "$spirv_revision"; then
        if is_installed spirv-tools 2025.1~ || is_available spirv-tools 2025.1~; then
            packages+=(spirv-tools spirv-headers)
        else
            builds+=(build_spirv_tools)
        fi
    fi
    if ! is_built KF5SyntaxHighlighting "$highlighting_revision"; then
        if is_installed libkf6syntaxhighlighting-dev 6 || is_available libkf6syntaxhighlighting-dev 6; then
            packages+=(libkf6syntaxhighlighting-dev)
        else
            builds+=(build_highlighting)
        fi
    fi
    ((${#builds[@]} == 0)) || packages+=("${source_build_packages[@]}")

    install_packages "${packages[@]}"
    for step in "${builds[@]}"; do "$step"; done
    rm -rf "$work"
}

main "$@"
