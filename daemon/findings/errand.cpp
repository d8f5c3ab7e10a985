#include "findings/errand.hpp"

#include <fmt/format.h>

#include "support/error.hpp"

namespace gated::findings {

Errand::Errand(scan::Scheduler& scheduler, const git::Repository& repository,
               scan::Priority priority, scan::Departure departure)
    : scheduler_(scheduler),
      repository_(repository),
      priority_(priority),
      departure_(std::move(departure)) {}

Errand::~Errand() {
  if (departure_) scheduler_.progress().show(repository_.id(), "");
}

scan::Ticket Errand::submit(const scan::ScannerPtr& scanner,
                            const std::vector<git::Object>& objects) const {
  require_wanted();
  return scheduler_.submit(scanner, repository_, objects, priority_, departure_);
}

void Errand::follow(const scan::Ticket& ticket, std::string_view scanner, std::size_t before,
                    std::size_t files) const {
  constexpr std::chrono::milliseconds interval{500};
  const std::string step = fmt::format("Scanning with {}", scanner);
  for (std::size_t done = 0; done < ticket.known.size();) {
    advance(step, before + done, files);
    done = ticket.wait_for(interval);
  }
}

void Errand::advance(std::string_view step, std::size_t done, std::size_t files) const {
  if (!departure_) return;
  require_wanted();
  scheduler_.progress().show(repository_.id(),
                             fmt::format("{}: {} of {} files", step, done, files));
}

void Errand::require_wanted() const {
  if (departure_ && *departure_) throw Error("scan_cancelled", "the check was interrupted");
}

}  // namespace gated::findings
