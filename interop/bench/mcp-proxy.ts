// The mcp-proxy package before an upstream: node --import tsx bench/mcp-proxy.ts UPSTREAM PORT
