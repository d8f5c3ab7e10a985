#compdef gatectl
# The build fills in the words from gatectl's table of commands.

# Sets `next` to the words that may follow a command, or a command and an option.
_gatectl_next() {
  case $1 in
    # @WORDS_WITH_HELP@
    *) return 1 ;;
  esac
}

local typed='' word
local -a next
for word in "${(@)words[2,CURRENT-1]}"; do
  [[ $word != -* ]] && _gatectl_next "${typed:+$typed }$word" && typed=${typed:+$typed }$word
done
_gatectl_next "$typed ${words[CURRENT-1]}" || _gatectl_next "$typed"
_describe gatectl next || _files
