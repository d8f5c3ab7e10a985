#pragma once

#include <string_view>

#include "common/hook_flags.hpp"
#include "common/wire.hpp"

// The answer when a payload cannot be judged: pushes fail closed, and everything else open.
namespace gated {

// As a whole word, in plain text or inside a JSON string.
bool mentions_word(std::string_view text, std::string_view word);

// The word git, and later the word push; or a push by Jujutsu, Graphite or Sapling.
bool mentions_push(std::string_view text);

// Any call by git's hook, or a pre-tool payload that mentions a push.
bool may_be_push(const HookFlags& flags, std::string_view payload);

// Stops the call on every host, and in git.
wire::Reply all_host_refusal(const HookFlags& flags, std::string_view reason);

// A refusal that names the cause if the call may be a push, and otherwise silence.
wire::Reply fallback_reply(const HookFlags& flags, std::string_view payload,
                           std::string_view cause);

}  // namespace gated
