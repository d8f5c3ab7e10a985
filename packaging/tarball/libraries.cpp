// What the tarball's programs need and Debian has no fitting static archive for.

// The compiled halves of toml++ and fmt, which their headers also hold.
#define TOML_IMPLEMENTATION
#include <fmt/format-inl.h>
#include <toml++/toml.h>
#include <unicode/utypes.h>

#include <locale>

// fmt's headers declare these and leave them to its library.
namespace fmt::detail {
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template locale_ref::locale_ref(const std::locale&);
template std::locale locale_ref::get<std::locale>() const;
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
}  // namespace fmt::detail

// An empty stand-in for ICU's 31 MB of tables. Detecting and converting UTF-16 and UTF-32 is all
// done in code. A legacy charset, a locale or a break iterator would fail to open.
extern "C" {
alignas(16) extern const char U_ICUDATA_ENTRY_POINT[64] = {};
}
