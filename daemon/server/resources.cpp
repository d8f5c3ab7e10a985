#include "server/resources.hpp"

#include <sys/resource.h>

#include <algorithm>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gated::server {
namespace {

// macOS allows no more than 10,240, and children inherit the limit.
constexpr rlim_t wanted_descriptors = 8192;

}  // namespace

void tune_resources() {
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < wanted_descriptors) {
    files.rlim_cur = std::min(files.rlim_max, wanted_descriptors);
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
#ifdef __GLIBC__
  // By default, each thread's arena keeps its own peak.
  ::mallopt(M_ARENA_MAX, 2);
  // Unless these are fixed, they grow with use, and malloc_trim leaves the second arena's end.
  ::mallopt(M_TRIM_THRESHOLD, 512 << 10);
  ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

std::size_t descriptor_limit() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  return static_cast<std::size_t>(std::min(files.rlim_cur, wanted_descriptors));
}

void release_free_memory() {
#ifdef __GLIBC__
  ::malloc_trim(0);
#endif
}

}  // namespace gated::server
