#include "policy/reftable.hpp"

#include <stdexcept>

#include "support/text.hpp"

// The format is described in git's Documentation/technical/reftable.
namespace gated::policy {
namespace {

constexpr std::string_view symbolic_label = "ref: ";

// Throws std::out_of_range past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = rest_.substr(count);
    return taken;
  }

  std::size_t number(std::size_t width) {
    std::size_t value = 0;
    for (const char byte : take(width)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

  std::size_t varint() {
    for (std::size_t value = 0;; ++value) {
      const std::size_t byte = number(1);
      value = value << 7 | (byte & 0x7F);
      if (byte < 0x80) return value;
    }
  }

 private:
  std::string_view rest_;
};

void read_ref_records(ByteReader records, std::size_t id_size, RefValues& refs) {
  constexpr std::size_t symbolic = 3;  // below it, the kind is the number of ids
  std::string name;
  while (!records.done()) {
    name = name.substr(0, records.varint());
    const std::size_t length_and_kind = records.varint();
    const std::size_t kind = length_and_kind & 7;
    name += records.take(length_and_kind >> 3);
    records.varint();  // the update's index
    std::string value(kind == symbolic ? symbolic_label : "");
    value += records.take(kind == symbolic ? records.varint() : kind * id_size);
    if (name.starts_with("refs/remotes/")) refs[name] = std::move(value);
  }
}

bool read_ref_table(std::string_view table, RefValues& refs) {
  const bool is_first_version = table.starts_with("REFT\1");
  if (!is_first_version && !table.starts_with("REFT\2")) return false;
  const std::size_t id_size = !is_first_version && table.substr(24, 4) == "s256" ? 32 : 20;
  // The first block's length includes the file's header.
  std::size_t start = 0;
  for (std::size_t at = is_first_version ? 24 : 28; table.at(at) == 'r';) {
    const std::size_t end = start + ByteReader(table.substr(at + 1)).number(3);
    const std::size_t restarts = 2 + 3 * ByteReader(table.substr(end - 2)).number(2);
    if (end < at + 4 + restarts) return false;
    read_ref_records(ByteReader(table.substr(at + 4, end - restarts - at - 4)), id_size, refs);
    at = start = table.find_first_not_of('\0', end);
  }
  return true;
}

}  // namespace

std::optional<RefValues> peek_at_reftable(const fs::path& folder,
                                          const std::vector<std::string>& names) {
  const auto list = read_file(folder / "tables.list");
  if (!list) return std::nullopt;
  RefValues all;
  try {
    for (const std::string_view table : split(*list, '\n')) {
      if (!read_ref_table(read_file(folder / table).value_or(""), all)) return std::nullopt;
    }
  } catch (const std::out_of_range&) {
    return std::nullopt;
  }
  RefValues wanted;
  for (const std::string& name : names) {
    const std::string value = wanted[name] = all[name];
    if (!value.starts_with(symbolic_label)) continue;
    const std::string target = value.substr(symbolic_label.size());
    wanted[target] = all[target];
  }
  return wanted;
}

}  // namespace gated::policy
