# The parts that any rule for GitHub Actions may name with `use`. See docs/rules.md.
shared:
  # A workflow's jobs or a composite action's steps. Other YAML has neither, and is never parsed.
  jobs:
    pattern-regex: (?ms)^(?:jobs|runs):[ \t]*(?:\#[^\n]*)?\r?$.*

  # A workflow that a fork's pull request can start with the repository's secrets. A filter on branches, which
  # workflow_run applies to the fork's branch, leaves its name no choice.
  open-to-forks:
    pattern-regex: (?ms)^[^\n#]*\b(?:pull_request_target\b|workflow_run:(?!.*^[ ]+branches:.*^jobs:)).*^jobs:.*

  # An expression whose value is text that a stranger wrote. One that only tests the text does not match.
  written-text:
    pattern-regex: |-
      (?x) \$\{\{ \s* (?:[^}\n]*(?:\|\||&&)\s*)? (?:to(?:JSON|Json)\(\s*|format\('[^'\n]*',\s*)?
      github\.event\. (?:
          (?:issue|pull_request|discussion)\.(?:title|body)
        | (?:comment|review|review_comment|answer)\.body
        | pages[^\s}]*\.(?:page_name|title)
        | workflow_run\.(?:display_title|head_commit\.message|head_repository\.description)
        | pull_request\.head\.repo\.(?:description|homepage)
      ) \s*\)?\s* (?:\|\|[^}\n]*)? \}\}

  # The same for a branch's name or a commit's text, which is a stranger's only under some triggers.
  git-text:
    pattern-regex: |-
      (?x) \$\{\{ \s* (?:[^}\n]*(?:\|\||&&)\s*)? (?:to(?:JSON|Json)\(\s*)?
      github\. (?:
          head_ref
        | event\.pull_request\.head\.(?:ref|label|repo\.default_branch)
        | event\.(?:workflow_run\.)?(?:head_commit|commits[^\s.]*(?:\.\*)?)\.(?:author|committer)\.(?:name|email)
        | event\.(?:head_commit|commits[^\s.]*(?:\.\*)?)\.message
        | event\.workflow_run\.head_branch
      ) \s*\)?\s* (?:\|\|[^}\n]*)? \}\}
