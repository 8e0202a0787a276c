#include "core/findings/wgsl_layout.h"

#include "core/base/sizes.h"

#include <algorithm>
#include <bit>

namespace shaderscope::findings {
namespace {

using Fault = WgslFit::Fault;

WgslFit fitOfNumbers(const DataType& type) {
    const std::uint64_t scalar = std::max<std::uint64_t>(type.scalarBytes, 1);
    WgslFit fit{.size = scalar * type.rows,
                .align = scalar * std::bit_ceil(type.rows),
                .usesHalf = type.scalar == ScalarKind::Float && scalar == 2};
    if (scalar != 4 && !fit.usesHalf) fit.fault = Fault::Scalar;
    if (type.kind != DataKind::Matrix || fit.fault != Fault::None) return fit;
    fit.size = fit.align * type.columns;
    if (type.stride != fit.align) fit.fault = Fault::Stride;
    if (type.rowMajor) fit.fault = Fault::RowMajor;
    return fit;
}

WgslFit fitOfArray(const DataType& type, const DataType& element, WgslFit fit) {
    const std::uint64_t stride = type.stride.value_or(0);
    // `@size` on its last member stretches a struct to any longer stride.
    const bool fits = stride % fit.align == 0 && stride >= fit.size &&
                      (element.kind == DataKind::Struct || stride - fit.size < fit.align);
    if (fit.fault == Fault::None && !fits) fit.fault = Fault::Stride;
    fit.size = type.size.value_or(0);
    return fit;
}

WgslFit fitOfStruct(const Struct& structure, const std::vector<WgslFit>& fits) {
    std::vector<const Member*> byOffset;
    for (const Member& member : structure.members) {
        if (member.offset && member.type && *member.type < fits.size()) byOffset.push_back(&member);
    }
    std::ranges::sort(byOffset, {}, [](const Member* member) { return std::pair(*member->offset, member); });

    WgslFit fit;
    for (const Member* member : byOffset) {
        const WgslFit& part = fits[*member->type];
        if (part.fault != Fault::None) return {part.fault, part.member != nullptr ? part.member : member};
        if (*member->offset % part.align != 0 || *member->offset < fit.size) return {Fault::Offset, member};
        fit.size = *member->offset + part.size;
        fit.align = std::max(fit.align, part.align);
        fit.usesHalf = fit.usesHalf || part.usesHalf;
    }
    fit.size = roundedUp(fit.size, fit.align);
    return fit;
}

}  // namespace

std::vector<WgslFit> wgslFitsOf(const Reflection& reflection) {
    std::vector<WgslFit> fits;
    fits.reserve(reflection.types.size());
    // A SPIR-V type comes after its parts.
    for (const DataType& type : reflection.types) {
        switch (type.kind) {
        case DataKind::Scalar:
        case DataKind::Vector:
        case DataKind::Matrix: fits.push_back(fitOfNumbers(type)); break;
        case DataKind::Array:
        case DataKind::RuntimeArray:
            fits.push_back(fitOfArray(type, reflection.types[type.element], fits.at(type.element)));
            break;
        case DataKind::Struct: fits.push_back(fitOfStruct(reflection.structs[type.element], fits)); break;
        case DataKind::Pointer: fits.push_back({Fault::Pointer}); break;
        case DataKind::Opaque: fits.push_back({Fault::Scalar}); break;
        }
    }
    return fits;
}

}  // namespace shaderscope::findings
