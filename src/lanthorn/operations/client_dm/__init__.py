"""An AI client as the DM of a solo campaign, which `lanthorn mcp --tools dm` serves."""
