#include <thread>

#include "scan/batching.hpp"
#include "scan/scan_fixture.hpp"
#include "scan/scanner.hpp"
#include "store/scan_cache.hpp"

using namespace gated;
using scan::Coverage;
using scan::Priority;
using testing::outline;
using testing::ScanFixture;

namespace {

const scan::ScannerSpec held_spec{.name = "held"};

// Reads its objects through git, as real scanners do, and holds any batch with a path that starts
// with "slow" until it is released.
class HeldScanner : public scan::Scanner {
 public:
  explicit HeldScanner(store::Database& database, std::chrono::seconds lifetime = {})
      : Scanner({held_spec, {}, {}, nullptr, {scan::Purpose::agent}, database, {}, {}},
                {.lifetime = lifetime,
                 .limits = {.width = 1,
                            .per_repository = 2,
                            .worth_a_batch = 1,
                            .max_bytes = 1 << 20,
                            .max_objects = 2,
                            .can_run_low = true}}) {}

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    started += static_cast<int>(batch.objects.size());
    const bool is_slow = batch.objects[0].path.starts_with("slow") ||
                         (batch.low_priority && batch.objects[0].path.starts_with("starved"));
    while (is_slow && !released && !*batch.cancel)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    batch.stream(batch.objects, [](std::size_t, std::string_view, bool) {});
    return {batch.objects.size(),
            {fails ? Coverage::failed : Coverage::complete, batch.low_priority ? "low" : ""}};
  }

  void await_started(int count) const {
    while (started < count) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

  mutable std::atomic<int> started{0};
  std::atomic<bool> released{false};
  std::atomic<bool> fails{false};
};

class QueueFixture : public ScanFixture {
 public:
  scan::Ticket submit(const std::vector<git::Object>& objects, Priority priority = Priority::push) {
    return scheduler->submit(held, *repository, objects, priority);
  }

  std::shared_ptr<HeldScanner> held = std::make_shared<HeldScanner>(*database);
};

}  // namespace

TEST_CASE_METHOD(ScanFixture,
                 "a result is kept whole across a restart, by content, path and mode") {
  auto objects = blobs({{"a.py", "t = '" + testing::made_up_token() + "'"}, {"b.py", "n = 1"}});
  const auto first = scan(scanner("secrets"), objects);
  REQUIRE(first[0].findings.size() == 1);
  CHECK_FALSE(first[0].cached);

  restart();
  objects[0].commit = "another";
  const auto again = scan(scanner("secrets"), objects);
  CHECK(again[0].cached);
  CHECK(again[0].findings == first[0].findings);
  const store::ScanCounts counted = scheduler->cache().counts().at(0);
  CHECK(counted.hits == 2);
  CHECK(counted.misses == 2);
  CHECK(counted.saved_us > 0);

  objects[0].path = "c.py";
  objects[1].mode = git::executable_mode;
  CHECK(scheduler->count_uncached(*scanner("secrets"), objects) == 2);
}

TEST_CASE_METHOD(QueueFixture, "requests for one key share one job") {
  const auto objects = blobs({{"slow1", "1"}, {"slow2", "2"}, {"slow3", "3"}, {"slow1", "1"}});
  std::vector<scan::Ticket> tickets(20, submit(objects));
  for (scan::Ticket& ticket : tickets) ticket = submit(objects);
  CHECK(scheduler->pending() == 3);
  held->released = true;
  for (const scan::Ticket& ticket : tickets) CHECK(outline(ticket.results().at(3)) == "complete");
  CHECK(held->started == 3);
}

TEST_CASE_METHOD(QueueFixture, "a failed or expired result is scanned again") {
  held = std::make_shared<HeldScanner>(*database, std::chrono::hours(1));
  const auto objects = blobs({{"a", "1"}});
  held->fails = true;
  CHECK(outline(submit(objects).results().at(0)) == "failed");
  held->fails = false;
  CHECK(outline(submit(objects).results().at(0)) == "complete");
  CHECK(submit(objects).results().at(0).cached);

  database->execute("UPDATE scan_cache SET expires = expires - 3600");
  restart();
  CHECK_FALSE(submit(objects).results().at(0).cached);
}

