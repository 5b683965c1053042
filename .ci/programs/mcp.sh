# The conformance suite needs Node 22, so it is kept out of the workspace, which installs on Node 20.
from_conda node22 node nodejs=22
[ -d .tools/mcp-conformance/node_modules/@modelcontextprotocol/conformance ] ||
  PATH="$PWD/.tools/node22/bin:$PATH" npm install --prefix .tools/mcp-conformance \
    --ignore-scripts --no-audit --no-fund --silent @modelcontextprotocol/conformance@0.1.16
