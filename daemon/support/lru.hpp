#pragma once

#include <chrono>
#include <list>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <variant>

namespace gated {

// A map of bounded size that forgets the entry that has gone unused for longest. With a lifetime,
// it also forgets an entry that long after it was last written.
template <class Key, class Value = std::monostate>
class Lru {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Lru(std::size_t capacity, Clock::duration lifetime = Clock::duration::max())
      : capacity_(capacity), lifetime_(lifetime) {}
  Lru(Lru&&) noexcept = default;
  Lru& operator=(Lru&&) noexcept = default;

  // Null if there is none.
  Value* find(const Key& key, Clock::time_point now = Clock::now()) {
    const auto found = index_.find(key);
    if (found == index_.end() || now - found->second->written > lifetime_) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return &found->second->value;
  }

  // The entry to write to, which is new if need be.
  Value& write(const Key& key, Clock::time_point now = Clock::now()) {
    if (find(key, now) == nullptr) {
      erase(key);
      if (entries_.size() == capacity_) erase(Key(entries_.back().key));
      index_[key] = entries_.insert(entries_.begin(), {key, Value(), now});
    }
    entries_.front().written = now;
    return entries_.front().value;
  }

  // False if it was there already.
  bool insert(const Key& key) {
    if (find(key) != nullptr) return false;
    write(key);
    return true;
  }

  // False if it was not there.
  bool erase(const Key& key) {
    const auto node = index_.extract(key);
    if (node) entries_.erase(node.mapped());
    return !node.empty();
  }

  // Frees the oldest entries, as far as they have expired.
  void drop_expired(Clock::time_point now = Clock::now()) {
    while (!entries_.empty() && now - entries_.back().written > lifetime_)
      erase(Key(entries_.back().key));
  }

  void clear() { *this = Lru(capacity_, lifetime_); }

 private:
  struct Entry {
    Key key;
    Value value;
    Clock::time_point written;
  };

  std::size_t capacity_;
  Clock::duration lifetime_;
  std::list<Entry> entries_;  // the latest used first
  std::unordered_map<Key, typename std::list<Entry>::iterator> index_;
};

// The same across threads, with values handed out as copies.
template <class Key, class Value = std::monostate>
class SharedLru {
 public:
  explicit SharedLru(std::size_t capacity) : entries_(capacity) {}

  std::optional<Value> get(const Key& key) {
    const std::lock_guard lock(mutex_);
    const Value* found = entries_.find(key);
    return found == nullptr ? std::nullopt : std::optional(*found);
  }
  void put(const Key& key, Value value) {
    const std::lock_guard lock(mutex_);
    entries_.write(key) = std::move(value);
  }
  bool insert(const Key& key) {
    const std::lock_guard lock(mutex_);
    return entries_.insert(key);
  }
  bool erase(const Key& key) {
    const std::lock_guard lock(mutex_);
    return entries_.erase(key);
  }

 private:
  std::mutex mutex_;
  Lru<Key, Value> entries_;
};

}  // namespace gated
