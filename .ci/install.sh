# Installs the outside programs that tests run against. Without them, those tests would skip.

from_apt() { # a command or file that must be there, packages...
  local wanted=$1
  shift
  if command -v "$wanted" >/dev/null || [ -e "$wanted" ]; then return; fi
  [ -n "${apt_updated:-}" ] || apt-get update -qq
  apt_updated=1
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

from_conda() { # a folder under .tools, a program that it must hold, packages...
  local prefix="$PWD/.tools/$1" program=$2
  shift 2
  [ -x "$prefix/bin/$program" ] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
}

for programs in .ci/programs/*.sh; do source "$programs"; done
