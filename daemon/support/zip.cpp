#include "support/zip.hpp"

#include <unzip.h>
#include <zip.h>

#include <array>
#include <memory>

#include "support/error.hpp"

namespace gated {
namespace {

std::string unpack_current(unzFile archive, const ZipEntry& entry) {
  std::string content(entry.size, '\0');
  const auto size = static_cast<unsigned>(content.size());
  // Closing it compares the checksum.
  if (unzOpenCurrentFile(archive) != UNZ_OK ||
      unzReadCurrentFile(archive, content.data(), size) != static_cast<int>(size) ||
      unzCloseCurrentFile(archive) != UNZ_OK) {
    throw Error("bad_zip", "its entry " + entry.name + " is damaged");
  }
  return content;
}

}  // namespace

void read_zip(const fs::path& file, const std::function<void(const ZipEntry&)>& visit) {
  const std::unique_ptr<void, decltype(&unzClose)> archive(unzOpen64(file.c_str()), unzClose);
  unz_global_info64 whole{};
  if (!archive || unzGetGlobalInfo64(archive.get(), &whole) != UNZ_OK) {
    throw Error("bad_zip", "it is not a zip archive, or is cut short");
  }
  for (ZPOS64_T index = 0; index < whole.number_entry; ++index) {
    unz_file_info64 info{};
    std::array<char, 1024> name{};
    if ((index > 0 && unzGoToNextFile(archive.get()) != UNZ_OK) ||
        unzGetCurrentFileInfo64(archive.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                nullptr, 0) != UNZ_OK) {
      throw Error("bad_zip", "its list of entries is damaged");
    }
    ZipEntry entry{name.data(), info.uncompressed_size, info.crc};
    entry.read = [&] { return unpack_current(archive.get(), entry); };
    visit(entry);
  }
}

void write_zip(const fs::path& file, const std::map<std::string, std::string>& contents) {
  fs::create_directories(file.parent_path());
  zipFile archive = zipOpen64(file.c_str(), APPEND_STATUS_CREATE);
  bool is_written = archive != nullptr;
  for (const auto& [name, content] : contents) {
    is_written = is_written &&
                 zipOpenNewFileInZip(archive, name.c_str(), nullptr, nullptr, 0, nullptr, 0,
                                     nullptr, 0, 0) == ZIP_OK &&
                 zipWriteInFileInZip(archive, content.data(),
                                     static_cast<unsigned>(content.size())) == ZIP_OK;
  }
  if (zipClose(archive, nullptr) != ZIP_OK || !is_written) {
    throw Error("write_failed", "cannot write " + file.string());
  }
}

}  // namespace gated
