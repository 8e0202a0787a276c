#include "app/host/files.h"

#include "core/identify.h"

#include <fmt/core.h>

#include <QFile>
#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace shaderscope::host {
namespace {

namespace fs = std::filesystem;

FileContent unreadable(std::string_view cause) {
    return {.failure = fmt::format("Cannot read this file: {}.", cause)};
}

FileContent unreadable(std::error_code error) {
    return error == std::errc::no_such_file_or_directory ? unreadable("it does not exist")
                                                         : unreadable(error.message());
}

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

/// Says what stands at a path in place of a regular file.
Failure obstacleAt(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) return "it is a folder";
    if (fs::is_other(status)) return "it is a pipe, socket or device, not a regular file";
    return std::nullopt;
}

/// QSaveFile follows a link by its text alone, so a `..` in it would go astray behind a linked folder.
fs::path behindLinks(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int i = 0; i < kMostLinks && fs::is_symlink(path, error); ++i) {
        const fs::path target = path.parent_path() / fs::read_symlink(path, error);
        const fs::path folder = fs::canonical(target.has_parent_path() ? target.parent_path() : ".", error);
        path = error ? target : folder / target.filename();
    }
    return path;
}

/// `read(destination, count)` returns fewer bytes than asked only at the end. The file may have changed size.
FileContent readToEnd(std::size_t expectedSize, auto read) {
    std::string bytes;
    for (std::size_t room = expectedSize + 1; bytes.size() <= kMaxInputBytes; room *= 2) {
        const std::size_t filled = bytes.size();
        bytes.resize(std::min<std::size_t>(room, kMaxInputBytes + 1));
        const std::size_t wanted = bytes.size() - filled;
        const std::size_t count = read(bytes.data() + filled, wanted);
        if (count < wanted) {
            bytes.resize(filled + count);
            return {.bytes = std::move(bytes)};
        }
    }
    return {.failure = sizeRefusal(bytes.size())};
}

}  // namespace

fs::path toPath(const QString& path) {
    return QFile(path).filesystemFileName();
}

std::string pathName(const fs::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

fs::path pathNamed(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

FileContent readFile(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        const Failure obstacle = obstacleAt(path);
        return obstacle ? unreadable(*obstacle) : unreadable(error);
    }
    if (Failure refusal = sizeRefusal(size)) return {.failure = std::move(refusal)};

    std::ifstream file;
    file.rdbuf()->pubsetbuf(nullptr, 0);
    file.open(path, std::ios::binary);
    if (!file) return unreadable(lastSystemError());
    FileContent content = readToEnd(size, [&](char* destination, std::size_t count) {
        return static_cast<std::size_t>(file.read(destination, static_cast<std::streamsize>(count)).gcount());
    });
    return file.bad() ? unreadable(lastSystemError()) : std::move(content);
}

FileContent readStream(std::FILE* stream) {
    FileContent content = readToEnd(
        BUFSIZ, [&](char* destination, std::size_t count) { return std::fread(destination, 1, count, stream); });
    return std::ferror(stream) != 0 ? unreadable(lastSystemError()) : std::move(content);
}

AtomicFile::AtomicFile(const fs::path& path) : m_failure(obstacleAt(path)) {
    const fs::path target = behindLinks(path);
    m_file.setFileName(QFile(target).fileName());
    std::error_code ignored;
    if (fs::is_symlink(target, ignored)) m_failure = "its links lead in a circle";
    if (toPath(m_file.fileName()) != target) m_failure = "its path is not valid Unicode";
    if (!m_failure) check(m_file.open(QIODevice::WriteOnly));
}

void AtomicFile::write(std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    errno = 0;
    if (!m_failure) checkWrite(m_file.write(bytes.data(), size) == size);
}

void AtomicFile::commit() {
    // QSaveFile::commit of Qt 6.4 overlooks a failure of its own last flush, as on a full disk.
    errno = 0;
    if (!m_failure) checkWrite(m_file.flush());
    if (!m_failure) check(m_file.commit());
}

/// Qt 6.4 loses the cause of a write that stops partway, as on a disk that fills up.
void AtomicFile::checkWrite(bool succeeded) {
    const std::error_code cause = lastSystemError();
    check(succeeded);
    if (!succeeded && cause) m_failure = cause.message();
}

void AtomicFile::check(bool succeeded) {
    if (!succeeded) m_failure = m_file.errorString().toStdString();
}

Failure writeAtomically(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
    return file.failure();
}

}  // namespace shaderscope::host
