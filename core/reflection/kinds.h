#pragma once

#include "core/reflection/binding.h"

namespace shaderscope {

constexpr bool isArray(const DataType& type) {
    return type.kind == DataKind::Array || type.kind == DataKind::RuntimeArray;
}

constexpr bool isSampler(ResourceType type) {
    return type == ResourceType::Sampler || type == ResourceType::ComparisonSampler;
}
constexpr bool isStorageBuffer(ResourceType type) {
    return type == ResourceType::StorageBuffer || type == ResourceType::ReadOnlyStorageBuffer;
}
constexpr bool isStorageTexture(ResourceType type) {
    return type >= ResourceType::ReadOnlyStorageTexture && type <= ResourceType::ReadWriteStorageTexture;
}
constexpr bool isDepthTexture(ResourceType type) {
    return type == ResourceType::DepthTexture || type == ResourceType::DepthMultisampledTexture;
}
constexpr bool isMultisampled(ResourceType type) {
    return type == ResourceType::MultisampledTexture || type == ResourceType::DepthMultisampledTexture;
}

}  // namespace shaderscope
