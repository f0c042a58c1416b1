#pragma once

#include <tl/expected.hpp>

namespace maximin {

template <typename Value, typename Error>
using Expected = tl::expected<Value, Error>;

template <typename Error>
[[nodiscard]] auto failure(Error error)
{
    return tl::make_unexpected(std::move(error));
}

} // namespace maximin
