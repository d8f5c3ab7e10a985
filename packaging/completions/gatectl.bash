# bash completion for gatectl. The build fills in the words from gatectl's table of commands.
# shellcheck shell=bash

# Sets `next` to the words that may follow a command, or a command and an option.
_gatectl_next() {
  case $1 in
    # @WORDS@
    *) return 1 ;;
  esac
}

_gatectl() {
  local typed='' word next=()
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word != -* ]] && _gatectl_next "${typed:+$typed }$word" && typed=${typed:+$typed }$word
  done
  word=${COMP_WORDS[COMP_CWORD - 1]}
  [[ $word == = ]] && word=${COMP_WORDS[COMP_CWORD - 2]}
  _gatectl_next "$typed $word" || _gatectl_next "$typed"
  COMPREPLY=()
  for word in "${next[@]}"; do
    [[ $word == "${COMP_WORDS[COMP_CWORD]}"* ]] && COMPREPLY+=("$word")
  done
  return 0
}

complete -o default -F _gatectl gatectl
