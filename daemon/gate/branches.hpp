#pragma once

#include <set>
#include <string>

#include "command/push_plan.hpp"
#include "findings/lineage.hpp"
#include "git/outgoing.hpp"
#include "store/database.hpp"

// Keeps each refusal with the branch that holds its flaw. A refusal is kept under a ref's full
// name, or under one for work that is on no ref.
namespace gated::gate {

// The name under which an update's refusals are kept.
std::string branch_of(const git::Update& update);

// All the names under which earlier refusals of the same work may be kept.
std::set<std::string> names_of(const git::Update& update, const git::Refs& refs);

findings::Lineage lineage_of(const command::Push& push, const git::Outgoing& outgoing,
                             const std::string& author);

// Whether the worktree has a version of the file that is not committed.
bool waits_in_worktree(const git::Repository& repository, const std::string& path);

// Moves the refusals of each ref that is gone to where its work went, or closes their findings as
// abandoned. Starts no process unless a ref is gone. A failure is only logged.
void follow_branches(store::Database& database, const command::Push& push);

// The same for a listing, which can afford to look for the work that is on no ref too, and into
// the branches that no worktree has checked out.
void follow_all_work(store::Database& database, const git::Repository& repository);

}  // namespace gated::gate
