# shellcheck shell=bash
# What the scripts share. All of it writes to standard error, and leaves standard input and the current folder alone.

set -euo pipefail

root=$(dirname "$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")")
build=$root/build
advice=

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  [[ -z $advice ]] || say "$advice"
  exit 1
}

# One job for each core, as far as memory gives each compiler 1.5 GB.
default_jobs() {
  local cores memory_kb room
  cores=$(nproc)
  read -r _ memory_kb _ </proc/meminfo
  room=$((memory_kb / 1500000))
  echo $((room < 1 ? 1 : room < cores ? room : cores))
}
export MUSTER_JOBS=${MUSTER_JOBS:-$(default_jobs)}

# Under sudo, work in a user's own checkout is done as that user, so that root leaves no files in it.
as_owner=()
if ((EUID == 0 && ${SUDO_UID:-0} != 0)) && [[ $(stat -c %u "$root") == "$SUDO_UID" && ! -O $build ]]; then
  as_owner=(runuser -u "$SUDO_USER" --)
fi

cache_has() { grep -qsxF "$1" "$build/CMakeCache.txt"; }

# configure program|tests. A build folder that has the tests keeps them.
configure() {
  local options=() log
  if [[ ! -f $build/build.ninja ]] || ! cache_has "CMAKE_HOME_DIRECTORY:INTERNAL=$root"; then
    options=(--fresh -G Ninja -DMUSTER_TESTS=OFF)
  fi
  if [[ $1 == tests ]] && { ((${#options[@]} > 0)) || ! cache_has MUSTER_TESTS:BOOL=ON; }; then
    options+=(-DMUSTER_TESTS=ON)
  fi
  [[ -z ${RTI_HOME:-} ]] || cache_has "RTI_HOME:PATH=$RTI_HOME" || options+=(-U 'RTI_*' "-DRTI_HOME:PATH=$RTI_HOME")
  # A package that has come since may be one that a companion program waits for.
  ((${#options[@]} > 0)) || [[ /var/lib/dpkg/status -nt $build/build.ninja ]] || return 0
  say "Configuring $build"
  log=$("${as_owner[@]}" cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" 2>&1 </dev/null) ||
    fail "$log"
}

# build_targets program|tests TARGET... Silent when there is nothing to do. Scripts that start together take turns.
build_targets() {
  (
    flock 9 || fail "flock, of util-linux, is needed."
    configure "$1"
    "${as_owner[@]}" ninja -C "$build" -j "$MUSTER_JOBS" "${@:2}" </dev/null 2>&1 9<&- |
      sed -u -E '/^ninja: (Entering directory|no work to do)|Re-checking globbed/d' >&2 || fail "The build failed."
  ) 9<"$root/scripts"
}

# build_sanitized address|thread TARGET... builds with Clang in a folder of its own, which becomes `build`.
build_sanitized() {
  install_packages "${run_packages[@]}" "${lint_packages[@]}" "${link_packages[@]}" "${clang_packages[@]}"
  build=$root/build-$1
  [[ -f $build/build.ninja ]] ||
    "${as_owner[@]}" cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
      "-DMUSTER_SANITIZE=$1" >&2
  build_targets tests "${@:2}"
}
