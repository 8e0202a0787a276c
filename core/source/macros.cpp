#include "core/source/macros.h"

namespace shaderscope::source {
namespace {

/// `list` is what stands between the brackets. A last parameter `...` takes all that is left.
std::vector<Tokens> splitArguments(Tokens list, const Macro& macro) {
    std::vector<Tokens> arguments;
    std::size_t first = 0;
    for (std::size_t i = 0; i < list.size() && arguments.size() + 1 < macro.parameters.size(); ++i) {
        if (list[i].text == "(") {
            i = closing(list, i);
        } else if (list[i].text == ",") {
            arguments.push_back(list.subspan(first, i - first));
            first = i + 1;
        }
    }
    arguments.push_back(list.subspan(first));
    arguments.resize(macro.parameters.size());
    return arguments;
}

}  // namespace

Macro& Macros::define(Tokens definition) {
    Macro macro;
    std::size_t body = 1;
    if (textAt(definition, 1) == "(" && definition[1].span.offset == definition[0].span.end()) {
        macro.takesArguments = true;
        body = closing(definition, 1) + 1;
        const Tokens list = definition.subspan(1, body - 1);
        for (const Token& token : list) {
            if (token.isWord()) macro.parameters.push_back(token.text);
        }
        if (mentions(list, {"."})) macro.parameters.emplace_back("__VA_ARGS__");
    }
    macro.body.assign(definition.begin() + static_cast<std::ptrdiff_t>(body), definition.end());
    return m_macros[definition[0].text] = std::move(macro);
}

Macro* Macros::find(std::string_view name) {
    const auto found = m_macros.find(name);
    return found == m_macros.end() ? nullptr : &found->second;
}

Macro* Macros::invokedBy(const Token& name, std::string_view next) {
    Macro* macro = name.isWord() && !exhausted() ? find(name.text) : nullptr;
    return macro != nullptr && !macro->expanding && (!macro->takesArguments || next == "(") ? macro : nullptr;
}

void Macros::expand(Tokens tokens, std::vector<Token>& result, int depth) {
    if (depth > kMostDepth) m_steps = kMostSteps + 1;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::size_t first = result.size();
        result.push_back(tokens[i]);
        // What a macro ends in may be the name of another, whose arguments follow it.
        for (Macro* macro = invokedBy(result.back(), textAt(tokens, i + 1)); macro != nullptr;) {
            const Token use = result.back();
            result.pop_back();
            std::vector<Tokens> arguments;
            if (macro->takesArguments) {
                const std::size_t close = std::max(closing(tokens, i + 1), i + 2);
                arguments = splitArguments(tokens.subspan(i + 2, close - i - 2), *macro);
                m_steps += close - i;
                i = close;
            }
            const std::vector<Token> replacement = substitute(*macro, use, arguments, depth + 1);
            macro->expanding = true;
            expand(replacement, result, depth + 1);
            Macro* next = result.size() > first ? invokedBy(result.back(), textAt(tokens, i + 1)) : nullptr;
            macro->expanding = false;
            macro = next != nullptr && next->takesArguments ? next : nullptr;
        }
    }
}

std::vector<Token> Macros::substitute(const Macro& macro, const Token& use, std::span<const Tokens> arguments,
                                      int depth) {
    std::vector<Token> result;
    std::size_t lastPart = 0;
    ++m_steps;
    for (std::size_t i = 0; i < macro.body.size() && !exhausted(); ++i) {
        const Token& token = macro.body[i];
        if (token.text == "##") continue;
        const bool joined = i > 0 && macro.body[i - 1].text == "##";
        const std::size_t first = result.size();
        const auto parameter =
            static_cast<std::size_t>(std::ranges::find(macro.parameters, token.text) - macro.parameters.begin());
        if (parameter >= arguments.size()) {
            result.push_back({token.text, use.span, use.flat, token.kind, true});
        } else if (joined || textAt(macro.body, i + 1) == "##") {
            result.append_range(arguments[parameter]);
        } else {
            expand(arguments[parameter], result, depth);
        }
        m_steps += 1 + parameter + result.size() - first;
        if (joined && first > lastPart && result.size() > first) {
            Token& left = result[first - 1];
            left.text = m_texts.emplace_back(std::string(left.text).append(result[first].text));
            left.fromMacro = true;
            m_steps += left.text.size();
            result.erase(result.begin() + static_cast<std::ptrdiff_t>(first));
        }
        if (!joined) lastPart = first;
    }
    return result;
}

}  // namespace shaderscope::source
