# shellcheck shell=bash
# The Debian and Ubuntu packages that Xylos needs. Sourced by the other tools.

# shellcheck disable=SC2034
game_packages=(
  g++ cmake ninja-build ccache pkg-config python3-glad fonts-quicksand fonts-dejavu-core
  libsdl2-dev libglm-dev libassimp-dev liblua5.4-dev libtinyxml2-dev libcli11-dev libfmt-dev
  libxxhash-dev libstb-dev libfreetype-dev libopenal-dev libmeshoptimizer-dev libutf8proc-dev rapidjson-dev
  libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri
)
# shellcheck disable=SC2034
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libzstd-dev xvfb xauth xdotool glslang-tools
  blender python3-numpy zip locales x11-xkb-utils
)
# shellcheck disable=SC2034
windows_packages=(g++-mingw-w64-x86-64-posix dpkg-dev patch libutfcpp-dev zip)
# shellcheck disable=SC2034
wine_packages=(wine wine64 xvfb xauth unzip imagemagick)
# shellcheck disable=SC2034
packaging_packages=(dpkg-dev file desktop-file-utils)
# shellcheck disable=SC2034
lint_packages=(git clang-format-19 clang-tidy-19 lua-check shellcheck flake8 mypy)

# install_missing PACKAGE...: installs those that are absent, through sudo unless run as root.
install_missing() {
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" != installed ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  if ((EUID != 0)); then
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}
