# Installs the outside programs that tests run against. Without them, those tests would skip.

from_conda() { # folder under .tools, a program that it must hold, packages...
  local prefix="$PWD/.tools/$1" program=$2
  shift 2
  [ -x "$prefix/bin/$program" ] || micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
}

from_conda llama llama-server 'llama.cpp=*=cpu*'
