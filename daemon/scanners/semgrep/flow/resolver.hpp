#pragma once

#include <map>
#include <string>
#include <vector>

#include "scanners/semgrep/flow/facts.hpp"

namespace gated::scanners::flow {

// Finds the definition that a call means, by imports, declared types and names. What it has not
// read yet goes into `needs`, and its answers are final once nothing does.
class Resolver {
 public:
  Resolver(const Knowledge& known, Needs& needs) : known_(known), needs_(needs) {}

  // Null if it is not read yet, or cannot be.
  const Outline* outline(const std::string& path);
  // Null if it is not looked for yet.
  const Mentions* mentions_of(const std::string& word);
  const Callees& resolve(const Outline& file, const Call& call);
  // The file, its Go package, and what it imports.
  std::vector<const Outline*> in_view_of(const Outline& file);

 private:
  using Files = std::vector<const Outline*>;

  // A name in the files that may declare it. An empty name stands for all that they declare.
  struct Place {
    Files files;
    std::string name;
  };

  const SourceTree* tree();
  Files outlines(const std::vector<std::string>& paths);
  Files scope_of(const Outline& file);
  std::vector<Place> imported(const Outline& file, const std::string& local, const Import& import);
  std::vector<Place> places_of(const Outline& file, const std::string& name, int hops);
  std::vector<Definition> functions(const Outline& file, const std::string& name);
  std::vector<Definition> methods(const Outline& file, const std::string& receiver,
                                  const std::string& name, int hops);
  Files implementers(const Outline& file, const std::string& receiver, const Files& near);
  Callees by_name(const Outline& file, const Call& call);
  Callees find(const Outline& file, const Call& call);

  const Knowledge& known_;
  Needs& needs_;
  std::map<const Call*, Callees> unfinished_;
  std::size_t misses_ = 0;   // how often something was not read yet
  bool is_foreign_ = false;  // the receiver being resolved is a library's, or of a library's type
};

}  // namespace gated::scanners::flow
