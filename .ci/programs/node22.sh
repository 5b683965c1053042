# These packages need Node 22, so they are kept out of the workspace, which installs on Node 20.
from_conda node22 node nodejs=22

from_npm() { # a folder under .tools, a package, its version
  [ -d ".tools/$1/node_modules/$2" ] ||
    PATH="$PWD/.tools/node22/bin:$PATH" npm install --prefix ".tools/$1" \
      --ignore-scripts --no-audit --no-fund --silent "$2@$3"
}

from_npm mcp-conformance @modelcontextprotocol/conformance 0.1.16
# Its type files give the day on which each of OpenAI's models shuts down.
from_npm openai7 openai 7
