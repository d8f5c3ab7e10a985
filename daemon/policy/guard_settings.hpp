#pragma once

namespace gated::policy {

struct GuardSettings {};

}  // namespace gated::policy
