#include "scanners/semgrep/flow/resolver.hpp"

#include <algorithm>

#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

// Re-exports and aliases are followed this far, which also ends an import cycle.
constexpr int most_hops = 4;
constexpr std::size_t most_namesakes = 4;

bool is_own_object(std::string_view receiver) {
  return is_one_of(receiver, {"self", "this", "cls", "super"});
}

template <class Filter>
void add_definitions(std::vector<Definition>& found, const std::vector<const Outline*>& files,
                     std::string_view name, Filter filter) {
  for (const Outline* file : files) {
    for (const Function& function : file->functions) {
      const Definition definition{file, &function};
      if (function.name == name && filter(function) && std::ranges::count(found, definition) == 0) {
        found.push_back(definition);
      }
    }
  }
}

bool is_any(const Function&) {
  return true;
}

bool declares(const Outline& file, const std::string& name) {
  return std::ranges::any_of(file.functions, [&](const Function& function) {
    return function.name == name || function.owner == name;
  });
}

bool resembles(const std::string& receiver, const Definition& definition) {
  const std::string& path = definition.file->path;
  const std::string file = path.substr(folder_of(path).size());
  const std::string wanted = plain_name(receiver);
  return wanted.size() > 2 && (contains(plain_name(definition.function->owner), wanted) ||
                               contains(plain_name(file.substr(0, file.rfind('.'))), wanted));
}

// One word, such as `get` or `find`, is as likely to be a library's.
bool is_distinctive(std::string_view name) {
  return std::any_of(name.begin() + 1, name.end(),
                     [](char c) { return c == '_' || is_ascii_upper(c); });
}

}  // namespace

const SourceTree* Resolver::tree() {
  needs_.tree = !known_.tree;
  misses_ += needs_.tree ? 1 : 0;
  return known_.tree ? &*known_.tree : nullptr;
}

const Outline* Resolver::outline(const std::string& path) {
  const auto known = known_.outlines.find(path);
  if (known == known_.outlines.end()) {
    needs_.outlines.insert(path);
    ++misses_;
    return nullptr;
  }
  const std::optional<Outline>& read = known->second;
  return read ? &*read : nullptr;
}

const Mentions* Resolver::mentions_of(const std::string& word) {
  const auto known = known_.mentions.find(word);
  if (known != known_.mentions.end()) return &known->second;
  needs_.mentions.insert(word);
  ++misses_;
  return nullptr;
}

Resolver::Files Resolver::outlines(const std::vector<std::string>& paths) {
  Files files;
  for (const std::string& path : paths) {
    if (const Outline* file = outline(path)) files.push_back(file);
  }
  return files;
}

// The files whose names this one can use without an import.
Resolver::Files Resolver::scope_of(const Outline& file) {
  if (file.language != Language::go || tree() == nullptr) return {&file};
  Files files = outlines(tree()->go_package(folder_of(file.path)));
  if (std::ranges::count(files, &file) == 0) files.push_back(&file);
  return files;
}

std::vector<Resolver::Place> Resolver::imported(const Outline& file, const std::string& local,
                                                const Import& import) {
  if (tree() == nullptr) return {};
  const auto module = [&](const std::string& name) {
    return outlines(tree()->files_of_module(file.path, name));
  };
  const std::string name = import.name == "*" ? local : import.name;
  // What is imported from a package may be a module, or in Java a class.
  if (!name.empty() && file.language != Language::javascript) {
    const Files whole = module(import.module + (import.module.ends_with('.') ? "" : ".") + name);
    if (!whole.empty()) return {{whole, file.language == Language::java ? name : ""}};
  }
  return {{module(import.module), name}};
}