TEST_CASE_METHOD(QueueFixture, "background work does not repeat a failure, and a push does") {
  const auto objects = blobs({{"a", "1"}});
  held->fails = true;
  CHECK(outline(submit(objects, Priority::background).results().at(0)) == "failed low");
  held->fails = false;
  CHECK(outline(submit(objects, Priority::background).results().at(0)) == "failed low");
  CHECK(held->started == 1);
  CHECK(outline(submit(objects).results().at(0)) == "complete");
  CHECK(outline(submit(objects, Priority::background).results().at(0)) == "complete");
}

TEST_CASE("a second opinion rests longer the more often it has failed") {
  const auto [failures, minutes] = GENERATE(table<int, int>(
      {{-1, 0}, {0, 0}, {1, 0}, {2, 15}, {3, 60}, {4, 240}, {5, 1440}, {99, 1440}}));
  CHECK(scan::rest_after(failures) == UnixTime{minutes} * 60);
}

TEST_CASE_METHOD(QueueFixture, "a broken store means a new scan, and no failure") {
  const auto objects = blobs({{"a", "1"}});
  submit(objects).results();
  restart();
  database->execute(GENERATE("DROP TABLE scan_cache", "UPDATE scan_cache SET result = '{\"x'"));
  CHECK(outline(submit(objects).results().at(0)) == "complete");
  CHECK(held->started == 2);
}

TEST_CASE_METHOD(QueueFixture, "a slow scan holds up no other request, and workers are bounded") {
  const auto slow = blobs({{"slow1", "1"}, {"slow2", "2"}, {"slow3", "3"}, {"slow4", "4"}});
  submit(slow);
  CHECK(outline(submit(blobs({{"a", "1"}})).results().at(0)) == "complete");
  submit(blobs({{"slow5", "5"}}));
  submit(blobs({{"slow6", "6"}}));
  CHECK(outline(scan(scanner("secrets"), slow).at(0)) == "complete");

  const git::Repository other = new_repository("other");
  const auto ticket = scheduler->submit(held, other, blobs({{"b", "2"}}, other), Priority::push);
  CHECK(outline(ticket.results().at(0)) == "complete");
  held->await_started(5);
  CHECK(held->started == 5);
}

TEST_CASE_METHOD(QueueFixture, "a push joins background work that ends soon") {
  const auto objects = blobs({{"slow", "1"}});
  submit(objects, Priority::background);
  held->await_started(1);
  const scan::Ticket push = submit(objects);
  held->released = true;
  CHECK(outline(push.results().at(0)) == "complete low");
  CHECK(held->started == 1);
}

TEST_CASE_METHOD(QueueFixture, "a push overtakes background work that is queued or starved") {
  const auto starved = blobs({{"starved", "1"}});
  const auto queued = blobs({{"queued", "2"}});
  const scan::Ticket running = submit(starved, Priority::background);
  held->await_started(1);
  submit(queued, Priority::background);
  CHECK(outline(submit(queued).results().at(0)) == "complete");
  CHECK(outline(submit(starved).results().at(0)) == "complete");
  CHECK(outline(running.results().at(0)) == "complete");
  CHECK(held->started == 3);
}

TEST_CASE_METHOD(QueueFixture, "a shared job survives the deletion of the first repository") {
  const auto objects = blobs({{"slow", "1"}});
  const git::Repository other = new_repository("other");
  blobs({{"slow", "1"}}, other);
  const scan::Ticket alone = submit(blobs({{"slow-alone", "2"}}));
  submit(objects);
  const scan::Ticket shared = scheduler->submit(held, other, objects, Priority::push);
  remove_tree(root() / "work");
  held->released = true;
  CHECK(outline(shared.results().at(0)) == "complete");
  CHECK(alone.results().at(0).coverage == Coverage::failed);
}

