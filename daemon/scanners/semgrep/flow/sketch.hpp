#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "scanners/semgrep/flow/outline.hpp"

namespace gated::scanners::flow {

// A set of places that data may come from: a bit for each parameter, and these two.
using Origins = std::uint64_t;
inline constexpr Origins from_request = Origins{1} << 63;
inline constexpr Origins from_getter = Origins{1} << 62;  // a call that could return request data
inline constexpr Origins from_parameters = from_getter - 1;

Origins origin_of(const Function& function, const Parameter& parameter);

// A call that is given nothing, or only the request.
bool may_be_getter(const Outline& file, const Call& call);

// Which names of one function could hold data from where, by the words of its lines alone. It
// knows no check, and errs towards yes: it only decides what is worth asking semgrep.
class Sketch {
 public:
  Sketch(const Outline& file, const Function& function);

  // By rule.
  const std::map<std::string, Origins>& sinks() const { return sinks_; }
  Origins returned() const { return returned_; }
  // Of all its arguments.
  Origins given_to(const Call& call) const;
  Origins given_to(const Call& call, const Parameter& parameter) const;
  // Of a piece of its code.
  Origins in(std::string_view code) const;

 private:
  Origins in_value(std::string_view code) const;
  Origins in_arguments(const Call& call) const;
  Origins at_sink(int line) const;
  void give(std::string_view code, Origins origins);
  void read_head();
  void read_line(int line);

  const Outline& file_;
  const Function& function_;
  std::map<std::string_view, Origins> names_;
  Origins anywhere_ = 0;  // of all its names
  std::vector<int> getter_lines_;
  std::vector<Origins> given_;  // for each of its calls
  std::map<std::string, Origins> sinks_;
  Origins returned_ = 0;
};

}  // namespace gated::scanners::flow
