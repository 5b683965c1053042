// All that serving over stdio needs of the SDK. The build fails if a name is missing here.
export { isSpecType, ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server'
export { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio'
