# shellcheck shell=bash disable=SC2034
# What Muster needs from Debian 12, and how it is installed.

run_packages=(
  ca-certificates ccache cmake g++ gdal-bin ninja-build pkgconf protobuf-compiler
  libboost-dev libcli11-dev libfmt-dev libgeos-dev libglm-dev libhwy-dev libprotobuf-dev libqrencode-dev
  libsqlite3-dev libssl-dev libtbb-dev libxxhash-dev libyaml-dev libzstd-dev nlohmann-json3-dev
  libassimp-dev libopenscenegraph-dev libstb-dev libpugixml-dev sumo zlib1g-dev
)
# Version 22, from Debian's security archive, skips system headers and so takes less than half the time of 19.
tidy=clang-tidy-22
lint_packages=(clang-format-19 "$tidy" git libgmock-dev libgtest-dev librecast-dev python3)
mpi_packages=(libopenmpi-dev openmpi-bin)
link_packages=("${mpi_packages[@]}" tshark)
clang_packages=(clang-19 libclang-rt-19-dev lld-19 llvm-19)
# With Mesa, Chromium draws several times faster than with its own software renderer.
browser_packages=(chromium fonts-dejavu-core libegl1 libgl1-mesa-dri libgles2)

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

has_node() {
  local version
  command -v npm >/dev/null && version=$(node --version 2>/dev/null) && version=${version#v} && ((${version%%.*} >= 18))
}

missing_packages() {
  local installed package
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || echo "$package"
  done
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || return 1
    apt=(sudo "${apt[@]}")
  fi
  # One broken third-party source fails the update, and need not stop the install.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >&2
}

# Installs those of the given packages that are missing, and Node.js unless there is one. On another system, it
# leaves a list in `advice` for whichever step then fails.
install_packages() {
  local wanted=("$@") missing
  if ! is_debian_12; then
    advice="Packages are installed for you only on Debian 12. Here, install Node.js 18 or later with npm, and what"
    advice+=$' your system calls these:\n'$(echo "$*" | fold -s -w 100 | sed 's/^/  /')
    has_node || fail "Node.js 18 or later, with npm, was not found."
    return
  fi
  has_node || wanted+=(nodejs npm)
  mapfile -t missing < <(missing_packages "${wanted[@]}")
  if ((${#missing[@]} > 0)); then
    say "Installing ${missing[*]}"
    apt_install "${missing[@]}" ||
      fail "The packages could not be installed. As root, run: apt-get update && apt-get install ${missing[*]}"
  fi
  has_node || fail "$(command -v node) is older than Node.js 18. Update it, or take it off PATH to use Debian's."
}
