#include "core/export/writers.h"
#include "core/report/fact_text.h"
#include "core/report/printable.h"

#include <algorithm>
#include <numeric>

namespace shaderscope::exports {
namespace {

using Cells = std::vector<std::string>;

/// The headings come first. The file's column is there only for several shaders.
std::vector<Cells> bindingTableOf(std::span<const Shader> shaders) {
    using report::factText;
    std::vector<Cells> rows{
        {"File", "Group", "Binding", "Name", "Type", "Count", "Dim", "Kind", "Format", "Size", "Used by"}};
    for (const Shader& shader : shaders) {
        const Reflection& reflection = shader.analysis->reflection;
        std::vector<std::string> users(reflection.bindings.size());
        for (const EntryPoint& entry : reflection.entryPoints) {
            for (const BindingIndex index : entry.bindings)
                users[index] += (users[index].empty() ? "" : ", ") + entry.name;
        }
        std::vector<BindingIndex> bySlot(users.size());
        std::ranges::iota(bySlot, 0);
        std::ranges::stable_sort(bySlot, {},
                                 [&](BindingIndex index) { return pipeline::slotKeyOf(reflection.bindings[index]); });
        for (const BindingIndex index : bySlot) {
            const Binding& binding = reflection.bindings[index];
            if (binding.used && users[index].empty()) continue;  // Only by entry points that were not asked for.
            const std::string registerClass(binding.registerClass != 0 ? 1 : 0, binding.registerClass);
            rows.push_back({std::string(shader.file), factText(binding.group),
                            registerClass + factText(binding.binding), binding.name,
                            factText(binding.resourceType) + (binding.combinedSampler ? " + sampler" : ""),
                            binding.count == 0U ? "unbounded" : factText(binding.count), factText(binding.dimension),
                            factText(binding.sampledKind), factText(binding.imageFormat),
                            factText(binding.minBufferBindingSize), std::move(users[index])});
        }
    }
    if (shaders.size() > 1) return rows;
    for (Cells& cells : rows) cells.erase(cells.begin());
    return rows;
}

std::string csvCell(std::string_view text) {
    if (text.find_first_not_of("0123456789") == std::string_view::npos) return std::string(text);
    const std::string line = report::printable(text);
    std::string cell = "\"";
    // A spreadsheet takes a cell that starts with one of these for a formula, in quotes or not. One that splits at
    // semicolons also starts a cell after each of them.
    static constexpr auto kFormulaSigns =
        std::to_array<std::string_view>({"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"});
    bool atStart = true;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto startsHere = [&](std::string_view sign) {
            return std::string_view(line).substr(i).starts_with(sign);
        };
        if (atStart && std::ranges::any_of(kFormulaSigns, startsHere)) cell += '\'';
        cell.append(line[i] == '"' ? 2 : 1, line[i]);
        atStart = line[i] == ';' || (atStart && (line[i] == ' ' || line[i] == '"'));
    }
    return cell + '"';
}

std::string markdownCell(std::string_view text) {
    std::string cell;
    for (const char c : report::printable(text)) {
        if (std::string_view("\\`*_[]<>|&~$!:@#").contains(c)) cell += '\\';
        cell += c;
    }
    return cell;
}

}  // namespace

void writeCsvTable(Export& out, std::span<const Shader> shaders) {
    for (const Cells& cells : bindingTableOf(shaders)) {
        for (const std::string& cell : cells) out.text += csvCell(cell) + (&cell == &cells.back() ? "\r\n" : ",");
    }
}

void writeMarkdownTable(Export& out, std::span<const Shader> shaders) {
    std::vector<Cells> rows = bindingTableOf(shaders);
    rows.insert(rows.begin() + 1, Cells(rows[0].size(), "---"));
    for (const Cells& cells : rows) {
        for (const std::string& cell : cells) out.text += "| " + markdownCell(cell) + ' ';
        out.text += "|\n";
    }
}

}  // namespace shaderscope::exports
