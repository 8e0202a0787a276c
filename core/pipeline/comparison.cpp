#include "core/pipeline/comparison.h"

#include "core/base/ascii.h"
#include "core/findings/labels.h"
#include "core/pipeline/layout_differences.h"
#include "core/pipeline/matching.h"
#include "core/pipeline/stage_link.h"
#include "core/pipeline/type_facts.h"
#include "core/reflection/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace shaderscope::pipeline {
namespace {

/// Those that a report lists. With one entry point asked for, that leaves out what only the others use.
std::vector<const Binding*> reportedBindings(const Reflection& reflection) {
    std::vector<bool> listed(reflection.bindings.size());
    for (const EntryPoint& entry : reflection.entryPoints) {
        for (const BindingIndex index : entry.bindings) listed[index] = true;
    }
    std::vector<const Binding*> bindings;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (listed[i] || !reflection.bindings[i].used) bindings.push_back(&reflection.bindings[i]);
    }
    return bindings;
}

std::string typeText(const Reflection& reflection, std::optional<TypeIndex> type) {
    return type ? reflection.types[*type].name : "?";
}

std::string sizeText(std::optional<std::uint64_t> bytes) {
    return bytes ? fmt::format("{} bytes", *bytes) : "";
}

bool isRenamed(const auto& was, const auto& is) {
    return was.name != is.name && !isMadeUpName(was.name) && !isMadeUpName(is.name);
}

/// Every Vulkan 1.1 device takes these without being asked.
bool needsNoFeature(std::string_view requirement) {
    static constexpr auto kGiven = std::to_array<std::string_view>(
        {"Matrix", "Shader", "InputAttachment", "Sampled1D", "Image1D", "SampledBuffer", "ImageBuffer", "ImageQuery",
         "DerivativeControl", "StorageImageExtendedFormats", "DeviceGroup", "SPV_KHR_device_group",
         "SPV_KHR_storage_buffer_storage_class"});
    return std::ranges::count(kGiven, requirement) > 0;
}

class Comparer {
public:
    Comparer(const Reflection& before, const Reflection& after)
        : m_before(before), m_after(after), m_layouts(before, after) {}

    std::vector<Change> compare() {
        compareBindings();
        compareEntryPoints();
        compareStructsBehindPointers();
        compareOverrides();
        compareRequirements();
        return std::move(m_changes);
    }

private:
    void addIfDifferent(Change change) {
        if (change.before != change.after) m_changes.push_back(std::move(change));
    }

    void compareBindings() {
        const auto slot = [](const Binding& binding, bool) {
            return binding.binding ? std::optional(slotKeyOf(binding)) : std::nullopt;
        };
        const auto nameAndSlot = [](const Binding& binding, bool) {
            const std::string_view name = isMadeUpName(binding.name) ? std::string_view() : binding.name;
            return std::optional(std::tuple(name, slotKeyOf(binding), binding.resourceType));
        };
        const auto described = [](const Binding& binding) { return labelOf(binding) + " at " + slotText(binding); };
        Matching matching(reportedBindings(m_before), reportedBindings(m_after));
        for (const auto [was, is] : matching.by(nameAndSlot).byName().by(slot).pairs()) {
            if (is == nullptr) {
                m_changes.push_back({"binding-removed", was->used, was->name, described(*was)});
            } else if (was == nullptr) {
                m_changes.push_back({"binding-added", is->used, is->name, "", described(*is), is->span});
            } else {
                m_successors[was] = is;
                m_predecessors[is] = was;
                compareBinding(*was, *is);
            }
        }
    }

    void compareBinding(const Binding& was, const Binding& is) {
        const bool bound = was.used || is.used;
        if (isRenamed(was, is)) m_changes.push_back({"binding-renamed", false, is.name, was.name, is.name, is.span});
        addIfDifferent({"binding-moved", bound, is.name, slotText(was), slotText(is), is.span});
        addIfDifferent({"binding-retyped", bound, is.name, labelOf(was), labelOf(is), is.span});
        if (!was.minBufferBindingSize || !is.minBufferBindingSize) return;
        addIfDifferent({"buffer-resized", bound && is.minBufferBindingSize > was.minBufferBindingSize, is.name,
                        sizeText(was.minBufferBindingSize), sizeText(is.minBufferBindingSize), is.span});
        if (was.type && is.type) addLayoutChanges(m_layouts.compare(is.name, *was.type, *is.type), is.span);
    }

