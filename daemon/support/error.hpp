#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace gated {

// Ends one request. The token is stable, for programs; the message names the cause and the remedy.
class Error : public std::runtime_error {
 public:
  Error(std::string token, const std::string& message)
      : std::runtime_error(message), token_(std::move(token)) {}

  const std::string& token() const { return token_; }

 private:
  std::string token_;
};

}  // namespace gated
