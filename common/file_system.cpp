#include "common/file_system.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <iterator>

#ifdef __linux__
#include <sys/vfs.h>
#else
#include <sys/mount.h>
#endif

namespace gated {

bool is_on_network(std::string path) {
  struct statfs status {};
  while (::statfs(path.c_str(), &status) != 0) {
    const std::size_t slash = path.rfind('/');
    if (errno != ENOENT || slash == 0 || slash == std::string::npos) return false;
    path.resize(slash);
  }
#ifdef __linux__
  // NFS, SMB in three versions, AFS in two, Ceph, Lustre, GPFS, BeeGFS and 9P.
  constexpr std::uint32_t types[] = {0x6969,     0x517b,     0xff534d42, 0xfe534d42,
                                     0x5346414f, 0x6b414653, 0x00c36400, 0x0bd00bd0,
                                     0x47504653, 0x19830326, 0x01021997};
  return std::count(std::begin(types), std::end(types), static_cast<std::uint32_t>(status.f_type)) >
         0;
#else
  return (status.f_flags & MNT_LOCAL) == 0;
#endif
}

}  // namespace gated