// Follows a name, which may have a module in front, to where it is declared.
std::vector<Resolver::Place> Resolver::places_of(const Outline& file, const std::string& name,
                                                 int hops) {
  std::vector<Place> places;
  if (hops > most_hops) return places;
  const auto follow = [&](const Place& place, const std::string& inner) {
    if (place.files.empty()) return;
    if (inner.empty()) return places.push_back(place);
    std::ranges::move(places_of(*place.files.front(), inner, hops + 1), std::back_inserter(places));
  };
  if (const std::size_t dot = name.find('.'); dot != name.npos) {
    for (const Place& outer : places_of(file, name.substr(0, dot), hops + 1)) {
      follow(outer, outer.name.empty() ? name.substr(name.rfind('.') + 1) : "");
    }
    return places;
  }
  for (auto [at, end] = file.imports.equal_range(name); at != end; ++at) {
    for (const Place& place : imported(file, name, at->second)) follow(place, place.name);
  }
  if (file.imports.contains(name)) return places;
  const Files scope = scope_of(file);
  if (std::ranges::any_of(scope, [&](const Outline* one) { return declares(*one, name); })) {
    return {{scope, name}};
  }
  if (file.language == Language::java && tree() != nullptr) {
    // A class of the same package, or one that is named for the interface that it implements.
    Files files = outlines(tree()->files_named_for(file.path, plain_name(name)));
    files.resize(std::min(files.size(), most_namesakes));
    if (!files.empty()) return {{files, name}};
  }
  if (file.types.contains(name)) return {{scope, name}};
  for (auto [at, end] = file.imports.equal_range("*"); at != end && places.empty(); ++at) {
    for (const Place& place : imported(file, name, at->second)) follow(place, place.name);
  }
  return places;
}

std::vector<Definition> Resolver::functions(const Outline& file, const std::string& name) {
  std::vector<Definition> found;
  const auto is_free = [&](const Function& function) {
    return function.owner.empty() || file.language == Language::java;
  };
  for (const Place& place : places_of(file, name, 0)) {
    if (!place.name.empty()) {
      add_definitions(found, place.files, place.name, is_free);
      continue;
    }
    // A module that is called stands for its default export, unless one name was picked from it.
    const Outline& module = *place.files.front();
    const auto exported = module.types.find("default");
    for (const std::string& one : {name, std::string("default"), std::string("exports"),
                                   exported == module.types.end() ? name : exported->second}) {
      if (found.empty()) add_definitions(found, place.files, one, is_free);
    }
  }
  return found;
}

// The method of that name on what `receiver` is, or is an instance of.
std::vector<Definition> Resolver::methods(const Outline& file, const std::string& receiver,
                                          const std::string& name, int hops) {
  std::vector<Definition> found;
  if (hops > most_hops) return found;
  const auto add = [&](const std::vector<Definition>& more) {
    for (const Definition& one : more) {
      if (std::ranges::count(found, one) == 0) found.push_back(one);
    }
  };
  const auto add_by_type = [&](const Outline& declarer, const std::string& variable) {
    for (auto [at, end] = declarer.types.equal_range(variable); at != end; ++at) {
      if (at->second != variable) add(methods(declarer, at->second, name, hops + 1));
    }
  };
  const std::string outer = receiver.substr(0, receiver.find('.'));
  const std::vector<Place> places = places_of(file, receiver, 0);
  is_foreign_ |=
      places.empty() && (file.imports.contains(outer) || is_one_of(outer, {"Map", "Set"}));
  for (const Place& place : places) {
    const Outline& declarer = *place.files.front();
    if (place.name.empty()) {
      add(functions(declarer, name));
      if (found.empty()) add_by_type(declarer, "default");
      continue;
    }
    add_definitions(found, place.files, name,
                    [&](const Function& function) { return function.owner == place.name; });
    if (found.empty()) add_by_type(declarer, place.name);
    // A function that makes an object has the object's methods beside it.
    if (found.empty() && (hops > 0 || &declarer != &file)) {
      const auto maker = std::ranges::find_if(
          place.files, [&](const Outline* one) { return declares(*one, place.name); });
      if (maker != place.files.end()) add_definitions(found, {*maker}, name, is_any);
    }
  }
  // A Go struct's fields may be declared in any file of its package.
  for (const Outline* other : scope_of(file)) {
    if (found.empty() && hops == 0 && other != &file && !file.types.contains(receiver)) {
      add_by_type(*other, receiver);
    }
  }
  return found;
}

