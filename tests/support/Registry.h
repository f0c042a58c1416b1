#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace maximin::test {

inline auto& registry()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> factories;
    return factories;
}

} // namespace maximin::test

/// Makes a test class known to its program's `main`.
#define MAXIMIN_TEST(Class)                                                                                            \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        maximin::test::registry().emplace(#Class, [] { return std::make_unique<Class>(); }).second;
