#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scan/scheduler.hpp"

namespace gated::findings {

// One run's dealings with the scheduler. If a person waits for it, it tells them how far it is, and
// throws Error `scan_cancelled` once they have left.
class Errand {
 public:
  // The scheduler and the repository must outlive it.
  Errand(scan::Scheduler& scheduler, const git::Repository& repository, scan::Priority priority,
         scan::Departure departure);
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;
  ~Errand();

  scan::Scheduler& scheduler() const { return scheduler_; }
  scan::Priority priority() const { return priority_; }

  scan::Ticket submit(const scan::ScannerPtr& scanner,
                      const std::vector<git::Object>& objects) const;
  // Waits for a ticket that comes after `before` of all the files.
  void follow(const scan::Ticket& ticket, std::string_view scanner, std::size_t before,
              std::size_t files) const;
  void advance(std::string_view step, std::size_t done, std::size_t files) const;
  void require_wanted() const;

 private:
  scan::Scheduler& scheduler_;
  const git::Repository& repository_;
  const scan::Priority priority_;
  const scan::Departure departure_;
};

}  // namespace gated::findings
