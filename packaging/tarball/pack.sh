#!/usr/bin/env bash
# Usage: pack.sh NAME ARCHIVE-OR-HEADER...
# Run in the build folder by the target `tarball`. Writes a release's files into dist/: NAME.tar.gz,
# with the licence of each library named, the CI install script, and their checksums.
set -euo pipefail
umask 022

name=$1
shift
ci=$(dirname "$0")/../ci
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/$name
notices=$root/share/doc/gated/third-party

"$CMAKE" --install . --prefix "$root" >/dev/null
install relinked/gated relinked/gatectl "$root/bin"
strip "$root"/bin/*
install -D -t "$root/share/gated/ci" "$ci/check.sh" "$ci/range.sh"

mkdir "$notices"
for part; do
  if [[ $part == *.a ]]; then file=$("$CXX" -print-file-name="$part"); else file=/usr/include/$part; fi
  package=$(dpkg-query --search "$(realpath "$file")")
  package=${package%%: *}
  source=$(dpkg-query --show --showformat '${source:Package}=${source:Version}' "$package")
  cp "/usr/share/doc/${package%:*}/copyright" "$notices/${source%%=*}.txt"
  echo "$source"
done | sort -u >"$work/sources"
# Debian's notices point to the common licences instead of quoting them.
grep -ohE 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$notices"/*.txt | sort -u | while read -r licence; do
  if [[ -f /usr/share/$licence ]]; then install -D -m 644 "/usr/share/$licence" "$notices/$licence"; fi
done
cat - "$work/sources" >"$notices/README" <<'END'
The programs in bin/ contain libraries from these source packages, which `apt-get source` fetches.
NAME.txt has each one's copyright and licence, and common-licenses/ the texts that those refer to.

END

rm -rf dist
mkdir dist
tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner -czf "dist/$name.tar.gz" "$name"
cp "$ci/install.sh" dist
cd dist
sha256sum "$name.tar.gz" install.sh | tee SHA256SUMS