    void addLayoutChanges(std::vector<LayoutDifference> differences, Span whole) {
        static constexpr auto kMeanings = std::to_array<std::pair<std::string_view, bool>>({{"member-added", true},
                                                                                            {"member-removed", false},
                                                                                            {"member-renamed", false},
                                                                                            {"member-moved", true},
                                                                                            {"contents-retyped", true},
                                                                                            {"array-resized", true},
                                                                                            {"array-resized", false}});
        for (LayoutDifference& found : differences) {
            const auto [code, breaking] = kMeanings.at(static_cast<std::size_t>(found.kind));
            const Span span = found.memberAfter != nullptr ? found.memberAfter->span : whole;
            m_changes.push_back({code, breaking, std::move(found.subject), std::move(found.before),
                                 std::move(found.after),
                                 found.kind == LayoutDifference::Kind::Removed ? Span() : span});
        }
    }

    /// No buffer's type leads to what a buffer reference points to, but the host fills that too.
    void compareStructsBehindPointers() {
        const auto name = [](const Struct& structure, bool) {
            const bool stored = std::ranges::count(structure.addressSpaces, AddressSpace::Storage) > 0;
            return stored && !isMadeUpName(structure.name) ? std::optional<std::string_view>(structure.name)
                                                           : std::nullopt;
        };
        if (!m_before.spirvVersion || !m_after.spirvVersion) return;
        for (const auto [was, is] : Matching<Struct>::ofAll(m_before.structs, m_after.structs).by(name).pairs()) {
            if (was == nullptr || is == nullptr) continue;
            const auto index = static_cast<std::uint32_t>(is - m_after.structs.data());
            if (m_layouts.hasCompared(index)) continue;
            addLayoutChanges(m_layouts.compareStructs(static_cast<std::uint32_t>(was - m_before.structs.data()), index),
                             is->span);
        }
    }

    void compareEntryPoints() {
        const auto nameAndStage = [](const EntryPoint& entry, bool) {
            return std::optional(std::pair<std::string_view, Stage>(entry.name, entry.stage));
        };
        const auto stage = [](const EntryPoint& entry, bool) { return std::optional(entry.stage); };
        auto matching = Matching<EntryPoint>::ofAll(m_before.entryPoints, m_after.entryPoints);
        matching.by(nameAndStage);
        // Only where one went and one came can it be told that they are the same.
        const auto isSingle = [](auto pair) { return pair.before == nullptr || pair.after == nullptr; };
        if (std::ranges::count_if(matching.pairs(), isSingle) == 2) matching.by(stage);
        for (const auto [was, is] : matching.pairs()) {
            if (is == nullptr) {
                m_changes.push_back({"entry-point-removed", true, was->name, std::string(labelOf(was->stage))});
            } else if (was == nullptr) {
                m_changes.push_back(
                    {"entry-point-added", false, is->name, "", std::string(labelOf(is->stage)), is->span});
            } else {
                compareEntryPoint(*was, *is);
            }
        }
    }

    void compareEntryPoint(const EntryPoint& was, const EntryPoint& is) {
        const auto workgroupText = [](const EntryPoint& entry) {
            return entry.workgroupSize ? fmt::format("{}", fmt::join(*entry.workgroupSize, " x "))
                                       : "set by an override";
        };
        addIfDifferent({"entry-point-renamed", true, is.name, was.name, is.name, is.span});
        addIfDifferent({"workgroup-size-changed", true, is.name, workgroupText(was), workgroupText(is), is.span});
        addIfDifferent({"push-constants-resized", is.pushConstantSize > was.pushConstantSize, is.name,
                        sizeText(was.pushConstantSize), sizeText(is.pushConstantSize), is.span});
        if (was.pushConstantType && is.pushConstantType) {
            addLayoutChanges(
                m_layouts.compare(is.name + "'s push constants", *was.pushConstantType, *is.pushConstantType), is.span);
        }
        compareUse(was, is);
        compareVariables(was, is, false);
        compareVariables(was, is, true);
        compareBuiltins(was, is);
    }

