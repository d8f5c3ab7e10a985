#pragma once

namespace gated {

// A file in a repository's git folder, from `gatectl init` until `uninstall`. It tells a pre-push
// hook that has gone from one that was never wanted.
inline constexpr const char* wired_mark = "gated-wired";

}  // namespace gated