TEST_CASE_METHOD(QueueFixture, "a whole tree holds up no push, and ends when its asker leaves") {
  const auto objects = blobs({{"slow1", "1"}, {"slow2", "2"}, {"slow3", "3"}, {"slow4", "4"}});
  const auto left = std::make_shared<std::atomic<bool>>(false);
  const scan::Ticket tree =
      scheduler->submit(held, *repository, objects, Priority::whole_tree, left);
  held->await_started(2);
  CHECK(outline(submit(blobs({{"quick", "5"}})).results().at(0)) == "complete");
  CHECK(tree.wait_for({}) == 0);

  const scan::Ticket other =
      scheduler->submit(held, *repository, {objects[0]}, Priority::whole_tree,
                        std::make_shared<std::atomic<bool>>(false));
  *left = true;
  for (std::size_t at = 1; at < objects.size(); ++at)
    CHECK(outline(tree.awaited[at].get()) == "failed scan_cancelled");
  held->released = true;
  CHECK(outline(other.results().at(0)) == "complete");
  CHECK(held->started == 4);
}

TEST_CASE_METHOD(QueueFixture, "stopping fails the work in hand and the work in the queue") {
  const scan::Ticket ticket = submit(blobs({{"slow1", "1"}, {"slow2", "2"}, {"slow3", "3"}}));
  scheduler.reset();
  for (const auto& result : ticket.results()) CHECK(outline(result) == "failed scan_cancelled");
}

TEST_CASE("batches are few for small work, and even for large work") {
  const scan::BatchLimits limits{
      .worth_a_batch = 100'000, .max_bytes = 1'000'000, .max_objects = 100};
  using Plan = std::vector<std::vector<std::size_t>>;
  CHECK(plan_batches({{10}, {20}, {30}}, limits, 4) == Plan{{2, 1, 0}});
  CHECK(plan_batches({{100'000}, {300'000}, {100'000}, {90'000}}, limits, 2) ==
        Plan{{1}, {0, 2, 3}});
  CHECK(plan_batches({{50'000'000}}, limits, 4) == Plan{{0}});

  std::vector<scan::Piece> pieces(299);
  pieces.push_back({900'000});
  for (const auto& batch : plan_batches(pieces, limits, 3)) CHECK(batch.size() <= 100);
}

TEST_CASE("batches that take many turns each hold one language") {
  const scan::BatchLimits limits{.worth_a_batch = 1, .max_bytes = 1'000'000, .max_objects = 2};
  std::vector<scan::Piece> pieces;
  for (const char* ending : {".py", ".go", ".c", ".py", ".c", ".go"})
    pieces.push_back({10, ending});
  using Plan = std::vector<std::vector<std::size_t>>;
  CHECK(plan_batches(pieces, limits, 1) == Plan{{2, 4}, {1, 5}, {0, 3}});
  CHECK(plan_batches(pieces, limits, 3) == Plan{{0, 3}, {1, 4}, {2, 5}});
  pieces[2].size = 900'000;
  CHECK(plan_batches(pieces, limits, 1) == Plan{{2}, {4, 1}, {5, 0}, {3}});
}

TEST_CASE("eviction takes what has expired, and then what was used least recently") {
  store::Database database;
  store::ScanCache cache(database);
  const std::string result(900, 'x');
  cache.put({{"expired", result, 0, 50, 9},
             {"old", result, 0, 0, 1},
             {"used", result, 0, 0, 2},
             {"middle", result, 0, 0, 3},
             {"new", result, 0, 500, 4}});
  cache.touch({"used"}, 5);
  CHECK(cache.evict(4000, 100) == 1);
  CHECK(cache.evict(3000, 100) == 2);
  CHECK(cache.find({"used", "new"}, 100).size() == 2);
}