// The classes that implement the receiver's type, if one of the files declares it as an interface.
Resolver::Files Resolver::implementers(const Outline& file, const std::string& receiver,
                                       const Files& near) {
  Files found;
  for (auto [at, end] = file.types.equal_range(receiver); at != end; ++at) {
    const std::string& type = at->second;
    const auto declares_it = [&](const Outline* one) {
      return has_word(one->source.code(), "interface " + type);
    };
    if (std::ranges::none_of(near, declares_it)) continue;
    const Mentions* mentions = mentions_of("implements " + type);
    if (mentions == nullptr) continue;
    std::vector<std::string> paths = mentions->paths;
    std::erase_if(paths, is_test_path);
    paths.resize(std::min(paths.size(), most_namesakes));
    std::ranges::copy(outlines(paths), std::back_inserter(found));
  }
  return found;
}

// For an object whose type nothing declares, such as one that is injected.
Callees Resolver::by_name(const Outline& file, const Call& call) {
  Files files = in_view_of(file);
  if (tree() == nullptr) return {};
  Names names = {call.receiver};
  for (auto [at, end] = file.types.equal_range(call.receiver); at != end; ++at) {
    names.insert(at->second.substr(at->second.rfind('.') + 1));
  }
  for (const std::string& name : names) {
    std::vector<std::string> namesakes = tree()->files_named_for(file.path, plain_name(name));
    namesakes.resize(std::min(namesakes.size(), most_namesakes));
    for (const Outline* namesake : outlines(namesakes)) files.push_back(namesake);
  }
  std::vector<Definition> all;
  const Function* caller = file.function_at(call.line);
  add_definitions(all, files, call.name, [&](const Function& function) {
    return &function != caller &&
           (!function.owner.empty() || file.language == Language::javascript);
  });
  std::vector<Definition> alike = all;
  std::erase_if(alike, [&](const Definition& one) {
    return std::ranges::none_of(names, [&](const auto& name) { return resembles(name, one); });
  });
  if (alike.empty() && file.language != Language::go)
    add_definitions(alike, implementers(file, call.receiver, files), call.name, is_any);
  if (!alike.empty()) return {alike, alike.size() > 1};
  if (!is_distinctive(call.name) && !is_own_object(call.receiver)) return {};
  return {all, true};
}

Callees Resolver::find(const Outline& file, const Call& call) {
  std::vector<Definition> found;
  if (call.kind == Call::Kind::render) {
    if (tree() == nullptr) return {};
    for (const Outline* page : outlines(tree()->files_of_template(file.path, call.name))) {
      found.push_back({page, page->functions.data()});
    }
    return {found};
  }
  if (call.kind == Call::Kind::plain) {
    found = functions(file, call.name);
  } else if (is_own_object(call.receiver)) {
    const Function* caller = file.function_at(call.line);
    add_definitions(found, {&file}, call.name, [&](const Function& function) {
      return caller == nullptr || function.owner == caller->owner;
    });
  } else if (!call.receiver.empty()) {
    is_foreign_ = false;
    found = methods(file, call.receiver, call.name, 0);
    // `self._repo` is often set from a parameter named `repo`.
    if (found.empty() && call.receiver.starts_with('_')) {
      found = methods(file, call.receiver.substr(1), call.name, 0);
    }
    if (found.empty() && is_foreign_) return {};
  }
  if (found.empty() && call.kind == Call::Kind::method) return by_name(file, call);
  // Overloads of one class count as one.
  const bool differ = std::ranges::any_of(found, [&](const Definition& one) {
    return one.file != found.front().file || one.function->owner != found.front().function->owner;
  });
  return {found, differ};
}

const Callees& Resolver::resolve(const Outline& file, const Call& call) {
  if (const auto known = known_.callees.find(&call); known != known_.callees.end())
    return known->second;
  if (const auto known = unfinished_.find(&call); known != unfinished_.end()) return known->second;
  const std::size_t misses = misses_;
  Callees callees = find(file, call);
  return (misses == misses_ ? known_.callees : unfinished_)[&call] = std::move(callees);
}

std::vector<const Outline*> Resolver::in_view_of(const Outline& file) {
  if (const auto known = known_.views.find(&file); known != known_.views.end())
    return known->second;
  const std::size_t misses = misses_;
  Files files = scope_of(file);
  for (const auto& [local, import] : file.imports) {
    for (const Place& place : imported(file, local, import)) {
      files.insert(files.end(), place.files.begin(), place.files.end());
    }
  }
  std::ranges::sort(files, {}, &Outline::path);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  if (misses == misses_) known_.views[&file] = files;
  return files;
}

}  // namespace gated::scanners::flow
