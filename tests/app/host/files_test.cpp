#include "app/host/files.h"

#include "app/host/folders.h"
#include "core/identify.h"
#include "tests/app/host/scratch_folder.h"

#include <gmock/gmock.h>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#endif

namespace shaderscope::host {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

auto failsWith(const char* cause) {
    return testing::Optional(testing::HasSubstr(cause));
}

std::vector<std::string> shadersIn(const ScratchFolder& folder) {
    std::vector<std::string> names;
    for (const FolderEntry& entry : findShaders(folder.path())) {
        names.push_back(entry.failure.value_or(entry.path.lexically_relative(folder.path()).generic_string()));
    }
    return names;
}

TEST(ReadFile, GivesEveryByte) {
    const ScratchFolder folder;
    for (const std::string& bytes : {std::string(), std::string("a\r\n\0\x1a", 5), std::string(100'000, 'x')}) {
        const FileContent content = readFile(folder.add("a", bytes));
        EXPECT_EQ(content.failure, std::nullopt);
        EXPECT_EQ(content.bytes, bytes);
    }
}

TEST(ReadFile, NamesTheCauseOfAFailure) {
    const ScratchFolder folder;
    EXPECT_THAT(readFile(folder.path() / "absent").failure, failsWith("does not exist"));
    EXPECT_THAT(readFile(folder.path()).failure, failsWith("is a folder"));
    const fs::path huge = folder.add("huge");
    resize_file(huge, kMaxInputBytes + 1);
    EXPECT_THAT(readFile(huge).failure, failsWith("64 MiB"));
}

TEST(ReadFile, SaysWhenPermissionIsLacking) {
    const ScratchFolder folder;
    const fs::path file = folder.add("secret");
    permissions(file, fs::perms::none);
    if (std::ifstream(file)) GTEST_SKIP() << "this user can read any file";
    EXPECT_THAT(readFile(file).failure, failsWith("Permission denied"));
}

TEST(AtomicFile, LeavesTheOldFileUntilCommitted) {
    const ScratchFolder folder;
    const fs::path file = folder.add("report", "old");
    AtomicFile(file).write("new");
    EXPECT_EQ(readFile(file).bytes, "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    EXPECT_EQ(writeAtomically(file, "new"), std::nullopt);
    EXPECT_EQ(readFile(file).bytes, "new");
}

TEST(AtomicFile, NamesTheCauseOfAFailure) {
    const ScratchFolder folder;
    EXPECT_THAT(writeAtomically(folder.path(), "x"), failsWith("is a folder"));
    EXPECT_THAT(writeAtomically(folder.path() / "absent" / "report", "x"), failsWith("No such file or directory"));
}

TEST(FindShaders, SearchesEveryDepthInAStableOrder) {
    const ScratchFolder folder;
    for (const char* name : {"z.wgsl", "b [x]/deep/B.SPV", "a.spvasm", "notes.txt", "c.wgsl/d.Wgsl"}) folder.add(name);
    EXPECT_THAT(shadersIn(folder), ElementsAre("a.spvasm", "b [x]/deep/B.SPV", "c.wgsl/d.Wgsl", "z.wgsl"));
}

TEST(FindShaders, SaysWhenThereAreNone) {
    EXPECT_THAT(shadersIn({}), ElementsAre(testing::HasSubstr("no shader files")));
}

#ifdef Q_OS_LINUX
TEST(FindShaders, KnowsAModuleUnderAnyName) {
    const ScratchFolder folder;
    folder.add("compiled.bin", "\x03\x02\x23\x07");
    folder.add("other.bin", "data");
    EXPECT_THAT(shadersIn(folder), ElementsAre("compiled.bin"));
}

TEST(FindShaders, FollowsLinksButVisitsNoFolderTwice) {
    const ScratchFolder folder;
    const ScratchFolder elsewhere;
    folder.add("real/a.wgsl");
    elsewhere.add("b.wgsl");
    create_directory_symlink(folder.path(), folder.path() / "real/loop");
    create_directory_symlink(folder.path() / "real", folder.path() / "alias");
    create_directory_symlink(elsewhere.path(), folder.path() / "library");
    EXPECT_THAT(shadersIn(folder), ElementsAre("library/b.wgsl", "real/a.wgsl"));
}

TEST(AtomicFile, KeepsPermissionsAndLinks) {
    const ScratchFolder folder;
    const fs::path file = folder.add("real", "old");
    const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
    permissions(file, mode);
    create_symlink(file, folder.path() / "link");
    EXPECT_EQ(writeAtomically(folder.path() / "link", "new"), std::nullopt);
    EXPECT_EQ(readFile(file).bytes, "new");
    EXPECT_EQ(status(file).permissions(), mode);
}

TEST(AtomicFile, FollowsARelativeLinkInALinkedFolder) {
    const ScratchFolder folder;
    const fs::path meant = folder.add("real/report", "old");
    const fs::path other = folder.add("report", "unrelated");
    create_directory(folder.path() / "real/inner");
    fs::create_symlink("../report", folder.path() / "real/inner/link");
    fs::create_directory_symlink("real/inner", folder.path() / "alias");
    EXPECT_EQ(writeAtomically(folder.path() / "alias/link", "new"), std::nullopt);
    EXPECT_EQ(readFile(meant).bytes, "new");
    EXPECT_EQ(readFile(other).bytes, "unrelated");
}

TEST(AtomicFile, LeavesACircleOfLinksAlone) {
    const ScratchFolder folder;
    fs::create_symlink("a", folder.path() / "b");
    fs::create_symlink("b", folder.path() / "a");
    EXPECT_EQ(writeAtomically(folder.path() / "a", "new"), "its links lead in a circle");
    EXPECT_TRUE(is_symlink(folder.path() / "a"));
}

TEST(AtomicFile, RunningOutOfRoomLeavesTheOldFile) {
    const ScratchFolder folder;
    const fs::path file = folder.add("report", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{.rlim_cur = 10, .rlim_max = usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    // The smaller size fits Qt's buffer, and fails only when that is flushed.
    for (const std::size_t size : {100, 100'000}) {
        setrlimit(RLIMIT_FSIZE, &tight);
        const Failure failure = writeAtomically(file, std::string(size, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(failure, failsWith("too large"));
        EXPECT_EQ(readFile(file).bytes, "old");
    }
}

TEST(Files, APipeIsNeitherReadNorReplaced) {
    const ScratchFolder folder;
    const fs::path pipe = folder.path() / "pipe.wgsl";
    ASSERT_EQ(mkfifo(pipe.c_str(), S_IRWXU), 0);
    EXPECT_THAT(readFile(pipe).failure, failsWith("pipe"));
    EXPECT_THAT(writeAtomically(pipe, "x"), failsWith("pipe"));
    EXPECT_TRUE(is_fifo(pipe));
}

TEST(Files, ANameThatIsNotUnicodeIsReadButNeverMiswritten) {
    const ScratchFolder folder;
    const fs::path file = folder.add("caf\xe9.wgsl", "x");
    EXPECT_EQ(readFile(file).bytes, "x");
    EXPECT_THAT(shadersIn(folder), ElementsAre("caf\xe9.wgsl"));
    EXPECT_THAT(writeAtomically(file, "y"), failsWith("Unicode"));
}
#endif

}  // namespace
}  // namespace shaderscope::host
