"""A server on the official Python SDK, which speaks only legacy revisions, with sessions."""

import sys
from typing import Annotated

from mcp.server.fastmcp import Context, FastMCP
from pydantic import Field

server = FastMCP("python", port=int(sys.argv[1]), log_level="ERROR")


@server.tool()
def sql(region: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Region"})], ctx: Context) -> str:
    """Returns the header that came with the call."""
    return ctx.request_context.request.headers.get("mcp-param-region", "none")


server.run(transport="streamable-http")