    /// An automatic layout follows use, so commenting out a line can change it.
    void compareUse(const EntryPoint& was, const EntryPoint& is) {
        const auto uses = [](const Reflection& reflection, const EntryPoint& entry, const Binding* binding) {
            return std::ranges::binary_search(entry.bindings,
                                              static_cast<BindingIndex>(binding - reflection.bindings.data()));
        };
        const auto sampledBy = [](const Reflection& reflection, const EntryPoint& entry) {
            std::set<const Binding*> textures;
            for (const SamplerTexturePair pair : entry.samplerTexturePairs)
                textures.insert(&reflection.bindings[pair.texture]);
            return textures;
        };
        const std::set<const Binding*> sampledBefore = sampledBy(m_before, was);
        const std::set<const Binding*> sampledAfter = sampledBy(m_after, is);
        for (const BindingIndex index : was.bindings) {
            const auto successor = m_successors.find(&m_before.bindings[index]);
            if (successor == m_successors.end() || uses(m_after, is, successor->second)) continue;
            const Binding& binding = *successor->second;
            m_changes.push_back(
                {"binding-no-longer-used", true, binding.name, "used by " + is.name, "not used by it", binding.span});
        }
        for (const BindingIndex index : is.bindings) {
            const Binding& binding = m_after.bindings[index];
            const auto predecessor = m_predecessors.find(&binding);
            if (predecessor == m_predecessors.end()) continue;
            if (!uses(m_before, was, predecessor->second)) {
                m_changes.push_back(
                    {"binding-newly-used", true, binding.name, "not used by " + is.name, "used by it", binding.span});
            } else if (binding.sampledKind == SampledKind::Float && sampledAfter.contains(&binding) &&
                       !sampledBefore.contains(predecessor->second) && !binding.combinedSampler) {
                m_changes.push_back({"texture-newly-sampled", true, binding.name, "any float format would do",
                                     is.name + " needs a filterable one", binding.span});
            }
        }
    }

    void compareVariables(const EntryPoint& before, const EntryPoint& after, bool output) {
        // The host describes vertex buffers and colour targets. What passes between stages is none of its business.
        const bool hostSees = after.stage == (output ? Stage::Fragment : Stage::Vertex);
        const auto place = [](const StageVariable& variable, bool) {
            return std::optional(std::tuple(variable.location, variable.component, variable.blendSource));
        };
        const auto placeText = [](const StageVariable& variable) {
            const std::string source =
                variable.blendSource > 0U ? fmt::format(", blend source {}", *variable.blendSource) : "";
            return "location " + locationText(variable) + source;
        };
        const auto nameAndPlace = [&](const StageVariable& variable, bool) {
            return std::optional(std::pair(std::string_view(variable.name), *place(variable, false)));
        };
        const auto semantic = [](const StageVariable& variable, bool) {
            return variable.semantic.empty() ? std::nullopt : std::optional<std::string_view>(variable.semantic);
        };
        const auto code = [output](std::string_view ofInput, std::string_view ofOutput) {
            return output ? ofOutput : ofInput;
        };

        auto matching = Matching<StageVariable>::ofAll(output ? before.outputs : before.inputs,
                                                       output ? after.outputs : after.inputs);
        for (const auto [was, is] : matching.by(semantic).by(nameAndPlace).byName().by(place).pairs()) {
            const std::string subject = fmt::format("{}: {}", after.name, shownName((is != nullptr ? is : was)->name));
            if (is == nullptr) {
                m_changes.push_back({code("input-removed", "output-removed"), hostSees && output, subject,
                                     valueText(m_before, *was) + " at " + placeText(*was)});
            } else if (was == nullptr) {
                m_changes.push_back({code("input-added", "output-added"), hostSees, subject, "",
                                     valueText(m_after, *is) + " at " + placeText(*is), is->span});
            } else {
                addIfDifferent({code("input-moved", "output-moved"), hostSees, subject, placeText(*was), placeText(*is),
                                is->span});
                addIfDifferent({code("input-retyped", "output-retyped"), hostSees, subject, valueText(m_before, *was),
                                valueText(m_after, *is), is->span});
                if (was->semantic.empty() || is->semantic.empty()) continue;
                addIfDifferent({code("input-semantic-changed", "output-semantic-changed"), hostSees, subject,
                                was->semantic, is->semantic, is->span});
            }
        }
    }

    void compareBuiltins(const EntryPoint& before, const EntryPoint& after) {
        if (m_before.spirvVersion.has_value() != m_after.spirvVersion.has_value()) return;  // The spellings differ.
        const auto key = [](const BuiltinVariable& variable, bool) {
            return std::optional(std::pair(variable.builtin, variable.output));
        };
        for (const auto [was, is] : Matching<BuiltinVariable>::ofAll(before.builtins, after.builtins).by(key).pairs()) {
            if (was != nullptr && is != nullptr) continue;
            const BuiltinVariable& variable = is != nullptr ? *is : *was;
            const std::string subject = fmt::format("{}: {}", after.name, variable.builtin);
            const std::string direction = variable.output ? "output" : "input";
            const bool needsDepthTarget = variable.builtin == "frag_depth" || variable.builtin == "FragDepth";
            m_changes.push_back(is != nullptr
                                    ? Change{"builtin-added", needsDepthTarget, subject, "", direction, is->span}
                                    : Change{"builtin-removed", false, subject, direction});
        }
    }

