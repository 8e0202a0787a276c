#pragma once

#include <cstdint>

// Each is at least the specification's minimum. docs/limits.md lists them for users.
namespace shaderscope::wgsl::limits {

// These two bound all recursion over the syntax tree.
inline constexpr std::uint32_t kExpressionNesting = 250;
inline constexpr std::uint32_t kStatementNesting = 127;
// This one bounds all recursion over types and constants.
inline constexpr std::uint32_t kTypeNesting = 255;

/// A name is repeated in each message, type and entry point that has to do with it.
inline constexpr std::uint32_t kNameBytes = 1024;
inline constexpr std::uint32_t kParameters = 255;
inline constexpr std::uint32_t kStructMembers = 16'383;
inline constexpr std::uint32_t kCaseSelectors = 16'383;
inline constexpr std::uint32_t kArrayElementsOutsideStorage = 65'535;
inline constexpr std::uint32_t kArrayConstructorArguments = 32'767;
inline constexpr std::uint64_t kTypeBytes = 0xFFFF'FFFF;
/// Each entry point is followed through all that it uses, which would otherwise cost their product.
inline constexpr std::uint32_t kEntryPointUses = 10'000'000;
/// Inputs, outputs and workgroup variables that are listed again because entry points share them.
inline constexpr std::uint32_t kRepeatedListings = 250'000;
/// Each texture, sampler and pointer is followed through all the helpers that it is passed to.
inline constexpr std::uint32_t kStepsThroughCalls = 1'000'000;
inline constexpr std::uint32_t kImportedFiles = 10'000;
inline constexpr std::uint32_t kComposedBytes = 64U << 20U;
inline constexpr std::uint32_t kIncludeDepth = 200;
inline constexpr std::uint32_t kPathSegments = 64;
inline constexpr std::uint32_t kDiagnostics = 5'000;

}  // namespace shaderscope::wgsl::limits
