# shellcheck shell=bash
# Sourced with the game's path. Builds the add-on, moves all that Blender and the game would write into a folder that
# is removed on exit, and sets the array `blender` to the command that starts Blender.
XYLOS="$(readlink -e "$1")" || {
  echo "There is no game at $1" >&2
  exit 2
}
program="$(command -v "${BLENDER:-blender}")" || {
  echo "Blender was not found; install it or set BLENDER" >&2
  exit 2
}
sandbox="$(mktemp -d)"
trap 'rm -rf "$sandbox"' EXIT
XYLOS_ADDON="$("$(dirname "${BASH_SOURCE[0]}")/../../tools/build-addon" "$sandbox/xylos_levels.zip")"
mkdir "$sandbox/home" "$sandbox/tmp"
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME "${!BLENDER_USER_@}"
export XYLOS XYLOS_ADDON HOME="$sandbox/home" TMPDIR="$sandbox/tmp" PYTHONDONTWRITEBYTECODE=1 ALSOFT_DRIVERS=null
# A distribution's Blender takes its Python from the path, and another Python there would lack numpy.
# shellcheck disable=SC2034
blender=(env PATH=/usr/bin:/bin "$program" -t 1 -noaudio --factory-startup --python-exit-code 1 --python-use-system-env)
export PYTHONPATH
PYTHONPATH="$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")"