    void compareRequirements() {
        if (m_before.spirvVersion.has_value() != m_after.spirvVersion.has_value()) return;  // The spellings differ.
        compareNames(m_before.extensions, m_after.extensions, "extension-added", "extension-removed");
        compareNames(m_before.capabilities, m_after.capabilities, "capability-added", "capability-removed");
    }

    void compareNames(const std::vector<std::string>& before, const std::vector<std::string>& after,
                      std::string_view added, std::string_view removed) {
        const std::set<std::string> was(before.begin(), before.end());
        const std::set<std::string> is(after.begin(), after.end());
        for (const std::string& name : was) {
            if (!is.contains(name)) m_changes.push_back({removed, false, name, "required"});
        }
        for (const std::string& name : is) {
            if (!was.contains(name)) m_changes.push_back({added, !needsNoFeature(name), name, "", "required"});
        }
    }

    void compareOverrides() {
        const auto id = [](const Override& constant, bool) { return constant.id; };
        // The host sets one by its id where it has one.
        const auto keyText = [](const Override& constant) {
            return constant.id ? fmt::format("id {}", *constant.id) : "its name";
        };
        const auto defaultText = [](const Override& constant) {
            return constant.hasDefault ? "a default" : "no default";
        };
        for (const auto [was, is] :
             Matching<Override>::ofAll(m_before.overrides, m_after.overrides).byName().by(id).pairs()) {
            if (is == nullptr) {
                m_changes.push_back({"override-removed", true, was->name, typeText(m_before, was->type)});
                continue;
            }
            if (was == nullptr) {
                m_changes.push_back({"override-added", !is->hasDefault, is->name, "",
                                     typeText(m_after, is->type) + " with " + defaultText(*is), is->span});
                continue;
            }
            if (isRenamed(*was, *is))
                m_changes.push_back({"override-renamed", false, is->name, was->name, is->name, is->span});
            addIfDifferent({"override-moved", true, is->name, keyText(*was), keyText(*is), is->span});
            addIfDifferent({"override-retyped", true, is->name, typeText(m_before, was->type),
                            typeText(m_after, is->type), is->span});
            addIfDifferent(
                {"override-default-changed", !is->hasDefault, is->name, defaultText(*was), defaultText(*is), is->span});
            if (was->hasDefault && is->hasDefault && was->value && is->value) {
                addIfDifferent({"override-default-changed", false, is->name, fmt::format("{:.10g}", *was->value),
                                fmt::format("{:.10g}", *is->value), is->span});
            }
        }
    }

    const Reflection& m_before;
    const Reflection& m_after;
    LayoutComparer m_layouts;
    std::unordered_map<const Binding*, const Binding*> m_successors;
    std::unordered_map<const Binding*, const Binding*> m_predecessors;
    std::vector<Change> m_changes;
};

}  // namespace

std::string Change::label() const {
    std::string words(code);
    std::ranges::replace(words, '-', ' ');
    words[0] = upperCased(words[0]);
    return words;
}

std::vector<Change> compare(const Reflection& before, const Reflection& after) {
    return Comparer(before, after).compare();
}

std::string summaryOf(const std::vector<Change>& changes) {
    if (changes.empty()) return "none to the interface";
    return fmt::format("{} in all, {} breaking", changes.size(), std::ranges::count_if(changes, &Change::breaking));
}

findings::Finding findingOf(const Change& change) {
    const auto orAbsent = [](const std::string& state) { return state.empty() ? "absent" : state; };
    return {.code = change.code,
            .severity = change.breaking ? Severity::Warning : Severity::Info,
            .title = fmt::format("{}: '{}'", change.label(), change.subject),
            .message = fmt::format("Before: {}. Now: {}.", orAbsent(change.before), orAbsent(change.after)),
            .advice = change.breaking ? "Change the host code to match." : "The host code can stay as it is.",
            .sides = {{orAbsent(change.after), {change.span}}}};
}

}  // namespace shaderscope::pipeline
