#pragma once

#include <QObject>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace shaderscope::ui {

/// Qt Test runs one class at a time. All share one program, which is told by name which to run.
inline std::map<std::string, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <typename Test>
bool addSuite(const char* name) noexcept {
    return suites().emplace(name, [] { return std::make_unique<Test>(); }).second;
}

/// Stands in for a file manager: a small window from which the file can be dragged.
int runDragSource(const QString& path);

}  // namespace shaderscope::ui
